package org.hardplus.exact;

import java.math.BigInteger;
import java.util.function.BiFunction;

/**
 * Proved enclosures of exp, log, sqrt and softplus. At a point, the width is at most 2^-bits of the
 * value. Outside a function's domain the result is an {@link ArithmeticException}.
 */
public final class Enclosures {
  /** exp refuses an argument above this. Below its negative, the enclosure is [0, tiny]. */
  public static final int MAX_EXP_ARGUMENT = 1 << 20;

  private Enclosures() {}

  public static Interval exp(Interval x, int bits) {
    return increasing(Exponential::enclose, x, bits);
  }

  public static Interval log(Interval x, int bits) {
    if (x.lower().signum() <= 0) {
      throw new ArithmeticException("log of a number that is not positive");
    }
    return increasing(Logarithm::enclose, x, bits);
  }

  public static Interval sqrt(Interval x, int bits) {
    if (x.lower().signum() < 0) {
      throw new ArithmeticException("sqrt of a negative number");
    }
    return increasing(Enclosures::sqrtAt, x, bits);
  }

  /** Encloses log(1 + exp(y)). Its distance from max(0, y) is tight as well. */
  public static Interval softplus(Interval y, int bits) {
    return increasing(Enclosures::softplusAt, y, bits);
  }

  private static Interval increasing(
      BiFunction<Rational, Integer, Interval> at, Interval x, int bits) {
    Interval.checkPrecision(bits);
    Interval atLower = at.apply(x.lower(), bits);
    return x.isPoint() ? atLower : atLower.hull(at.apply(x.upper(), bits));
  }

  private static Interval sqrtAt(Rational x, int bits) {
    BigInteger top = Integers.sqrt(x.numerator());
    if (top.multiply(top).equals(x.numerator())) {
      BigInteger bottom = Integers.sqrt(x.denominator());
      if (bottom.multiply(bottom).equals(x.denominator())) {
        return Interval.point(Rational.of(top, bottom));
      }
    }
    // root^2 <= floor(x * 4^shift) < (root + 1)^2, and as the last is an integer, it is also above
    // x * 4^shift. The shift makes root at least 2^bits.
    int shift = bits + 2 - x.magnitude() / 2;
    BigInteger root = Integers.sqrt(x.scaledFloor(2 * shift));
    Rational lower = Rational.of(root);
    return new Interval(lower.shiftLeft(-shift), lower.add(Rational.ONE).shiftLeft(-shift));
  }

  private static Interval softplusAt(Rational y, int bits) {
    // softplus(y) = max(0, y) + log(1 + t), where t = exp(-|y|) is at most 1.
    Interval t = Exponential.enclose(y.abs().negate(), bits + 2);
    Interval atLower = Logarithm.enclose(Rational.ONE.add(t.lower()), bits + 2);
    // For t >= 0 the slope of log(1 + t) lies between 0 and 1.
    Interval excess = new Interval(atLower.lower(), atLower.upper().add(t.width()));
    return y.signum() > 0 ? excess.add(Interval.point(y)) : excess;
  }
}
