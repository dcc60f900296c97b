package org.hardplus.latex.layout;

import java.util.List;
import java.util.stream.IntStream;

/** Tells a full stop that is typed for a product, as in (a + b).T.2, from one that ends a thing. */
final class FullStops {
  private FullStops() {}

  /** Of glyphs whose brackets are not yet paired. */
  static List<Glyph> asProducts(List<Glyph> flat) {
    return IntStream.range(0, flat.size())
        .mapToObj(
            at ->
                flat.get(at).is(".") && multiplies(flat, at)
                    ? Glyph.of(Glyph.Kind.SIGN, "\\cdot", flat.get(at).place())
                    : flat.get(at))
        .toList();
  }

  private static boolean multiplies(List<Glyph> flat, int at) {
    if (at == 0 || at + 1 == flat.size()) {
      return false;
    }
    Glyph before = flat.get(at - 1);
    Glyph after = flat.get(at + 1);
    boolean ends = isOperand(before) || before.is(Glyph.Kind.SCRIPT) || before.is(")");
    boolean starts =
        isOperand(after)
            || after.is(Glyph.Kind.WORD)
            || after.is("\\sum")
            || (after.is("(") && !opensRemark(flat, at + 1));
    return ends
        && starts
        && !(before.is(Glyph.Kind.DIGIT) && after.is(Glyph.Kind.DIGIT))
        && !endsQuantifier(flat, at);
  }

  private static boolean isOperand(Glyph glyph) {
    return glyph.is(Glyph.Kind.LETTER)
        || glyph.is(Glyph.Kind.DIGIT)
        || glyph.is(Glyph.Kind.COMMAND)
        || glyph.is(Glyph.Kind.GROUP)
        || glyph.is(Glyph.Kind.FENCE);
  }

  /** As the number of an equation does, and a reason in words. */
  private static boolean opensRemark(List<Glyph> flat, int bracket) {
    List<Glyph> inside =
        flat.stream().skip(bracket + 1L).takeWhile(glyph -> !glyph.is(")")).toList();
    return inside.stream().anyMatch(glyph -> glyph.is(Glyph.Kind.PROSE) || glyph.isRelation())
        || inside.stream().skip(1).noneMatch(Glyph::isOperator) && inside.size() <= 3;
  }

  /** As in "∀x. f(x) > 0". */
  private static boolean endsQuantifier(List<Glyph> flat, int at) {
    return IntStream.iterate(at - 1, i -> i >= 0, i -> i - 1)
        .mapToObj(flat::get)
        .takeWhile(glyph -> !glyph.is("\\\\") && !glyph.is("."))
        .anyMatch(glyph -> glyph.is("\\forall") || glyph.is("\\exists"));
  }
}
