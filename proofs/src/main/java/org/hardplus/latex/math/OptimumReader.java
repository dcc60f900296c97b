package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/** Reads an equation that has an argmin or an argmax for a side. */
record OptimumReader(MathParser parser) {
  private static final String POINT = "z_";

  private record Problem(boolean minimises, Syntax.Extent extent, Syntax objective) {
    /** That the point is feasible, and that none is better. */
    Syntax solvedBy(Syntax point) {
      UnaryOperator<Syntax> at = term -> Rewriting.replaced(term, extent.variable(), point);
      List<Syntax> parts = new ArrayList<>(extent.condition().map(at).stream().toList());
      if (!extent.limits().isEmpty()) {
        parts.add(Syntax.within(point, extent.limits()));
      }
      parts.add(
          new Syntax.Bound(
              "forall",
              extent,
              new Syntax.Comparison(minimises ? "<=" : ">=", at.apply(objective), objective)));
      return Syntax.Verb.AND.joining(parts);
    }
  }

  /** Nothing if there is no such side, or if the equation cannot be stated so. */
  Optional<Syntax> read(List<Glyph> left, List<Glyph> right) {
    if (!isProblem(right)) {
      return Optional.empty();
    }
    return parser.attempt(
        () ->
            isProblem(left)
                ? alike(problem(left), problem(right))
                : solution(left, problem(right)));
  }

  private Syntax solution(List<Glyph> written, Problem problem) {
    if (!(parser.term(written) instanceof Syntax.Mention point)
        || (point.isBare() && point.mentions(problem.extent().variable()))) {
      throw new NotRead("the point is not one symbol");
    }
    return problem.solvedBy(point);
  }

  private Syntax alike(Problem first, Problem second) {
    parser.note("Two argmins or argmaxes are read as equal if the same points attain them.");
    Syntax point = Syntax.Mention.of(POINT);
    return new Syntax.Bound(
        "forall",
        Syntax.Extent.of(POINT),
        Syntax.Verb.IFF.of(first.solvedBy(point), second.solvedBy(point)));
  }

  /** A point could not take the place of x in x_i or x(t). An x_t is another symbol. */
  private static boolean mayBePartOf(Syntax.Mention use, String variable) {
    return use.name().equals(variable)
        && !use.isBare()
        && (!use.arguments().isEmpty()
            || use.indices().stream()
                .allMatch(index -> Lexicon.ENTRIES.stream().anyMatch(index::mentions)));
  }

  private static boolean isProblem(List<Glyph> side) {
    return word(new GlyphCursor(side)).matches("arg(min|max)");
  }

  private static String word(GlyphCursor cursor) {
    return cursor.accept("arg") ? "arg" + cursor.next().text() : cursor.next().text();
  }

  private Problem problem(List<Glyph> side) {
    GlyphCursor cursor = new GlyphCursor(side);
    boolean minimises = word(cursor).equals("argmin");
    List<Syntax.Extent> extents =
        new ExtentReader(parser).ofLimits(cursor.scripts().lower(), List.of(), false);
    Syntax.Extent extent = extents.get(0);
    Syntax objective =
        parser.binding(
            List.of(extent.variable()),
            () -> parser.term(side.subList(cursor.position(), side.size())));
    if (extents.size() > 1 || !objective.mentions(extent.variable())) {
      throw new NotRead("it does not have one variable");
    }
    if (objective.mentions().anyMatch(use -> mayBePartOf(use, extent.variable()))) {
      throw new NotRead("its variable is used by entries or by values");
    }
    return new Problem(minimises, extent, objective);
  }
}
