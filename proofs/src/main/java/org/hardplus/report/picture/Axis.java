package org.hardplus.report.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A range of values with round ticks. */
record Axis(double least, double greatest) {
  private static final int MAX_TICKS = 7;
  private static final int MAX_PLAIN_LENGTH = 7;

  /** Holds the values with a margin, and is never empty. */
  static Axis around(DoubleSummaryStatistics values) {
    if (values.getCount() == 0) {
      return new Axis(-1, 1);
    }
    double span = values.getMax() - values.getMin();
    double size = Math.max(Math.abs(values.getMin()), Math.abs(values.getMax()));
    double margin = span > Math.max(size * 1e-12, 1e-300) ? span / 25 : Math.max(size / 10, 1);
    return new Axis(values.getMin() - margin, values.getMax() + margin);
  }

  /** From 0 at the least value to 1 at the greatest. */
  double fraction(double value) {
    return (value - least) / (greatest - least);
  }

  List<BigDecimal> ticks() {
    double span = greatest - least;
    int exponent = (int) Math.floor(StrictMath.log10(span / MAX_TICKS));
    BigDecimal step = BigDecimal.ONE;
    for (int digit : new int[] {10, 5, 2, 1}) {
      BigDecimal candidate = BigDecimal.valueOf(digit, -exponent);
      if (digit == 10 || span / candidate.doubleValue() <= MAX_TICKS) {
        step = candidate;
      }
    }
    List<BigDecimal> ticks = new ArrayList<>();
    long first = (long) Math.ceil(least / step.doubleValue());
    for (long i = first; i * step.doubleValue() <= greatest; i++) {
      ticks.add(step.multiply(BigDecimal.valueOf(i)));
    }
    return ticks;
  }

  static String label(BigDecimal tick) {
    BigDecimal value = tick.round(MathContext.DECIMAL64).stripTrailingZeros();
    String plain = value.toPlainString();
    int exponent = value.precision() - value.scale() - 1;
    String scientific = value.movePointLeft(exponent).toPlainString() + "e" + exponent;
    boolean isShort = plain.length() <= Math.max(MAX_PLAIN_LENGTH, scientific.length());
    return (isShort ? plain : scientific).replace('-', '−');
  }
}
