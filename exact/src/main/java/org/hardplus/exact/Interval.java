package org.hardplus.exact;

/** A closed interval. The result of an operation holds its value at every point of the operands. */
public record Interval(Rational lower, Rational upper) {
  /** The highest precision in bits: about 315,000 digits. */
  public static final int MAX_PRECISION = 1 << 20;

  public Interval {
    if (lower != upper && lower.compareTo(upper) > 0) {
      throw new IllegalArgumentException("lower end " + lower + " is above upper end " + upper);
    }
  }

  public static Interval point(Rational value) {
    return new Interval(value, value);
  }

  public boolean isPoint() {
    return lower == upper || lower.equals(upper);
  }

  public Rational width() {
    return upper.subtract(lower);
  }

  public boolean contains(Rational value) {
    return lower.compareTo(value) <= 0 && value.compareTo(upper) <= 0;
  }

  public Interval add(Interval other) {
    if (isPoint() && other.isPoint()) {
      return point(lower.add(other.lower));
    }
    return new Interval(lower.add(other.lower), upper.add(other.upper));
  }

  public Interval subtract(Interval other) {
    return add(other.negate());
  }

  public Interval negate() {
    return isPoint() ? point(lower.negate()) : new Interval(upper.negate(), lower.negate());
  }

  public Interval multiply(Interval other) {
    if (isPoint() && other.isPoint()) {
      return point(lower.multiply(other.lower));
    }
    if (lower.signum() >= 0 && other.lower.signum() >= 0) {
      return new Interval(lower.multiply(other.lower), upper.multiply(other.upper));
    }
    return scale(other.lower).hull(scale(other.upper));
  }

  private Interval scale(Rational factor) {
    Rational first = lower.multiply(factor);
    Rational second = upper.multiply(factor);
    return factor.signum() < 0 ? new Interval(second, first) : new Interval(first, second);
  }

  public Interval reciprocal() {
    if (contains(Rational.ZERO)) {
      throw new ArithmeticException("division by an interval that contains zero");
    }
    return isPoint()
        ? point(lower.reciprocal())
        : new Interval(upper.reciprocal(), lower.reciprocal());
  }

  /** Encloses the n-th power, for n >= 0, with a relative excess of about 2^-bits. */
  public Interval pow(int n, int bits) {
    checkPrecision(bits);
    if (n < 0) {
      throw new IllegalArgumentException("the exponent " + n + " is negative");
    }
    if (n % 2 == 0) {
      return abs().powBySquaring(n, bits);
    }
    // An odd power increases, so the ends decide. As one product, [-1, 2]^3 would reach -4.
    return point(lower).powBySquaring(n, bits).hull(point(upper).powBySquaring(n, bits));
  }

  private Interval powBySquaring(int n, int bits) {
    int length = Integer.SIZE - Integer.numberOfLeadingZeros(n);
    // Each squaring doubles the relative error so far, which costs a bit.
    int working = bits + length + 3;
    Interval base = roundedOutward(working);
    Interval power = point(Rational.ONE);
    for (int bit = length - 1; bit >= 0; bit--) {
      power = power.multiply(power).roundedOutward(working);
      if (((n >> bit) & 1) == 1) {
        power = power.multiply(base).roundedOutward(working);
      }
    }
    return power;
  }

  public Interval abs() {
    Rational least = lower.max(upper.negate()).max(Rational.ZERO);
    return new Interval(least, upper.max(lower.negate()));
  }

  public Interval min(Interval other) {
    return new Interval(lower.min(other.lower), upper.min(other.upper));
  }

  public Interval max(Interval other) {
    return new Interval(lower.max(other.lower), upper.max(other.upper));
  }

  /** The least interval that contains both. */
  public Interval hull(Interval other) {
    return new Interval(lower.min(other.lower), upper.max(other.upper));
  }

  /** Moves each end outward by under 2^-bits of its size. An end that fits in bits bits stays. */
  public Interval rounded(int bits) {
    checkPrecision(bits);
    return roundedOutward(bits);
  }

  private Interval roundedOutward(int bits) {
    return new Interval(roundedDown(lower, bits), roundedDown(upper.negate(), bits).negate());
  }

  private static Rational roundedDown(Rational value, int bits) {
    if (value.bitLength() <= bits) {
      return value;
    }
    int shift = bits + 1 - value.magnitude();
    return Rational.of(value.scaledFloor(shift)).shiftLeft(-shift);
  }

  static void checkPrecision(int bits) {
    if (bits < 2) {
      throw new IllegalArgumentException(
          "the precision is " + bits + " bits, and must be 2 or more");
    }
    LimitException.check("the precision in bits", bits, MAX_PRECISION);
  }
}
