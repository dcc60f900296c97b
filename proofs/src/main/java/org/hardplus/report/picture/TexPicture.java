package org.hardplus.report.picture;

import java.math.BigDecimal;
import org.hardplus.report.notation.TexText;
import org.hardplus.report.picture.Plot.Point;

/** Writes a plot for pdflatex, as PDF operators in a picture: it needs no package and no file. */
public final class TexPicture {
  /** A pixel is half a PDF point, so that a plot fits a column of a paper. */
  public static final String WIDTH = Drawing.WIDTH / 2 + "bp";

  private static final String START = "\\put(0,0){\\pdfliteral{q 0.5 0 0 0.5 0 0 cm 1 j\n";
  private static final int PALE = 0xd0d3d7;

  private final Drawing drawing;
  private final StringBuilder tex = new StringBuilder();

  private TexPicture(Plot plot) {
    drawing = new Drawing(plot);
  }

  public static String of(Plot plot) {
    return new TexPicture(plot).write();
  }

  private String write() {
    tex.append("{\\setlength{\\unitlength}{0.5bp}\\fontsize{6}{7}\\selectfont\n\\begin{picture}(")
        .append(Drawing.WIDTH + "," + drawing.height + ")\n")
        .append(START);
    drawing.strokes.forEach(this::stroke);
    drawing.marks.forEach(this::mark);
    tex.append("Q}}\n");
    for (Drawing.Label label : drawing.labels) {
      tex.append("\\put(" + place(label.at(), ",") + "){\\makebox[0pt][")
          .append("lcr".charAt(label.anchor().ordinal()))
          .append("]{" + TexText.of(label.text()) + "}}\n");
    }
    return tex.append("\\end{picture}}").toString();
  }

  private void stroke(Drawing.Stroke stroke) {
    // A PDF viewer widens a hairline to a pixel, so it has to be pale as well.
    pen(stroke.width() < 0.5 ? PALE : stroke.colour(), stroke.width(), stroke.dashed());
    String operator = " m\n";
    for (Point point : stroke.points()) {
      tex.append(place(point, " ")).append(operator);
      operator = " l\n";
    }
    tex.append("S\n");
  }

  /** A polygon, since PDF has no circle. */
  private void mark(Drawing.Mark mark) {
    pen(mark.colour(), 1.5, false);
    for (int degrees = 0; degrees < 360; degrees += 20) {
      Point corner =
          new Point(
              mark.centre().x() + mark.radius() * StrictMath.cos(Math.toRadians(degrees)),
              mark.centre().y() + mark.radius() * StrictMath.sin(Math.toRadians(degrees)));
      tex.append(place(corner, " ")).append(degrees == 0 ? " m " : " l ");
    }
    tex.append(mark.filled() ? "f\n" : "s\n");
  }

  private void pen(int rgb, double width, boolean dashed) {
    StringBuilder colour = new StringBuilder();
    for (int shift = 16; shift >= 0; shift -= 8) {
      colour.append(BigDecimal.valueOf(((rgb >> shift) & 0xff) * 100L / 0xff, 2)).append(' ');
    }
    tex.append(
        colour + "RG " + colour + "rg " + width + (dashed ? " w [6 4] 0 d\n" : " w [] 0 d\n"));
  }

  private String place(Point point, String separator) {
    return Drawing.number(point.x()) + separator + Drawing.number(drawing.height - point.y());
  }
}
