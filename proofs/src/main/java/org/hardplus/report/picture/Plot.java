package org.hardplus.report.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Curves and marks over one variable. It is drawn in doubles, and is no part of any verdict.
 *
 * @param variable the label of the horizontal axis
 */
public record Plot(String caption, String variable, List<Series> series) {
  private static final int SEGMENTS = 240;

  /** How a series is drawn. */
  public enum Style {
    LINE,
    DASHES,
    DOTS,
    RINGS
  }

  /** A line has a gap at a point that is not finite. */
  public record Point(double x, double y) {
    boolean isFinite() {
      // The difference of any two coordinates must be finite too.
      return Math.abs(x) < 1e300 && Math.abs(y) < 1e300;
    }
  }

  /** One entry of the legend. */
  public record Series(String label, Style style, List<Point> points) {}

  public static List<Point> sample(double from, double to, DoubleUnaryOperator function) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i <= SEGMENTS; i++) {
      double x = from + (to - from) * i / SEGMENTS;
      points.add(new Point(x, function.applyAsDouble(x)));
    }
    return points;
  }

  /** At the integers, or at evenly spaced ones if there are many. */
  public static List<Point> sampleIntegers(double from, double to, DoubleUnaryOperator function) {
    return sample(from, to, x -> 0).stream()
        .map(point -> Math.rint(point.x()) + 0.0)
        .distinct()
        .map(x -> new Point(x, function.applyAsDouble(x)))
        .toList();
  }
}
