package org.hardplus.report.notation;

import java.util.List;

/** The layout of a formula, from which both MathML and TeX are written. */
public sealed interface Box {
  Box EMPTY = new Row(List.of());

  /** Roughly, in characters. */
  int width();

  /** Whether brackets around this must be higher than a line. */
  boolean isTall();

  static Box row(Box... parts) {
    return new Row(List.of(parts));
  }

  static Box infix(String symbol) {
    return new Symbol(Kind.INFIX, symbol);
  }

  static Box prose(String words) {
    return new Symbol(Kind.PROSE, words);
  }

  /** How a symbol is set. A line may break before an infix or prose, and after punctuation. */
  enum Kind {
    LETTER,
    WORD,
    NUMBER,
    INFIX,
    SIGN,
    PUNCTUATION,
    PROSE,
    THIN_SPACE,
    TALL_BRACKET
  }

  /** A name, a number or an operator. */
  record Symbol(Kind kind, String text) implements Box {
    @Override
    public int width() {
      return text.length() + (kind == Kind.INFIX || kind == Kind.PROSE ? 1 : 0);
    }

    @Override
    public boolean isTall() {
      return kind == Kind.TALL_BRACKET;
    }
  }

  /** Boxes side by side. */
  record Row(List<Box> parts) implements Box {
    @Override
    public int width() {
      int width = 0;
      for (Box part : parts) {
        width += part.width();
      }
      return width;
    }

    @Override
    public boolean isTall() {
      return parts.stream().anyMatch(Box::isTall);
    }
  }

  /** One box over another. */
  record Fraction(Box top, Box bottom) implements Box {
    @Override
    public int width() {
      return Math.max(top.width(), bottom.width());
    }

    @Override
    public boolean isTall() {
      return true;
    }
  }

  /** One box over another, with no line and in brackets. */
  record Binomial(Box top, Box bottom) implements Box {
    @Override
    public int width() {
      return new Fraction(top, bottom).width() + 2;
    }

    @Override
    public boolean isTall() {
      return true;
    }
  }

  /** A base with a subscript or a superscript; the one that is missing is {@link #EMPTY}. */
  record Scripts(Box base, Box below, Box above) implements Box {
    @Override
    public int width() {
      return base.width() + Math.max(below.width(), above.width()) * 3 / 4;
    }

    @Override
    public boolean isTall() {
      return base.isTall();
    }
  }

  /** The sign of a sum or a product with its limits, or a word such as sup with its domain. */
  record Limits(String sign, Box below, Box above) implements Box {
    @Override
    public int width() {
      return Math.max(3, Math.max(below.width(), above.width()) * 3 / 4);
    }

    @Override
    public boolean isTall() {
      return true;
    }
  }

  /** A letter with an accent, a font or a raised star, by the name of TeX's command for it. */
  record Marked(String command, Box base) implements Box {
    @Override
    public int width() {
      return base.width();
    }

    @Override
    public boolean isTall() {
      return false;
    }
  }

  /** A square root. */
  record Root(Box inside) implements Box {
    @Override
    public int width() {
      return inside.width() + 2;
    }

    @Override
    public boolean isTall() {
      return inside.isTall();
    }
  }

  /** A box between brackets. One of them may be "". */
  record Fenced(String open, Box inside, String close) implements Box {
    @Override
    public int width() {
      return inside.width() + 2;
    }

    @Override
    public boolean isTall() {
      return inside.isTall();
    }
  }

  /** Rows of cells, for cases and tables. */
  record Grid(List<List<Box>> rows) implements Box {
    @Override
    public int width() {
      return rows.stream().mapToInt(cells -> new Row(cells).width() + 2).max().orElse(0);
    }

    @Override
    public boolean isTall() {
      return true;
    }
  }
}
