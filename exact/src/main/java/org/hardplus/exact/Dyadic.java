package org.hardplus.exact;

import java.math.BigInteger;

/** The number mantissa * 2^exponent, the working form of exp and log. */
record Dyadic(BigInteger mantissa, int exponent) {
  /** The numbers within radius * 2^exponent of this one. */
  Interval widened(BigInteger radius) {
    return new Interval(
        Rational.of(mantissa.subtract(radius)).shiftLeft(exponent),
        Rational.of(mantissa.add(radius)).shiftLeft(exponent));
  }
}
