package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.report.notation.Box.Kind;

/** Cuts a formula where a line may break, which neither browsers nor TeX do inside brackets. */
final class Pieces {
  /** What is no wider than this fits on a line of a phone, and stays whole. */
  private static final int WHOLE_WIDTH = 24;

  private final List<Box> pieces = new ArrayList<>();
  private final List<Box> current = new ArrayList<>();

  private Pieces() {}

  static List<Box> of(Box formula) {
    Pieces cut = new Pieces();
    cut.add(formula);
    cut.end();
    return cut.pieces;
  }

  private void add(Box box) {
    if (box instanceof Box.Row row && box.width() > WHOLE_WIDTH) {
      row.parts().forEach(this::add);
    } else if (box instanceof Box.Fenced fenced
        && box.width() > WHOLE_WIDTH
        && !(fenced.inside() instanceof Box.Grid)) {
      Kind kind = box.isTall() ? Kind.TALL_BRACKET : Kind.SIGN;
      current.add(new Box.Symbol(kind, fenced.open()));
      add(fenced.inside());
      current.add(new Box.Symbol(kind, fenced.close()));
    } else {
      if (mayBreakBefore(box)) {
        end();
      }
      current.add(box);
      if (is(box, Kind.PUNCTUATION)) {
        end();
      }
    }
  }

  /** A single letter is not left behind, and a function's arrow stays with its parameters. */
  private boolean mayBreakBefore(Box box) {
    int width = new Box.Row(current).width();
    if (is(box, Kind.INFIX)) {
      return width > 2 && !box.equals(FormSetter.MAPS_TO);
    }
    return is(box, Kind.PROSE) || (is(box, Kind.THIN_SPACE) && width > WHOLE_WIDTH / 2);
  }

  private static boolean is(Box box, Kind kind) {
    return box instanceof Box.Symbol symbol && symbol.kind() == kind;
  }

  private void end() {
    if (!current.isEmpty()) {
      pieces.add(new Box.Row(List.copyOf(current)));
      current.clear();
    }
  }
}
