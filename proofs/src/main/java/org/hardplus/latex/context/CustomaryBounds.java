package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Syntax;

/**
 * Guesses the bounds that the constants of a step stand for. Where G takes the place of the norm of
 * a gradient, the step is offered the condition that G bounds that norm.
 */
final class CustomaryBounds {
  private static final int MAX_BOUNDS = 3;
  private static final List<String> OF_GRADIENTS = List.of("G", "L", "B", "M", "C");
  private static final List<String> OF_POINTS = List.of("R", "D", "B", "C");

  /** A norm, and the ranges of the sums around it. */
  private record Placed(Syntax norm, List<Syntax.Extent> ranges) {}

  private CustomaryBounds() {}

  static Stream<Syntax> of(Syntax step) {
    if (step.is(Syntax.Verb.IMPLIES)) {
      return of(step.parts().get(1));
    }
    if (!(step instanceof Syntax.Comparison relation) || !relation.sign().matches("[<>]=?")) {
      return Stream.empty();
    }
    Syntax lesser = relation.sign().startsWith("<") ? relation.left() : relation.right();
    Syntax greater = relation.sign().startsWith("<") ? relation.right() : relation.left();
    return Stream.concat(replaced(lesser, greater, 1), replaced(greater, lesser, -1))
        .distinct()
        .limit(MAX_BOUNDS);
  }

  /** The norms of one side that the other has lost. What is subtracted is bounded the other way. */
  private static Stream<Syntax> replaced(Syntax side, Syntax other, int sign) {
    List<Placed> norms = new ArrayList<>();
    if (!isNormAlone(side)) {
      collect(side, sign, List.of(), norms);
    }
    List<Syntax.Mention> constants =
        other.mentions().filter(one -> one.isBare() && !side.mentions(one.name())).toList();
    return norms.stream()
        .filter(
            placed ->
                other
                    .all()
                    .filter(CustomaryBounds::isNorm)
                    .noneMatch(norm -> isSame(norm, placed.norm())))
        .flatMap(
            placed ->
                constant(placed.norm(), constants).stream()
                    .map(
                        constant ->
                            Syntax.nested(
                                "forall",
                                placed.ranges(),
                                new Syntax.Comparison("<=", placed.norm(), constant))));
  }

  /** To bound it would only restate the step. */
  private static boolean isNormAlone(Syntax side) {
    return isNorm(side) || (side instanceof Syntax.Raised power && isNorm(power.base()));
  }

  private static boolean isNorm(Syntax term) {
    return term instanceof Syntax.Normed
        || (term instanceof Syntax.Opaque part && part.notion().equals("norm"))
        || term.is(Syntax.Verb.NORM_ONE)
        || term.is(Syntax.Verb.NORM_MAX)
        || term.is(Syntax.Verb.FROBENIUS);
  }

  private static boolean isSame(Syntax norm, Syntax other) {
    return norm instanceof Syntax.Opaque one && other instanceof Syntax.Opaque another
        ? Glyph.tex(one.glyphs()).equals(Glyph.tex(another.glyphs()))
        : norm.mentions().toList().equals(other.mentions().toList());
  }

  private static void collect(
      Syntax term, int sign, List<Syntax.Extent> ranges, List<Placed> found) {
    if (isNorm(term)) {
      if (sign > 0) {
        found.add(
            new Placed(
                term, ranges.stream().filter(range -> term.mentions(range.variable())).toList()));
      }
    } else if (term.is(Syntax.Verb.INNER)) {
      term.parts().forEach(vector -> collect(Syntax.Normed.of(vector), 1, ranges, found));
    } else if (term instanceof Syntax.Bound bound) {
      if (bound.extent().limits().size() == 2) {
        collect(
            bound.body(),
            sign,
            Stream.concat(ranges.stream(), Stream.of(bound.extent())).toList(),
            found);
      }
    } else {
      term.parts()
          .forEach(
              part -> collect(part, term.is(Syntax.Verb.NEGATE) ? -sign : sign, ranges, found));
    }
  }

  private static Optional<Syntax.Mention> constant(Syntax norm, List<Syntax.Mention> constants) {
    boolean ofGradient =
        norm instanceof Syntax.Opaque
            || norm.mentions().limit(1).anyMatch(one -> one.name().matches("∇.*|(g|ell)(_.*)?"));
    return (ofGradient ? List.of(OF_GRADIENTS, OF_POINTS) : List.of(OF_POINTS, OF_GRADIENTS))
        .stream()
            .flatMap(List::stream)
            .flatMap(
                letter -> constants.stream().filter(one -> one.name().matches(letter + "(_.*)?")))
            .findFirst();
  }
}
