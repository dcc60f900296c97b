package org.hardplus.latex.math;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.latex.layout.Glyph;

/** The letters that a formula has outside the reach of every sum or maximum that may bind them. */
final class FreeLetters {
  private FreeLetters() {}

  static Set<String> of(List<Glyph> formula) {
    Set<String> free = new HashSet<>();
    collect(formula, Set.of(), free);
    return free;
  }

  private static void collect(List<Glyph> glyphs, Set<String> outer, Set<String> free) {
    Set<String> bound = new HashSet<>(outer);
    for (int i = 0; i < glyphs.size(); i++) {
      Glyph glyph = glyphs.get(i);
      if (glyph.is("+") || glyph.is("-") || glyph.isRelation()) {
        bound.retainAll(outer);
      } else if (glyph.is(Glyph.Kind.LETTER) && !bound.contains(glyph.text())) {
        free.add(glyph.text());
      } else if (glyph.is("_") && i > 0 && binds(glyphs.get(i - 1))) {
        bound.addAll(Spelled.letters(Glyph.split(glyph.inside(), "=").get(0)));
      }
      glyph.parts().forEach(part -> collect(part, bound, free));
    }
  }

  private static boolean binds(Glyph glyph) {
    return MathParser.isBig(glyph) || glyph.text().matches("max|min|sup|inf");
  }
}
