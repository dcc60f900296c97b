package org.hardplus.exact;

import java.math.BigInteger;

/**
 * exp by halving the argument, summing the Taylor series and squaring back. Sums are in fixed
 * point: an integer n stands for n * u, where the unit u is 2^-scale. An approximation v of exp(x)
 * is said to have drift d when |log(v) - x| is at most d.
 */
final class Exponential {
  private static final Rational GREATEST = Rational.of(Enclosures.MAX_EXP_ARGUMENT);
  private static final Rational LEAST = GREATEST.negate();

  private Exponential() {}

  static Interval enclose(Rational x, int bits) {
    if (x.isZero()) {
      return Interval.point(Rational.ONE);
    }
    if (x.compareTo(GREATEST) > 0) {
      String value = x.bitLength() <= 256 ? x.toString() : "about 2^" + x.magnitude();
      throw new LimitException(
          "the argument of exp is " + value + ", past the limit of " + GREATEST);
    }
    if (x.compareTo(LEAST) < 0) {
      // Here exp(x) < 2^x, and x < -MAX_EXP_ARGUMENT.
      int zeros = Math.min(bits + (1 << 16), Enclosures.MAX_EXP_ARGUMENT);
      return new Interval(Rational.ZERO, Rational.ONE.shiftLeft(-zeros));
    }
    // Cutting x and approximating each add a drift of 2^-scale, in all d = 2^(1 - scale). As d is
    // below 1, exp(x)/v is within 2d of 1.
    int scale = bits + 4;
    Dyadic v = approximate(new Dyadic(x.scaledFloor(scale), -scale), scale);
    Interval result = v.widened(v.mantissa().shiftRight(scale - 2).add(BigInteger.ONE));
    // However small x is, exp(x) stays on its side of 1.
    return x.signum() > 0
        ? new Interval(result.lower().max(Rational.ONE), result.upper())
        : new Interval(result.lower(), result.upper().min(Rational.ONE));
  }

  /** exp(x) with drift 2^-bits, for a multiple x of 2^-bits that is below 2^23 in size. */
  static Dyadic approximate(Dyadic x, int bits) {
    Work.spend((20 + 3 * (long) Math.cbrt(bits)) * Work.ofProduct(bits, bits));
    // r = x/2^halvings has |r| <= 2^-zeros <= 1/2. The number of zeros affects only the speed.
    int size = x.mantissa().bitLength() + x.exponent();
    int zeros = Math.max((int) Math.cbrt(bits) + 1, -size);
    int halvings = size + zeros;
    int scale = bits + halvings + 7;
    BigInteger r = x.mantissa().shiftLeft(x.exponent() - halvings + scale);

    // The series is within 24u of a value above 0.6, and u <= 2^-9, so its drift is below 48u.
    BigInteger mantissa = series(r, zeros, scale);
    int exponent = -scale;
    // A squaring doubles the drift, and the cut to scale + 2 bits adds u at most. So drift + u at
    // most doubles, and ends below 49u * 2^halvings < 2^-bits.
    for (int i = 0; i < halvings; i++) {
      BigInteger square = mantissa.multiply(mantissa);
      int cut = square.bitLength() - scale - 2;
      mantissa = square.shiftRight(cut);
      exponent = 2 * exponent + cut;
    }
    return new Dyadic(mantissa, exponent);
  }

  /**
   * exp(r) within 24u, for |r| at most 2^-zeros and 1/2. It takes m terms at a time, so n terms
   * need only about 2 sqrt(n) long products. With S(j) the sum over i of r^i j!/(j + i)!, and c(i)
   * the product (j + i + 1)...(j + m), we have exp(r) = S(0) and
   *
   * <pre>S(j) = (c(0) + c(1) r + ... + c(m - 1) r^(m - 1) + r^m S(j + m)) / c(0).</pre>
   */
  private static BigInteger series(BigInteger r, int zeros, int scale) {
    int terms = termsNeeded(zeros, scale);
    int m = (int) Math.sqrt(terms);
    // Each power is within 2u: it inherits half the error before it, and the cut adds u.
    BigInteger[] powers = new BigInteger[m + 1];
    powers[0] = BigInteger.ONE.shiftLeft(scale);
    powers[1] = r;
    for (int i = 2; i <= m; i++) {
      powers[i] = powers[i - 1].multiply(r).shiftRight(scale);
    }
    // Starting from 0 drops a tail below 2u. If the sum so far is within 22u, so is the next: the
    // powers give under 4u, as c(i)/c(0) <= 1/i!; the product gives 22u/2 + 2u * 2.1, as the sum
    // is below 2.1; and the cut and the division give u each.
    BigInteger sum = BigInteger.ZERO;
    for (int j = (terms - 1) / m * m; j >= 0; j -= m) {
      sum = sum.multiply(powers[m]).shiftRight(scale);
      BigInteger c = BigInteger.ONE;
      for (int i = m - 1; i >= 0; i--) {
        c = c.multiply(BigInteger.valueOf(j + i + 1L));
        sum = sum.add(powers[i].multiply(c));
      }
      sum = sum.divide(c);
    }
    return sum;
  }

  /** An n >= 1 with 2^(-zeros * n)/n! at most u. The terms from there on add up to under 2u. */
  private static int termsNeeded(int zeros, int scale) {
    int n = 0;
    int gained = 0;
    while (gained < scale) {
      n++;
      int floorOfLog2 = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(n);
      gained += zeros + floorOfLog2;
    }
    return n;
  }
}
