package org.hardplus.numeric;

import java.math.BigInteger;
import org.hardplus.exact.Rational;

/** The way from exact numbers to floating point. */
public final class Doubles {
  private Doubles() {}

  /** A double within about one unit in the last place, however long the fraction's parts are. */
  public static double near(Rational value) {
    BigInteger top = value.numerator();
    BigInteger bottom = value.denominator();
    if (value.bitLength() < Integer.SIZE) {
      return top.doubleValue() / bottom.doubleValue();
    }
    int shift = Long.SIZE - (top.abs().bitLength() - bottom.bitLength());
    BigInteger[] division = top.shiftLeft(shift).divideAndRemainder(bottom);
    BigInteger floor =
        division[1].signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
    return Math.scalb(floor.doubleValue(), -shift);
  }
}
