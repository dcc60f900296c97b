package org.hardplus.report.picture;

import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import org.hardplus.report.notation.Element;

/** Writes a plot as SVG, for a page or a file of its own. */
public final class Svg {
  private Svg() {}

  /** On white, since a file does not know the colour of the page that shows it. */
  public static String file(Plot plot) {
    return of(plot).attr("style", "background: white").attr("width", Drawing.WIDTH).render() + "\n";
  }

  public static Element of(Plot plot) {
    Drawing drawing = new Drawing(plot);
    Element svg =
        Element.of("svg", Element.of("title", plot.caption()))
            .attr("xmlns", "http://www.w3.org/2000/svg")
            .attr("viewBox", "0 0 " + Drawing.WIDTH + " " + drawing.height)
            .attr("role", "img")
            .attr("font-family", "system-ui, sans-serif")
            .attr("font-size", 12)
            .attr("fill", "currentColor");
    drawing.strokes.forEach(stroke -> svg.with(polyline(stroke)));
    drawing.marks.forEach(mark -> svg.with(circle(mark)));
    for (Drawing.Label label : drawing.labels) {
      svg.with(
          Element.of("text", label.text())
              .attr("x", Drawing.number(label.at().x()))
              .attr("y", Drawing.number(label.at().y()))
              .attr("text-anchor", label.anchor().name().toLowerCase(Locale.ROOT)));
    }
    return svg;
  }

  private static Element polyline(Drawing.Stroke stroke) {
    String points =
        stroke.points().stream()
            .map(point -> Drawing.number(point.x()) + "," + Drawing.number(point.y()))
            .collect(Collectors.joining(" "));
    return Element.of("polyline")
        .attr("points", points)
        .attr("fill", "none")
        .attr("stroke", colour(stroke.colour()))
        .attr("stroke-width", stroke.width())
        .attr("stroke-linejoin", "round")
        .condAttr(stroke.dashed(), "stroke-dasharray", "6 4");
  }

  private static Element circle(Drawing.Mark mark) {
    return Element.of("circle")
        .attr("cx", Drawing.number(mark.centre().x()))
        .attr("cy", Drawing.number(mark.centre().y()))
        .attr("r", Drawing.number(mark.radius()))
        .attr("fill", mark.filled() ? colour(mark.colour()) : "none")
        .attr("stroke", colour(mark.colour()))
        .attr("stroke-width", mark.filled() ? 0 : 1.5);
  }

  private static String colour(int rgb) {
    return "#" + HexFormat.of().toHexDigits(rgb, 6);
  }
}
