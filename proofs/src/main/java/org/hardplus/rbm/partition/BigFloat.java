package org.hardplus.rbm.partition;

import java.io.Serializable;
import java.math.BigInteger;
import org.hardplus.exact.Rational;

/** The positive number mantissa · 2^exponent. No weight is so large that it overflows. */
record BigFloat(BigInteger mantissa, BigInteger exponent) implements Serializable {
  static final BigFloat ONE = of(BigInteger.ONE);

  static BigFloat of(BigInteger value) {
    return new BigFloat(value, BigInteger.ZERO);
  }

  /** A positive number, rounded down by less than 2^-bits of itself. */
  static BigFloat below(Rational value, int bits) {
    int shift = bits + 1 + value.denominator().bitLength() - value.numerator().bitLength();
    BigInteger floor = value.numerator().shiftLeft(shift).divide(value.denominator());
    return new BigFloat(floor, BigInteger.valueOf(-shift));
  }

  /** Cuts or pads the mantissa to that length, which loses less than 2^(1 - length) of it. */
  BigFloat withLength(int length) {
    int excess = mantissa.bitLength() - length;
    return new BigFloat(mantissa.shiftRight(excess), exponent.add(BigInteger.valueOf(excess)));
  }

  BigFloat shiftLeft(BigInteger twos) {
    return new BigFloat(mantissa, exponent.add(twos));
  }
}
