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
 * up by 1.
 */
record Ellipses(MathParser parser, List<Glyph> glyphs) {
  static final Syntax DOTS = Syntax.Mention.of("…");

  Syntax filled(String word, List<Syntax> items, Function<List<Syntax>, Syntax> join) {
    int dots = items.indexOf(DOTS);
    if (dots < 0 && items.contains(Syntax.Verb.NEGATE.of(DOTS))) {
      throw unclear();
    }
    if (dots < 0 || items.size() == 1) {
      return join.apply(items);
    }
    if (dots == 0 || dots + 1 == items.size()) {
      throw unclear();
    }
    Syntax last = items.get(dots + 1);
    String index =
        Stream.of("k", "j", "i", "l", "k'")
            .filter(name -> items.stream().noneMatch(item -> item.mentions(name)))
            .findFirst()
            .orElseThrow(this::unclear);
    List<Syntax> ends = new ArrayList<>();
    Syntax template = common(items.get(dots - 1), last, Syntax.Mention.of(index), ends);
    if (ends.isEmpty()
        || !isCounter(ends.get(0))
        || !isCounter(ends.get(1))
        || (ends.get(1) instanceof Syntax.Numeral && !(ends.get(0) instanceof Syntax.Numeral))) {
      throw unclear();
    }
    Syntax first = ends.get(0);
    int start = dots - 1;
    for (; start > 0; start--) {
      Optional<Syntax> before = indexOf(items.get(start - 1), template, index);
      if (before.isPresent()
          && !follows(before.get(), first)
          && start == dots - 1
          && (word.equals("sum")
              || !template.equals(Syntax.Mention.of(index))
              || isCounter(before.get()))) {
        throw unclear();
      }
      if (before.isEmpty() || !follows(before.get(), first)) {
        break;
      }
      first = before.get();
    }
    if (!(first instanceof Syntax.Numeral)
        && template.equals(Syntax.Mention.of(index))
        && start == dots - 1) {
      throw unclear();
    }
    if (template
        .all()
        .noneMatch(part -> part instanceof Syntax.Mention one && !one.indices().isEmpty())) {
      parser.choose(glyphs, "as counting in steps of 1");
    }
    List<Syntax> rest = new ArrayList<>(items.subList(0, start));
    rest.add(new Syntax.Bound(word, Syntax.Extent.of(index, first, ends.get(1)), template));
    rest.addAll(items.subList(dots + 2, items.size()));
    return filled(word, rest, join);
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

  /** Whether the second is the first plus 1. */
  static boolean follows(Syntax first, Syntax second) {
    return withoutOffset(first).equals(withoutOffset(second))
        && offset(first) + 1 == offset(second);
  }

  private static List<Syntax> terms(Syntax sum) {
    return sum.is(Syntax.Verb.SUM) ? sum.parts() : List.of(sum);
  }

  private static OptionalLong whole(Syntax term) {
    boolean minus = term.is(Syntax.Verb.NEGATE);
    return (minus ? term.parts().get(0) : term) instanceof Syntax.Numeral number
            && number.digits().matches("\\d{1,9}")
        ? OptionalLong.of((minus ? -1 : 1) * Long.parseLong(number.digits()))
        : OptionalLong.empty();
  }

  private static List<Syntax> withoutOffset(Syntax sum) {
    return terms(sum).stream().filter(term -> whole(term).isEmpty()).toList();
  }

  private static long offset(Syntax sum) {
    return terms(sum).stream().mapToLong(term -> whole(term).orElse(0)).sum();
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
        && rebuilt(first, last.parts()).equals(rebuilt(last, last.parts()))) {
      return rebuilt(
          first,
          IntStream.range(0, first.parts().size())
              .mapToObj(i -> common(first.parts().get(i), last.parts().get(i), index, ends))
              .toList());
    }
    if (ends.isEmpty()) {
      ends.addAll(List.of(first, last));
    }
    if (!ends.equals(List.of(first, last))) {
      throw unclear();
    }
    return index;
  }

  /** With a term in the place of a variable. */
  static Syntax replaced(Syntax term, String variable, Syntax value) {
    if (!term.mentions(variable)) {
      return term;
    }
    if (term.equals(Syntax.Mention.of(variable))) {
      return value;
    }
    if (term instanceof Syntax.Bound bound && value.mentions(bound.extent().variable())) {
      throw new NotRead("a bound name is used twice");
    }
    return rebuilt(
        term, term.parts().stream().map(part -> replaced(part, variable, value)).toList());
  }

  /** What keeps its glyphs, to stand in for it, loses them here and so can no longer do that. */
  private static Syntax rebuilt(Syntax term, List<Syntax> parts) {
    if (term instanceof Syntax.Mention mention) {
      return new Syntax.Mention(
          mention.name(),
          parts.subList(0, mention.indices().size()),
          parts.subList(mention.indices().size(), parts.size()));
    }
    if (term instanceof Syntax.Compound compound) {
      return new Syntax.Compound(compound.verb(), parts);
    }
    if (term instanceof Syntax.Builtin builtin) {
      return new Syntax.Builtin(builtin.name(), parts);
    }
    if (term instanceof Syntax.Raised) {
      return new Syntax.Raised(parts.get(0), parts.get(1));
    }
    if (term instanceof Syntax.Comparison comparison) {
      return new Syntax.Comparison(comparison.sign(), parts.get(0), parts.get(1));
    }
    if (term instanceof Syntax.OfType type) {
      return new Syntax.OfType(parts.get(0), type.base(), type.sizes());
    }
    if (term instanceof Syntax.Averaged mean && mean.measure().isEmpty()) {
      return new Syntax.Averaged(
          mean.word(), parts, List.of(), List.of(), Syntax.Opaque.of("expectation", List.of()));
    }
    if (term instanceof Syntax.Normed && parts.size() == 1) {
      return new Syntax.Normed(
          parts.get(0), Optional.empty(), Syntax.Opaque.number("norm", List.of()));
    }
    if (term instanceof Syntax.Bound bound
        && bound.extent().limits().size() == 2
        && parts.size() == 3) {
      return new Syntax.Bound(
          bound.word(),
          Syntax.Extent.of(bound.extent().variable(), parts.get(0), parts.get(1)),
          parts.get(2));
    }
    throw new NotRead("a part that cannot be stated varies");
  }
}
