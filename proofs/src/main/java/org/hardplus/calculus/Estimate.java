package org.hardplus.calculus;

/** A floating-point value with a rough bound on its error. It only ever guides the search. */
record Estimate(double value, double error) {
  static final Estimate UNDEFINED = new Estimate(Double.NaN, 0);
  static final Estimate UNKNOWN = new Estimate(0, Double.POSITIVE_INFINITY);

  private static final double ROUNDING = 4e-16;

  static Estimate of(double value) {
    return rounded(value, 0);
  }

  private static Estimate rounded(double value, double error) {
    return Double.isFinite(value + error)
        ? new Estimate(value, error + Math.abs(value) * ROUNDING + Double.MIN_NORMAL)
        : UNKNOWN;
  }

  boolean isUndefined() {
    return Double.isNaN(value);
  }

  /** Zero where the error hides the sign. */
  int sign() {
    return Math.abs(value) > 2 * error ? (int) Math.signum(value) : 0;
  }

  Estimate plus(Estimate other) {
    return rounded(value + other.value, error + other.error);
  }

  Estimate negate() {
    return new Estimate(-value, error);
  }

  Estimate times(Estimate other) {
    return rounded(
        value * other.value,
        Math.abs(value) * other.error + error * (Math.abs(other.value) + other.error));
  }

  Estimate reciprocal() {
    return sign() == 0 ? UNKNOWN : rounded(1 / value, 2 * error / value / value);
  }

  Estimate exp() {
    double result = StrictMath.exp(value);
    return error > 0.5 ? UNKNOWN : rounded(result, 2 * error * result);
  }

  Estimate log() {
    if (sign() <= 0) {
      return sign() < 0 ? UNDEFINED : UNKNOWN;
    }
    return rounded(StrictMath.log(value), 2 * error / value);
  }

  Estimate power(Estimate exponent) {
    return sign() < 0 ? UNDEFINED : log().times(exponent).exp();
  }

  Estimate soft() {
    double tail = StrictMath.log1p(StrictMath.exp(-Math.abs(value)));
    double result = Math.max(value, 0) + tail;
    return rounded(result, error * Math.min(1, 2 * result));
  }

  Estimate max(Estimate other) {
    return plus(other.negate()).sign() == 0
        ? new Estimate(Math.max(value, other.value), Math.max(error, other.error))
        : value > other.value ? this : other;
  }
}
