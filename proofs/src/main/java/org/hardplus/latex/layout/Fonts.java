package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.tex.SourceLine;

/** Puts a font or an accent on each symbol that it covers, and leaves the scripts outside. */
final class Fonts {
  private Fonts() {}

  static List<Glyph> set(String font, List<Glyph> glyphs) {
    List<Glyph> set = new ArrayList<>();
    for (int i = 0; i < glyphs.size(); ) {
      Glyph first = glyphs.get(i);
      int end = i;
      while (end < glyphs.size()
          && (isLatin(glyphs.get(end)) || (end > i && continuesWord(font, glyphs, end)))) {
        end++;
      }
      String word = glyphs.subList(i, end).stream().map(Glyph::text).collect(Collectors.joining());
      boolean upright =
          TexSigns.UPRIGHT.contains(font) && (word.length() > 1 || !font.equals("\\mathit"));
      if (word.equalsIgnoreCase("subjectto")) {
        set.add(Glyph.of(Glyph.Kind.PROSE, "subject to", first.place()));
        i = end;
      } else if (end > i && (upright || TexSigns.FAMILIAR.contains(word) || word.length() > 3)) {
        set.add(Glyph.of(Glyph.Kind.WORD, word, first.place()));
        i = end;
      } else {
        set.add(TexSigns.FONTS.contains(font) ? in(font, first) : first);
        i++;
      }
    }
    return set;
  }

  private static boolean continuesWord(String font, List<Glyph> glyphs, int i) {
    return font.equals("\\operatorname")
        && (glyphs.get(i).is("-") || glyphs.get(i).is(Glyph.Kind.DIGIT));
  }

  private static boolean isLatin(Glyph glyph) {
    return glyph.is(Glyph.Kind.LETTER) && glyph.text().length() == 1 || glyph.is(Glyph.Kind.WORD);
  }

  /** The font goes inside any accent, so that both orders give one name. */
  private static Glyph in(String font, Glyph glyph) {
    if (TexSigns.ACCENTS.contains(glyph.text()) && glyph.is(Glyph.Kind.COMMAND)) {
      return Glyph.around(
          Glyph.Kind.COMMAND, glyph.text(), set(font, glyph.inside()), glyph.place());
    }
    // There is no upright calligraphic letter, so in TeX the inner font wins.
    boolean symbol =
        glyph.is(Glyph.Kind.LETTER)
            || (glyph.is(Glyph.Kind.WORD) && !font.equals("\\mathcal"))
            || glyph.is("1")
            || (TexSigns.FONTS.contains(glyph.text()) && !glyph.is(font));
    return symbol ? Glyph.around(Glyph.Kind.COMMAND, font, List.of(glyph), glyph.place()) : glyph;
  }

  private static boolean isUpperIndex(String accent, Glyph script) {
    return script.is("^")
        && accent.matches("\\\\(hat|tilde)")
        && Glyph.tex(script.inside()).matches("\\(?t( [-+] 1)?\\)?|\\([a-z]\\)");
  }

  static List<Glyph> accented(String accent, List<Glyph> glyphs, SourceLine place) {
    // The mean of a square is not the square of the mean, so only indices move out.
    boolean oneSymbol =
        !glyphs.isEmpty()
            && glyphs.stream()
                .skip(1)
                .allMatch(glyph -> glyph.is("_") || isUpperIndex(accent, glyph));
    int covered = oneSymbol ? 1 : glyphs.size();
    Glyph accented = Glyph.around(Glyph.Kind.COMMAND, accent, glyphs.subList(0, covered), place);
    return Stream.concat(Stream.of(accented), glyphs.stream().skip(covered)).toList();
  }
}
