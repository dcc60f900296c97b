package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Relations that share sides, or a clause. */
final class GlyphChain {
  final List<Glyph> glyphs = new ArrayList<>();
  final List<Integer> rows = new ArrayList<>();
  final List<Link.Proviso> provisos = new ArrayList<>();
  final List<String> choices = new ArrayList<>();
  Optional<Link.Role> role = Optional.empty();
  final RowPart opening;
  boolean aside;
  boolean supposed;
  boolean resumed;

  GlyphChain(RowPart opening) {
    this.opening = opening;
  }

  void add(List<Glyph> more, int row) {
    glyphs.addAll(more);
    more.forEach(glyph -> rows.add(row));
  }

  boolean isComplete() {
    return Glyph.hasRelation(glyphs) && !RowPart.awaitsOperand(glyphs);
  }

  int lastRow() {
    return rows.isEmpty() ? -1 : rows.get(rows.size() - 1);
  }
}
