package org.hardplus.report.notation;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.report.notation.Box.Kind;
import org.hardplus.report.notation.Phrase.Level;

/** Sets numbers and tables of them. What is too long is cut, and shows that it is. */
public final class Numerals {
  static final Box DOTS = new Box.Symbol(Kind.SIGN, "…");

  private static final int MAX_DIGITS = 48;
  private static final int KEPT_DIGITS = 10;
  private static final int MAX_ROWS = 6;
  private static final int MAX_COLUMNS = 8;

  private Numerals() {}

  /** With all its digits, trailing zeros too. */
  public static Box decimal(BigDecimal value) {
    Phrase size = spelled(value.abs().toString().replace("E+", "e").replace('E', 'e'));
    return (value.signum() < 0 ? size.negated() : size).box();
  }

  /** In lowest terms, as the terminal has it, even where a decimal would be shorter. */
  public static Box fraction(Rational value) {
    Phrase size = spelled(value.abs().toString());
    return (value.signum() < 0 ? size.negated() : size).box();
  }

  static Phrase of(Rational value) {
    Phrase size = spelled(Terms.number(value.abs()).toString());
    return value.signum() < 0 ? size.negated() : size;
  }

  static Box inLine(Rational value) {
    Box size = of(value.abs()).box();
    if (size instanceof Box.Fraction fraction) {
      size = Box.row(fraction.top(), new Box.Symbol(Kind.SIGN, "/"), fraction.bottom());
    }
    return value.signum() < 0 ? Box.row(Phrase.MINUS, size) : size;
  }

  private static Phrase spelled(String text) {
    int slash = text.indexOf('/');
    int exponent = text.indexOf('e');
    if (slash >= 0) {
      return new Phrase(
          new Box.Fraction(digits(text.substring(0, slash)), digits(text.substring(slash + 1))),
          Level.POWER);
    } else if (exponent < 0) {
      return Phrase.atom(digits(text));
    }
    Phrase power =
        Phrase.atom(digits("10"))
            .raised(of(Rational.of(Long.parseLong(text.substring(exponent + 1)))).box());
    String factor = text.substring(0, exponent);
    return factor.equals("1") ? power : Phrase.atom(digits(factor)).times(power);
  }

  private static Box digits(String text) {
    if (text.length() <= MAX_DIGITS) {
      return new Box.Symbol(Kind.NUMBER, text);
    }
    return Box.row(
        digits(text.substring(0, KEPT_DIGITS)),
        new Box.Fenced("[", Box.prose(text.length() - 2 * KEPT_DIGITS + " digits"), "]"),
        digits(text.substring(text.length() - KEPT_DIGITS)));
  }

  /** Whether its corner is all of it. */
  public static boolean isShownWhole(Table table) {
    int columns = table.shape().get(table.shape().size() - 1);
    return columns <= MAX_COLUMNS && table.entries().size() <= MAX_ROWS * columns;
  }

  /** The top left corner of a table, whose last index runs along a row. */
  static Box corner(Table table) {
    int columns = table.shape().get(table.shape().size() - 1);
    int rows = columns == 0 ? 0 : table.entries().size() / columns;
    IntFunction<List<Box>> cells =
        row ->
            firstOf(
                columns, MAX_COLUMNS, i -> of(table.entries().get(row * columns + i)).box(), DOTS);
    Box inside =
        rows == 1
            ? Phrase.list(cells.apply(0))
            : new Box.Grid(firstOf(rows, MAX_ROWS, cells, List.of(new Box.Symbol(Kind.SIGN, "⋮"))));
    return new Box.Fenced("[", inside, "]");
  }

  private static <T> List<T> firstOf(int count, int most, IntFunction<T> item, T more) {
    List<T> items = new ArrayList<>();
    for (int i = 0; i < Math.min(count, most); i++) {
      items.add(item.apply(i));
    }
    if (count > most) {
      items.add(more);
    }
    return items;
  }
}
