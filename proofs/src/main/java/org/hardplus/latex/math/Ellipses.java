package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/**
 * Turns a_1 + ... + a_n into a sum, where the terms beside the dots differ in one index that counts
 * up by 1. A chain a_1 < ... < a_n is read in the same way.
 */
record Ellipses(MathParser parser, List<Glyph> glyphs) {
  static final Syntax DOTS = Syntax.Mention.of("…");

  Syntax filled(String word, List<Syntax> items, Function<List<Syntax>, Syntax> join) {
    int dots = items.indexOf(items.contains(DOTS) ? DOTS : Syntax.Verb.NEGATE.of(DOTS));
    if (dots < 0 || items.size() == 1) {
      return join.apply(items);
    }
    if (dots == 0
        || dots + 1 == items.size()
        || items.get(dots).equals(DOTS) == items.get(dots + 1).is(Syntax.Verb.NEGATE)) {
      throw unclear();
    }
    Syntax last = items.get(dots + 1);
    String index = freeIndex(items);
    List<Syntax> ends = new ArrayList<>();
    Syntax template = common(items.get(dots - 1), last, Syntax.Mention.of(index), ends);
    if (ends.isEmpty()
        || !isCounter(ends.get(0))
        || !isCounter(ends.get(1))
        || countsDown(ends.get(0), ends.get(1))) {
      throw unclear();
    }
    Syntax first = ends.get(0);
    int start = dots - 1;
    for (; start > 0; start--) {
      Optional<Syntax> before = indexOf(items.get(start - 1), template, index);
      if (before.isPresent()
          && !Offsets.follows(before.get(), first)
          && start == dots - 1
          && (word.equals("sum")
              || !template.equals(Syntax.Mention.of(index))
              || isCounter(before.get()))) {
        throw unclear();
      }
      if (before.isEmpty() || !Offsets.follows(before.get(), first)) {
        break;
      }
      first = before.get();
    }
    if (!(first instanceof Syntax.Numeral)
        && template.equals(Syntax.Mention.of(index))
        && start == dots - 1) {
      throw unclear();
    }
    if (!hasIndices(template)) {
      parser.choose(glyphs, "as counting in steps of 1");
    }
    List<Syntax> rest = new ArrayList<>(items.subList(0, start));
    rest.add(new Syntax.Bound(word, Syntax.Extent.of(index, first, ends.get(1)), template));
    rest.addAll(items.subList(dots + 2, items.size()));
    return filled(word, rest, join);
  }

  /** Each member of a_1 < ... < a_n against the next. With no such rule, only the ends. */
  Syntax chained(Syntax ends) {
    Optional<Syntax> members =
        ends instanceof Syntax.Comparison sides
            ? parser.attempt(() -> members(sides))
            : Optional.empty();
    parser.note(
        members.isPresent()
            ? "The dots of the chain are read as counting in steps of 1."
            : "Of the chain with dots, only the two ends are compared.");
    return members.orElse(ends);
  }

  private Syntax members(Syntax.Comparison sides) {
    String index = freeIndex(sides.parts());
    Syntax.Mention counter = Syntax.Mention.of(index);
    List<Syntax> ends = new ArrayList<>();
    Syntax member = common(sides.left(), sides.right(), counter, ends);
    if (!hasIndices(member)
        || ends.isEmpty()
        || !ends.stream().allMatch(Ellipses::isCounter)
        || ends.stream().filter(Syntax.Numeral.class::isInstance).count() != 1
        // After a_1 < a_3, the dots count in twos.
        || ends.stream()
            .anyMatch(end -> end instanceof Syntax.Numeral && Offsets.offset(end) > 2)) {
      throw unclear();
    }
    Syntax next = Rewriting.replaced(member, index, Offsets.plus(counter, 1));
    boolean rises = ends.get(0) instanceof Syntax.Numeral;
    return new Syntax.Bound(
        "forall",
        Syntax.Extent.of(index, ends.get(rises ? 0 : 1), Offsets.plus(ends.get(rises ? 1 : 0), -1)),
        new Syntax.Comparison(sides.sign(), rises ? member : next, rises ? next : member));
  }

