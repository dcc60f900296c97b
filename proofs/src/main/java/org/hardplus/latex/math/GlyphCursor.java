package org.hardplus.latex.math;

import java.util.List;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.tex.SourceLine;

/** A position in a list of glyphs. */
final class GlyphCursor {
  private static final Glyph END = Glyph.of(Glyph.Kind.SIGN, "", new SourceLine("", 0));
  private final List<Glyph> glyphs;
  private int position;

  GlyphCursor(List<Glyph> glyphs) {
    this.glyphs = glyphs;
  }

  List<Glyph> glyphs() {
    return glyphs;
  }

  int position() {
    return position;
  }

  void moveTo(int wanted) {
    position = wanted;
  }

  boolean atEnd() {
    return position >= glyphs.size();
  }

  Glyph peek() {
    return peek(0);
  }

  Glyph peek(int distance) {
    return position + distance < glyphs.size() ? glyphs.get(position + distance) : END;
  }

  Glyph next() {
    Glyph next = peek();
    position = Math.min(position + 1, glyphs.size());
    return next;
  }

  boolean accept(String sign) {
    boolean comes = peek().is(sign);
    position += comes ? 1 : 0;
    return comes;
  }

  List<Glyph> since(int start) {
    return glyphs.subList(start, position);
  }

  /** Whether no further factor comes. */
  boolean atEndOfTerm() {
    return atEnd() || peek().is("+") || peek().is("-");
  }

  /** Skips to the next sign that adds or subtracts, and gives what it skipped. */
  List<Glyph> restOfTerm() {
    int start = position;
    while (!atEndOfTerm()
        || (!atEnd() && (position == start || glyphs.get(position - 1).isOperator()))) {
      position++;
    }
    return since(start);
  }

  /** The subscript and the superscript that come next, in either order. */
  Scripts scripts() {
    List<Glyph> lower = peek().is("_") ? next().inside() : List.of();
    List<Glyph> upper = peek().is("^") ? next().inside() : List.of();
    return new Scripts(lower.isEmpty() && peek().is("_") ? next().inside() : lower, upper);
  }

  record Scripts(List<Glyph> lower, List<Glyph> upper) {}
}
