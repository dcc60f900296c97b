package org.hardplus.exact;

import java.math.BigInteger;

/**
 * log by correcting a guess y: log(x) = y + log(x exp(-y)), and the last is a short series. The
 * error bound holds for any guess that passes the check below. Sums are in fixed point: an integer
 * n stands for n * u, where the unit u is 2^-scale.
 */
final class Logarithm {
  private static final int DOUBLE_SCALE = 40;
  private static final BigInteger ERROR_IN_UNITS = BigInteger.valueOf(7);

  private Logarithm() {}

  /** Encloses log(x), for x > 0. */
  static Interval enclose(Rational x, int bits) {
    Rational d = x.subtract(Rational.ONE);
    if (d.isZero()) {
      return Interval.point(Rational.ZERO);
    }
    int zeros = Math.max(0, -d.magnitude());
    if (zeros > bits + 3) {
      // d - d^2 <= log(1 + d) <= d for |d| <= 1/2, and here |d| < 2^-(bits + 3). In these units,
      // |d| is below 2^(bits + 5), so d^2 is below 4 and the floor is within 1 of d.
      int scale = bits + 4 + zeros;
      BigInteger floor = d.scaledFloor(scale);
      return new Dyadic(floor.subtract(BigInteger.TWO), -scale).widened(BigInteger.valueOf(3));
    }
    // |log(x)| > 2^-(zeros + 2), so this scale makes the error small in relative terms.
    int scale = Math.max(bits + zeros + 6, DOUBLE_SCALE);
    return new Dyadic(approximate(x, scale), -scale).widened(ERROR_IN_UNITS);
  }

  /** log(x) within 7u, for a scale of at least DOUBLE_SCALE. */
  private static BigInteger approximate(Rational x, int scale) {
    Dyadic y = guess(x, scale);
    // Taking v for exp(-y) moves the logarithm by u at most.
    Dyadic v = Exponential.approximate(new Dyadic(y.mantissa().negate(), y.exponent()), scale);
    // Cutting x v to 1 + d moves it by 2u at most, as the slope of log is at most 2 from 1/2 on.
    BigInteger product = x.numerator().multiply(v.mantissa());
    BigInteger one = BigInteger.ONE.shiftLeft(scale);
    BigInteger d =
        Integers.floorDivide(product, v.exponent() + scale, x.denominator()).subtract(one);
    int zeros = scale - d.bitLength();
    if (zeros < 1) {
      throw new IllegalStateException("the guess at a logarithm is too far off");
    }
    // log(1 + d) = d(1 - d(1/2 - d(1/3 - ...))), with |d| <= 2^-zeros <= 1/2. The terms left out
    // add up to under u. An error of 3u stays so: the division adds u, d halves, the cut adds u.
    BigInteger sum = BigInteger.ZERO;
    for (int k = scale / zeros; k >= 1; k--) {
      sum = one.divide(BigInteger.valueOf(k)).subtract(sum).multiply(d).shiftRight(scale);
    }
    return y.mantissa().shiftLeft(y.exponent() + scale).add(sum);
  }

  /** A multiple of u near log(x), good enough to keep the series to about ten terms. */
  private static Dyadic guess(Rational x, int scale) {
    if (scale > 12 * DOUBLE_SCALE) {
      return new Dyadic(approximate(x, scale / 8), -(scale / 8));
    }
    int shift = Long.SIZE - x.magnitude();
    double log =
        StrictMath.log(Math.scalb(x.scaledFloor(shift).doubleValue(), -Long.SIZE))
            + x.magnitude() * StrictMath.log(2);
    return new Dyadic(BigInteger.valueOf(Math.round(Math.scalb(log, DOUBLE_SCALE))), -DOUBLE_SCALE);
  }
}
