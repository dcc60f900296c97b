package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The chains and clauses of a display so far, in their order. */
final class GlyphChains {
  final List<GlyphChain> all = new ArrayList<>();

  Optional<GlyphChain> last(Predicate<GlyphChain> wanted) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (wanted.test(all.get(i))) {
        return Optional.of(all.get(i));
      }
    }
    return Optional.empty();
  }

  GlyphChain latest() {
    return all.get(all.size() - 1);
  }

  Optional<GlyphChain> latestIfClause() {
    return last(chain -> true).filter(chain -> chain.role.isPresent());
  }

  Optional<GlyphChain> main() {
    return last(chain -> chain.role.isEmpty() && !chain.aside);
  }

  /** What follows "since" counts only on its own row. */
  Optional<GlyphChain> mainOrAside(int row) {
    return last(chain -> chain.role.isEmpty() && (!chain.aside || chain.lastRow() == row));
  }

  GlyphChain start(List<Glyph> glyphs, RowPart part) {
    GlyphChain chain = new GlyphChain(part);
    chain.add(glyphs, part.row());
    all.add(chain);
    return chain;
  }

  GlyphChain start(RowPart part) {
    return start(part.glyphs(), part);
  }

  void clause(Link.Role role, List<Glyph> glyphs, RowPart part) {
    start(glyphs, part).role = Optional.of(role);
  }
}
