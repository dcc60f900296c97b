package org.hardplus.rbm.sweep;

/** The gap g(t) = log(1 + exp(-t)) between softplus and hardplus at ±t, in doubles. */
final class SoftplusGap {
  /**
   * Bounds the relative error for t from 0 to 700. With s = 1/(1 + exp(t)) <= g, the fifth
   * derivative is s(1 - s)(2s - 1)(1 - 12s + 12s²), at most 2g in size. Within 2^-7 of a centre,
   * the Taylor remainder is thus below 2.1·2^-35/120 < 2^-40.8 of g. The coefficients and Horner's
   * rule add under 2^-48. Past the table, exp(-t) exceeds g by under 2^-47 of it. Java's exp and
   * log1p are specified to within one ulp.
   */
  static final double RELATIVE_ERROR = 0x1p-40;

  private static final int STEPS_PER_UNIT = 64;
  private static final int TABLE_END = 32;
  private static final int TERMS = 5;
  private static final double[] TAYLOR = taylor();

  private SoftplusGap() {}

  static double at(double t) {
    if (t >= TABLE_END) {
      return StrictMath.exp(-t);
    }
    int step = (int) (t * STEPS_PER_UNIT);
    double d = t - centre(step);
    int i = step * TERMS;
    return TAYLOR[i]
        + d * (TAYLOR[i + 1] + d * (TAYLOR[i + 2] + d * (TAYLOR[i + 3] + d * TAYLOR[i + 4])));
  }

  private static double centre(int step) {
    return (step + 0.5) / STEPS_PER_UNIT;
  }

  private static double[] taylor() {
    double[] table = new double[TABLE_END * STEPS_PER_UNIT * TERMS];
    for (int step = 0; step < TABLE_END * STEPS_PER_UNIT; step++) {
      double power = StrictMath.exp(-centre(step));
      double s = power / (1 + power);
      double curvature = s * (1 - s);
      int i = step * TERMS;
      table[i] = StrictMath.log1p(power);
      table[i + 1] = -s;
      table[i + 2] = curvature / 2;
      table[i + 3] = curvature * (2 * s - 1) / 6;
      table[i + 4] = curvature * (1 - 6 * curvature) / 24;
    }
    return table;
  }
}
