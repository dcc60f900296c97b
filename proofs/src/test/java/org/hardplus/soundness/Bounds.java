package org.hardplus.soundness;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** A real number between two fractions. They are equal unless a root, exp or log made them part. */
record Bounds(Fraction low, Fraction high) {
  static final Bounds ZERO = exactly(Fraction.ZERO);
  static final Bounds ONE = exactly(Fraction.ONE);

  private static final int ROOT_BITS = 80;
  private static final double LARGEST_EXPONENT = 200;

  /** The bounds are too wide to tell. */
  static final class Unsure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unsure() {
      super(null, null, false, false);
    }
  }

  static Bounds exactly(Fraction value) {
    return new Bounds(value, value);
  }

  static Bounds of(long whole) {
    return exactly(Fraction.of(whole, 1));
  }

  /** The value, if it is an integer. */
  OptionalInt whole() {
    if (!isExact() || low.top().bitLength() > 6) {
      throw new Unsure();
    }
    return low.isWhole() ? OptionalInt.of(low.top().intValueExact()) : OptionalInt.empty();
  }

  Bounds minus(Bounds other) {
    return plus(other.negated());
  }

  Bounds abs() {
    return max(negated()).max(ZERO);
  }

  boolean isExact() {
    return low.equals(high);
  }

  int sign() {
    if (low.sign() != high.sign()) {
      throw new Unsure();
    }
    return low.sign();
  }

  Bounds plus(Bounds other) {
    if (isExact() && other.isExact()) {
      return exactly(low.plus(other.low));
    }
    return new Bounds(low.plus(other.low), high.plus(other.high));
  }

  Bounds negated() {
    return new Bounds(high.negated(), low.negated());
  }

  Bounds times(Bounds other) {
    Fraction a = low.times(other.low);
    if (isExact() && other.isExact()) {
      return exactly(a);
    }
    Fraction b = low.times(other.high);
    Fraction c = high.times(other.low);
    Fraction d = high.times(other.high);
    return new Bounds(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
  }

  /** For a number whose sign is known and not zero. */
  Bounds inverse() {
    return new Bounds(high.inverse(), low.inverse());
  }

  Bounds max(Bounds other) {
    return new Bounds(low.max(other.low), high.max(other.high));
  }

  Bounds floor() {
    return rising(Fraction::floor);
  }

  Bounds sqrt() {
    return new Bounds(root(low).low, root(high).high);
  }

  Bounds exp() {
    if (Math.max(-low.approximately(), high.approximately()) > LARGEST_EXPONENT) {
      throw new Unsure();
    }
    return equals(ZERO) ? ONE : outward(StrictMath::exp);
  }

  Bounds log() {
    return equals(ONE) ? ZERO : outward(StrictMath::log);
  }

  private Bounds rising(UnaryOperator<Fraction> function) {
    return new Bounds(function.apply(low), function.apply(high));
  }

  /** For a rising function that errs by under one unit in the last place, as StrictMath's do. */
  private Bounds outward(DoubleUnaryOperator function) {
    double least = function.applyAsDouble(Math.nextDown(low.approximately()));
    double most = function.applyAsDouble(Math.nextUp(high.approximately()));
    if (!Double.isFinite(least) || !Double.isFinite(most)) {
      throw new Unsure();
    }
    return new Bounds(
        Fraction.of(new BigDecimal(least - 2 * Math.ulp(least))),
        Fraction.of(new BigDecimal(most + 2 * Math.ulp(most))));
  }

  /** The root of p/q is that of p*q, over q. */
  private static Bounds root(Fraction value) {
    BigInteger square = value.top().multiply(value.bottom()).shiftLeft(2 * ROOT_BITS);
    BigInteger below = square.sqrt();
    BigInteger above = below.pow(2).equals(square) ? below : below.add(BigInteger.ONE);
    BigInteger scale = value.bottom().shiftLeft(ROOT_BITS);
    return new Bounds(new Fraction(below, scale), new Fraction(above, scale));
  }
}
