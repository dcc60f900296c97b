package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.report.notation.Box.Kind;

/**
 * A box with what decides its need for brackets.
 *
 * @param open whether it ends in a Σ or Π, which would take in a factor that follows
 */
record Phrase(Box box, Level level, boolean open) {
  static final Box MINUS = new Box.Symbol(Kind.SIGN, "−");
  static final Box THIN_SPACE = new Box.Symbol(Kind.THIN_SPACE, "");
  static final Box COMMA = new Box.Symbol(Kind.PUNCTUATION, ",");

  /** How tightly a phrase binds, loosest first. */
  enum Level {
    QUANTIFIER,
    IMPLICATION,
    DISJUNCTION,
    CONJUNCTION,
    RELATION,
    SUM,
    SIGNED,
    PRODUCT,
    POWER,
    ATOM
  }

  Phrase(Box box, Level level) {
    this(box, level, false);
  }

  static Phrase atom(Box box) {
    return new Phrase(box, Level.ATOM);
  }

  static Box list(List<Box> items) {
    List<Box> parts = new ArrayList<>();
    for (Box item : items) {
      if (!parts.isEmpty()) {
        parts.add(COMMA);
      }
      parts.add(item);
    }
    return new Box.Row(parts);
  }

  /** This, in brackets if it binds less tightly than that. */
  Phrase at(Level least) {
    return level.compareTo(least) >= 0 ? this : bracketed();
  }

  private Phrase bracketed() {
    return atom(new Box.Fenced("(", box, ")"));
  }

  Phrase negated() {
    Phrase operand = at(Level.PRODUCT);
    return new Phrase(Box.row(MINUS, operand.box), Level.SIGNED, operand.open);
  }

  Phrase times(Phrase factor) {
    Phrase left = open ? bracketed() : at(Level.SIGNED);
    Phrase right = factor.at(Level.PRODUCT);
    Level level = left.level == Level.SIGNED ? Level.SIGNED : Level.PRODUCT;
    return new Phrase(
        Box.row(left.box, between(left.box, right.box), right.box), level, right.open);
  }

  /** A dot where the factors side by side would read as one number, one word or a call. */
  private static Box between(Box left, Box right) {
    Box last = end(left, false);
    Box first = end(right, true);
    boolean dot =
        is(first, Kind.NUMBER)
            || is(last, Kind.WORD)
            || is(first, Kind.WORD)
            || (first instanceof Box.Fraction && !is(last, Kind.LETTER));
    return dot ? Box.infix("⋅") : THIN_SPACE;
  }

  private static Box end(Box box, boolean first) {
    if (box instanceof Box.Row row && !row.parts().isEmpty()) {
      return end(row.parts().get(first ? 0 : row.parts().size() - 1), first);
    }
    return first && box instanceof Box.Scripts scripts ? end(scripts.base(), true) : box;
  }

  private static boolean is(Box box, Kind kind) {
    return box instanceof Box.Symbol symbol && symbol.kind() == kind;
  }

  Phrase raised(Box exponent) {
    Box base = at(Level.ATOM).box;
    return new Phrase(
        base instanceof Box.Scripts indexed
            ? new Box.Scripts(indexed.base(), indexed.below(), exponent)
            : new Box.Scripts(base, Box.EMPTY, exponent),
        Level.POWER);
  }
}
