package org.hardplus.prover.algebra;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.exact.Rational;

/** Reads doubles as the short fractions that they stand for. */
public final class Convergents {
  private static final double CLOSE = 4e-15;
  private static final double LARGEST_PART = 1e15;

  /** A fraction whose parts are whole doubles. */
  public record Fraction(double numerator, double denominator) {
    public double value() {
      return numerator / denominator + 0.0;
    }
  }

  private Convergents() {}

  /** The convergents of the continued fraction, up to the first that rounds to about the value. */
  public static List<Fraction> convergents(double value) {
    List<Fraction> found = new ArrayList<>();
    Fraction before = new Fraction(0, 1);
    Fraction last = new Fraction(Math.signum(value), 0);
    double rest = Math.abs(value);
    while (found.isEmpty() || !isClose(last.value(), value)) {
      double whole = Math.floor(rest);
      Fraction next =
          new Fraction(
              whole * last.numerator() + before.numerator(),
              whole * last.denominator() + before.denominator());
      if (!(Math.abs(next.numerator()) < LARGEST_PART && next.denominator() < LARGEST_PART)) {
        break;
      }
      found.add(next);
      before = last;
      last = next;
      rest = 1 / (rest - whole);
    }
    return found;
  }

  private static boolean isClose(double first, double second) {
    return Math.abs(first - second) <= CLOSE * Math.abs(second);
  }

  /** The short fraction that the double stands for, or else its leading digits. */
  public static Rational meant(double value) {
    double slack = value == Math.rint(value) ? 0 : CLOSE * Math.abs(value);
    Rational near = Fractions.simplestWithin(value - slack, value + slack);
    return near.numerator().abs().max(near.denominator()).doubleValue() < LARGEST_PART
        ? near
        : Rational.of(rounded(value, 15));
  }

  public static BigDecimal rounded(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits));
  }

  /** About the number of bits that it takes to write the value down. */
  public static double complexity(double value) {
    List<Fraction> convergents = convergents(value);
    if (convergents.isEmpty() || !isClose(convergents.get(convergents.size() - 1).value(), value)) {
      int digits = rounded(value, 15).stripTrailingZeros().precision();
      return 50 + Math.abs(Math.getExponent(value)) + 4.0 * digits;
    }
    Fraction last = convergents.get(convergents.size() - 1);
    double size = (Math.abs(last.numerator()) + 1) * last.denominator();
    double bits = StrictMath.log(size) / StrictMath.log(2);
    // People read 0.69 more easily than 20/29.
    boolean decimal = last.denominator() >= 10 && 1e15 % last.denominator() == 0;
    return (decimal ? 1 + 0.6 * bits : bits) + (value < 0 ? 0.3 : 0);
  }
}
