package org.hardplus.numeric;

import java.math.BigInteger;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** Encloses π by Machin's formula, as the series that defines it is too slow for digits. */
final class Pi {
  static final Term TERM = Prelude.call("pi");

  /** The terms of a series from some index to another are numerator/(denominator*power). */
  private record Stretch(BigInteger numerator, BigInteger denominator, BigInteger power) {}

  private Pi() {}

  /** π = 16 atan(1/5) - 4 atan(1/239), and each arctangent is off by less than two units. */
  static Interval enclosure(int bits) {
    int scale = bits + 8;
    BigInteger units =
        arctangent(5, scale).shiftLeft(4).subtract(arctangent(239, scale).shiftLeft(2));
    BigInteger error = BigInteger.valueOf(40);
    return new Interval(
        Rational.of(units.subtract(error)).shiftLeft(-scale),
        Rational.of(units.add(error)).shiftLeft(-scale));
  }

  /**
   * Of 1/x, in units of 2^-scale. The series alternates, and its first term left out is below one.
   */
  private static BigInteger arctangent(int x, int scale) {
    BigInteger square = BigInteger.valueOf((long) x * x);
    Stretch all = stretch(0, scale / (square.bitLength() - 1) + 1, square);
    return all.numerator()
        .multiply(BigInteger.valueOf(x))
        .shiftLeft(scale)
        .divide(all.denominator().multiply(all.power()));
  }

  /** The sum of (-1)^k/((2k + 1)*square^(k - from + 1)) for from <= k < to. */
  private static Stretch stretch(int from, int to, BigInteger square) {
    if (to - from == 1) {
      return new Stretch(
          BigInteger.valueOf(from % 2 == 0 ? 1 : -1), BigInteger.valueOf(2L * from + 1), square);
    }
    int middle = from + (to - from) / 2;
    Stretch left = stretch(from, middle, square);
    Stretch right = stretch(middle, to, square);
    return new Stretch(
        left.numerator()
            .multiply(right.denominator())
            .multiply(right.power())
            .add(right.numerator().multiply(left.denominator())),
        left.denominator().multiply(right.denominator()),
        left.power().multiply(right.power()));
  }
}
