package org.hardplus.numeric;

/**
 * A double with a first-order estimate of its rounding error.
 *
 * @param magnitude the error in units of the relative precision: the size of the terms that cancel
 */
public record Estimate(double value, double magnitude) {
  public static final Estimate UNDEFINED = new Estimate(Double.NaN, 0);

  /** Past the range of doubles, or too near the edge of a domain to tell. */
  public static final Estimate UNKNOWN = new Estimate(0, Double.POSITIVE_INFINITY);

  /** A value below this part of its magnitude may be nothing but rounding. */
  static final double ROUNDING = 2e-15;

  public static Estimate of(double value) {
    return Double.isNaN(value) ? UNDEFINED : of(value, Math.abs(value));
  }

  static Estimate of(double value, double magnitude) {
    return Double.isFinite(value + magnitude) ? new Estimate(value, magnitude) : UNKNOWN;
  }

  public boolean isUndefined() {
    return Double.isNaN(value);
  }

  public boolean isUnknown() {
    return magnitude == Double.POSITIVE_INFINITY;
  }

  /** Zero where the error hides the sign. */
  public int sign() {
    return Math.abs(value) > ROUNDING * magnitude ? (int) Math.signum(value) : 0;
  }

  /** The value, or NaN if there is none to speak of. */
  public double orNaN() {
    return isUnknown() ? Double.NaN : value;
  }

  /** The same, or the integer from which only rounding can have moved it. */
  public double snapped() {
    double whole = Math.rint(orNaN());
    return Math.abs(value - whole) <= ROUNDING * magnitude ? whole + 0.0 : orNaN();
  }
}
