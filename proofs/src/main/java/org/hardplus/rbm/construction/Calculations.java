package org.hardplus.rbm.construction;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;

/** The small calculations with which constructions choose and report their parameters. */
final class Calculations {
  private static final int SHORT = 15;

  private Calculations() {}

  /** Encloses log(x) to within about 2^-bits. */
  static Interval log(Rational x, int bits) {
    return Enclosures.log(Interval.point(x), bits + Integer.SIZE);
  }

  /** A k >= 0 for which 2^-k is at most the positive bound. */
  static int placesFor(Rational bound) {
    return bound.reciprocal().ceil().numerator().bitLength();
  }

  /** The nearest multiple of 2^-places. */
  static Rational rounded(Rational value, int places) {
    return value.shiftLeft(places).add(Rational.of(1, 2)).floor().shiftLeft(-places);
  }

  static Rational largestMagnitude(Stream<Rational> values) {
    return values.map(Rational::abs).reduce(Rational.ZERO, Rational::max);
  }

  static Rational norm(List<Rational> values) {
    return values.stream().map(Rational::abs).reduce(Rational.ZERO, Rational::add);
  }

  /** A short decimal if the number is one; else the fraction, or two digits of a long integer. */
  static String shown(Rational value) {
    if (value.isInteger()) {
      return value.toString().length() <= SHORT ? value.toString() : roughly(value);
    }
    BigDecimal decimal = Digits.decimal(value, new MathContext(SHORT));
    return Rational.of(decimal).equals(value)
        ? decimal.stripTrailingZeros().toString().toLowerCase(Locale.ROOT)
        : value.toString();
  }

  /** Two digits, rounded up. */
  static String roughly(Rational value) {
    BigDecimal decimal = Digits.decimal(value, new MathContext(2, RoundingMode.UP));
    return Math.abs(decimal.scale()) < 6
        ? decimal.toPlainString()
        : decimal.toString().toLowerCase(Locale.ROOT);
  }
}
