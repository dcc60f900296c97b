package org.hardplus.report.picture;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.report.picture.Plot.Point;
import org.hardplus.report.picture.Plot.Series;
import org.hardplus.report.picture.Plot.Style;

/** A plot as strokes, marks and labels in pixels from the top left, for any format to copy. */
final class Drawing {
  static final int WIDTH = 440;

  /** Told apart with weak colour vision too, and legible on white and on black. */
  private static final List<Integer> COLOURS =
      List.of(0x2f7fd0, 0xe0701a, 0x1a9e77, 0xc860a8, 0xb59a10, 0x7f70d8, 0x2aa9c0, 0xd84a55);

  private static final int GREY = 0x8a9099;
  private static final int RIGHT = WIDTH - 14;
  private static final int TOP = 8;
  private static final int BOTTOM = 228;
  private static final int CHARACTER = 7;
  private static final int MAX_LABEL = 54;
  private static final int LEGEND_ROW = 19;

  /** Which part of a label stands at its point. */
  enum Anchor {
    START,
    MIDDLE,
    END
  }

  record Stroke(List<Point> points, int colour, double width, boolean dashed) {}

  record Mark(Point centre, int colour, double radius, boolean filled) {}

  record Label(Point at, Anchor anchor, String text) {}

  final List<Stroke> strokes = new ArrayList<>();
  final List<Mark> marks = new ArrayList<>();
  final List<Label> labels = new ArrayList<>();
  final int height;

  private final Axis across;
  private final Axis up;
  private final int left;

  Drawing(Plot plot) {
    List<Point> all =
        plot.series().stream()
            .flatMap(series -> series.points().stream())
            .filter(Point::isFinite)
            .toList();
    across = Axis.around(all.stream().mapToDouble(Point::x).summaryStatistics());
    up = Axis.around(all.stream().mapToDouble(Point::y).summaryStatistics());
    left = 12 + CHARACTER * longestLabel(up);
    axes(plot.variable(), all.stream().allMatch(point -> point.x() == Math.rint(point.x())));
    for (int i = 0; i < plot.series().size(); i++) {
      Series series = plot.series().get(i);
      draw(series.style(), colour(i), series.points().stream().map(this::placed).toList());
    }
    height = legend(plot.series());
  }

  /** With one decimal, which is finer than a screen. */
  static String number(double pixels) {
    return BigDecimal.valueOf(Math.round(pixels * 10), 1).toPlainString();
  }

  private static int colour(int position) {
    return COLOURS.get(position % COLOURS.size());
  }

  private static int longestLabel(Axis axis) {
    return axis.ticks().stream().mapToInt(tick -> Axis.label(tick).length()).max().orElse(1);
  }

  private Point placed(Point value) {
    return value.isFinite()
        ? new Point(
            left + (RIGHT - left) * across.fraction(value.x()),
            BOTTOM - (BOTTOM - TOP) * up.fraction(value.y()))
        : value;
  }

  private void axes(String variable, boolean whole) {
    List<BigDecimal> ticks =
        across.ticks().stream()
            .filter(tick -> !whole || tick.stripTrailingZeros().scale() <= 0)
            .toList();
    int every = 1 + ticks.size() * (longestLabel(across) + 1) * CHARACTER / (RIGHT - left);
    for (int i = 0; i < ticks.size(); i++) {
      double x = placed(new Point(ticks.get(i).doubleValue(), 0)).x();
      rule(new Point(x, TOP), new Point(x, BOTTOM + 4), 0.25);
      if (i % every == 0) {
        labels.add(new Label(new Point(x, BOTTOM + 18), Anchor.MIDDLE, Axis.label(ticks.get(i))));
      }
    }
    for (BigDecimal tick : up.ticks()) {
      double y = placed(new Point(0, tick.doubleValue())).y();
      rule(new Point(left - 4, y), new Point(RIGHT, y), tick.signum() == 0 ? 0.8 : 0.25);
      labels.add(new Label(new Point(left - 7, y + 4), Anchor.END, Axis.label(tick)));
    }
    rule(new Point(left, TOP), new Point(left, BOTTOM), 1);
    rule(new Point(left, BOTTOM), new Point(RIGHT, BOTTOM), 1);
    labels.add(new Label(new Point((left + RIGHT) / 2.0, BOTTOM + 36), Anchor.MIDDLE, variable));
  }

  private void rule(Point from, Point to, double width) {
    strokes.add(new Stroke(List.of(from, to), GREY, width, false));
  }

  private void draw(Style style, int colour, List<Point> points) {
    if (style == Style.DOTS || style == Style.RINGS) {
      double radius = (style == Style.DOTS ? 3 : 5.5) * (points.size() > 40 ? 0.5 : 1);
      points.stream()
          .filter(Point::isFinite)
          .forEach(point -> marks.add(new Mark(point, colour, radius, style == Style.DOTS)));
      return;
    }
    int start = 0;
    for (int end = 0; end <= points.size(); end++) {
      if (end == points.size() || !points.get(end).isFinite()) {
        if (end - start > 1) {
          strokes.add(new Stroke(points.subList(start, end), colour, 1.8, style == Style.DASHES));
        }
        start = end + 1;
      }
    }
  }

  /** Fills rows below the plot, and returns where they end. */
  private int legend(List<Series> all) {
    int x = 8;
    int y = BOTTOM + 54;
    for (int i = 0; i < all.size(); i++) {
      Series series = all.get(i);
      String label = series.label();
      if (label.codePointCount(0, label.length()) > MAX_LABEL) {
        label = label.substring(0, label.offsetByCodePoints(0, MAX_LABEL - 1)) + "…";
      }
      int width = 40 + CHARACTER * label.length();
      if (x + width > WIDTH && i > 0) {
        x = 8;
        y += LEGEND_ROW;
      }
      boolean line = series.style() == Style.LINE || series.style() == Style.DASHES;
      draw(
          series.style(),
          colour(i),
          line ? List.of(new Point(x, y), new Point(x + 20, y)) : List.of(new Point(x + 10, y)));
      labels.add(new Label(new Point(x + 26, y + 4), Anchor.START, label));
      x += width;
    }
    return y + 12;
  }
}
