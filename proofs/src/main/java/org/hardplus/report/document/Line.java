package org.hardplus.report.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.report.notation.Box;

/** Words and formulas in a row. Each method gives a longer line. */
public record Line(List<Inline> parts) implements Block {
  public static final Line EMPTY = new Line(List.of());

  public static Line of(String text) {
    return EMPTY.text(text);
  }

  public static Line of(Box formula) {
    return EMPTY.formula(formula);
  }

  public static Line of(Inline part) {
    return new Line(List.of(part));
  }

  public static Line strong(String text) {
    return of(new Inline.Strong(text));
  }

  public static Line joined(List<Line> lines, String separator) {
    List<Inline> parts = new ArrayList<>();
    for (Line line : lines) {
      if (!parts.isEmpty()) {
        parts.add(new Inline.Text(separator));
      }
      parts.addAll(line.parts);
    }
    return new Line(parts);
  }

  public Line text(String text) {
    return then(of(new Inline.Text(text)));
  }

  public Line formula(Box formula) {
    return then(of(new Inline.Formula(formula)));
  }

  public Line then(Line more) {
    return new Line(Stream.concat(parts.stream(), more.parts.stream()).toList());
  }

  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** Roughly, in characters, for its words and formulas. */
  public int width() {
    int width = 0;
    for (Inline part : parts) {
      if (part instanceof Inline.Formula formula) {
        width += formula.box().width();
      } else if (part instanceof Inline.Text text) {
        width += text.text().length();
      }
    }
    return width;
  }
}
