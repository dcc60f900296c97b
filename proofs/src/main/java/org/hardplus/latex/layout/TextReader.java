package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.tex.TexToken;

/**
 * Reads text within a formula, which may be a name, a sign, a number or prose.
 *
 * @param math reads tokens as a formula
 */
record TextReader(Function<List<TexToken>, List<Glyph>> math, SourceLine place) {
  /** Any other command shows something, as \alpha does. */
  private static final Pattern STYLE =
      Pattern.compile(
          "[{}]|\\\\(bf|it|rm|sf|tt|sc|sl|em|[hH]uge|LARGE|[a-z]{2}(series|shape|family)|math(rm|it|sf|tt))");

  /** Some set signs as text to save space, as in x_{t\text{-}1}. But 0-1 is a name. */
  private static final Pattern ARITHMETIC =
      Pattern.compile("(?!.*(- ?-|\\d-\\d))( ?([-+=/]|\\d+(\\.\\d+)?))++");

  /** Words after which a formula is a part of the display, and not of a remark. */
  private static final Pattern LEADS_TO_FORMULA =
      Pattern.compile(
          "(?is)([\\s,(]*((if|for|when|whenever|where|provided)\\b|\\$)"
              + "|[\\s,]*(and|so|then|hence|thus|therefore)( that)?[\\s,]*\\$).*");

  /**
   * The glyphs of the argument of this font.
   *
   * @param besideWord whether a name touches it, so that a minus may be a hyphen
   */
  List<Glyph> read(String font, List<TexToken> written, boolean besideWord) {
    List<TexToken> inner = written.stream().dropWhile(TextReader::isIgnoredWord).toList();
    List<TexToken> visible = inner.stream().filter(token -> !isStyle(token)).toList();
    String whole = TokenCursor.written(visible);
    String bare = words(visible);
    if (whole.matches("[A-Za-z]") && font.equals("\\textbf")) {
      return Fonts.set("\\mathbf", math.apply(inner));
    } else if (ARITHMETIC.matcher(bare).matches() && !(besideWord && bare.startsWith("-"))
        || TexSigns.GREEK.contains(bare)) {
      return math.apply(visible);
    } else if (whole.matches("[A-Za-z][A-Za-z0-9-]*") && !RowWords.CONNECTIVES.contains(whole)
        || TexSigns.FAMILIAR.contains(bare)) {
      return List.of(Glyph.of(Glyph.Kind.WORD, bare, place));
    }
    String dollars = whole.replaceAll("\\\\[()]", "\\$");
    return LEADS_TO_FORMULA.matcher(dollars).matches() ? mixed(inner) : prose(inner);
  }

  private static boolean isStyle(TexToken token) {
    return STYLE.matcher(token.text()).matches()
        || TexSigns.TEXTS.contains(token.text())
        || isIgnoredWord(token);
  }

  private static boolean isIgnoredWord(TexToken token) {
    return token.text().length() > 2 && TexSigns.IGNORED.contains(token.text());
  }

  private static String words(List<TexToken> tokens) {
    return TokenCursor.written(tokens).replaceAll("(\\\\[ ,;]|\\\\q?quad|[~\\s])++", " ").strip();
  }

  private List<Glyph> prose(List<TexToken> tokens) {
    String words = words(tokens);
    return words.isEmpty() ? List.of() : List.of(RowWords.glyph(words, place));
  }

  /** Its formulas are read as those around it are. */
  private List<Glyph> mixed(List<TexToken> tokens) {
    List<Glyph> glyphs = new ArrayList<>();
    int start = 0;
    boolean formula = false;
    for (int i = 0; i <= tokens.size(); i++) {
      if (i == tokens.size() || tokens.get(i).text().matches("\\$|\\\\[()]")) {
        List<TexToken> part = tokens.subList(start, i);
        glyphs.addAll(formula ? math.apply(part) : prose(part));
        formula = !formula;
        start = i + 1;
      }
    }
    return glyphs;
  }
}
