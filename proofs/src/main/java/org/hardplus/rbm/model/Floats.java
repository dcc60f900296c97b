package org.hardplus.rbm.model;

import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;

/** Doubles as the exact numbers that they are. */
public final class Floats {
  private static final int FRACTION_BITS = 52;

  private Floats() {}

  public static Rational exact(double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(value + " is not a number");
    }
    int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
    return Rational.of((long) Math.scalb(value, -exponent)).shiftLeft(exponent);
  }

  /** The value of an IEEE float of 16 bits. */
  static double ofHalf(short bits) {
    int exponent = bits >> 10 & 31;
    int fraction = bits & 1023;
    double size =
        switch (exponent) {
          case 0 -> Math.scalb((double) fraction, -24);
          case 31 -> fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
          default -> Math.scalb(1024.0 + fraction, exponent - 25);
        };
    return bits < 0 ? -size : size;
  }

  /** The value itself if it is a double, and otherwise one of the two doubles beside it. */
  public static double near(Rational value) {
    double near = Doubles.near(value);
    if (Double.isInfinite(near)) {
      throw new LimitException("a number is larger than any double, about 1.8e308");
    }
    return near;
  }
}
