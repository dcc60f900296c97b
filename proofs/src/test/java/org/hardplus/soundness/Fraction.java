package org.hardplus.soundness;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** A rational in lowest terms, written anew so that a fault in the kernel's own cannot hide. */
record Fraction(BigInteger top, BigInteger bottom) implements Comparable<Fraction> {
  static final Fraction ZERO = of(0, 1);
  static final Fraction ONE = of(1, 1);

  Fraction {
    BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
    top = top.divide(common);
    bottom = bottom.divide(common);
  }

  static Fraction of(long top, long bottom) {
    return new Fraction(BigInteger.valueOf(top), BigInteger.valueOf(bottom));
  }

  static Fraction of(BigDecimal decimal) {
    BigDecimal plain = decimal.setScale(Math.max(0, decimal.scale()));
    return new Fraction(plain.unscaledValue(), BigInteger.TEN.pow(plain.scale()));
  }

  /** Reads a decimal, or one decimal over another. */
  static Fraction parse(String text) {
    String[] parts = text.split("/", 2);
    Fraction first = of(new BigDecimal(parts[0]));
    return parts.length == 1 ? first : first.times(of(new BigDecimal(parts[1])).inverse());
  }

  Fraction plus(Fraction other) {
    return new Fraction(
        top.multiply(other.bottom).add(other.top.multiply(bottom)), bottom.multiply(other.bottom));
  }

  Fraction times(Fraction other) {
    return new Fraction(top.multiply(other.top), bottom.multiply(other.bottom));
  }

  Fraction negated() {
    return new Fraction(top.negate(), bottom);
  }

  Fraction inverse() {
    return new Fraction(bottom, top);
  }

  Fraction floor() {
    return new Fraction(top.subtract(top.mod(bottom)), bottom);
  }

  Fraction min(Fraction other) {
    return compareTo(other) <= 0 ? this : other;
  }

  Fraction max(Fraction other) {
    return compareTo(other) >= 0 ? this : other;
  }

  int sign() {
    return top.signum();
  }

  boolean isWhole() {
    return bottom.equals(BigInteger.ONE);
  }

  /** One of the two doubles next to the number. */
  double approximately() {
    return new BigDecimal(top).divide(new BigDecimal(bottom), new MathContext(20)).doubleValue();
  }

  @Override
  public int compareTo(Fraction other) {
    return top.multiply(other.bottom).compareTo(other.top.multiply(bottom));
  }

  @Override
  public String toString() {
    return isWhole() ? top.toString() : top + "/" + bottom;
  }
}