  /** As from n to 1, from 5 to 1, and from t to t - m. */
  private static boolean countsDown(Syntax first, Syntax last) {
    return last instanceof Syntax.Numeral && !(first instanceof Syntax.Numeral)
        || Offsets.between(first, last).orElse(1) < 1
        || first.mentions().anyMatch(name -> last.mentions(name.name()))
            && last.parts().stream()
                .filter(part -> part.is(Syntax.Verb.NEGATE))
                .flatMap(Syntax::mentions)
                .anyMatch(name -> !first.mentions(name.name()));
  }

  private String freeIndex(List<Syntax> items) {
    return Stream.of("k", "j", "i", "l", "k'")
        .filter(name -> items.stream().noneMatch(item -> item.mentions(name)))
        .findFirst()
        .orElseThrow(this::unclear);
  }

  private static boolean hasIndices(Syntax term) {
    return term.mentions().anyMatch(one -> !one.indices().isEmpty());
  }

  private NotRead unclear() {
    return new NotRead(
        "the dots in " + Glyph.tex(glyphs) + " follow no plain rule",
        "Write it with \\sum or \\prod.");
  }

  private static boolean isCounter(Syntax term) {
    return term.all()
        .allMatch(
            part ->
                part instanceof Syntax.Numeral number
                    ? number.digits().matches("\\d{1,9}")
                    : part.is(Syntax.Verb.SUM)
                        || part.is(Syntax.Verb.NEGATE)
                        || (part instanceof Syntax.Mention one && one.isBare()));
  }

  /** The value of the index at which the template is this item. */
  private Optional<Syntax> indexOf(Syntax item, Syntax template, String index) {
    if (item.equals(Syntax.Numeral.ONE)
        && template instanceof Syntax.Raised power
        && power.exponent().equals(Syntax.Mention.of(index))) {
      return Optional.of(Syntax.Numeral.ZERO);
    }
    if (item.equals(Syntax.Numeral.ONE)
        && template.equals(Syntax.Verb.DIVIDE.of(Syntax.Numeral.ONE, Syntax.Mention.of(index)))) {
      return Optional.of(Syntax.Numeral.ONE);
    }
    List<Syntax> ends = new ArrayList<>();
    return parser
        .attempt(() -> common(item, template, Syntax.Mention.of(index), ends))
        .filter(
            found ->
                found.equals(template)
                    && !ends.isEmpty()
                    && ends.get(1).equals(Syntax.Mention.of(index)))
        .map(found -> ends.get(0));
  }

  /**
   * What two terms share, with the index where they differ. The ends get the two values that it has
   * there.
   */
  private Syntax common(Syntax first, Syntax last, Syntax index, List<Syntax> ends) {
    if (first.equals(last)) {
      return first;
    }
    if (last instanceof Syntax.Raised power && power.base().equals(first)) {
      return common(new Syntax.Raised(first, Syntax.Numeral.ONE), last, index, ends);
    }
    boolean counters = isCounter(first) && isCounter(last);
    if (!counters
        && !first.parts().isEmpty()
        && first.parts().size() == last.parts().size()
        && Rewriting.rebuilt(first, last.parts()).equals(Rewriting.rebuilt(last, last.parts()))) {
      return Rewriting.rebuilt(
          first,
          IntStream.range(0, first.parts().size())
              .mapToObj(i -> common(first.parts().get(i), last.parts().get(i), index, ends))
              .toList());
    }
    if (ends.isEmpty()) {
      ends.addAll(List.of(first, last));
    }
    OptionalLong shift = Offsets.between(ends.get(0), first);
    if (shift.isEmpty() || !shift.equals(Offsets.between(ends.get(1), last))) {
      throw unclear();
    }
    return Offsets.plus(index, shift.getAsLong());
  }
}
