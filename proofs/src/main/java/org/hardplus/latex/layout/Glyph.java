package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.latex.tex.SourceLine;

/**
 * One thing that a formula shows, in a standard spelling.
 *
 * @param text TeX for a letter, a sign or a command; the letters of a word; the two brackets of a
 *     fence
 * @param parts the arguments of a command, what a fence or a script holds, or the rows of a table
 */
public record Glyph(Kind kind, String text, List<List<Glyph>> parts, SourceLine place) {
  /**
   * A word is upright and may be a name, as prose cannot. A group is braces that carry a script.
   */
  public enum Kind {
    LETTER,
    DIGIT,
    SIGN,
    WORD,
    PROSE,
    COMMAND,
    FENCE,
    SCRIPT,
    GROUP,
    TABLE,
    LABEL
  }

  private static final Map<Character, String> BRACKETS =
      Map.of(
          '{',
          "\\{",
          '}',
          "\\}",
          '‖',
          "\\|",
          '⟨',
          "\\langle ",
          '⟩',
          "\\rangle ",
          '⌊',
          "\\lfloor ",
          '⌋',
          "\\rfloor ",
          '⌈',
          "\\lceil ",
          '⌉',
          "\\rceil ");

  public static Glyph of(Kind kind, String text, SourceLine place) {
    return new Glyph(kind, text, List.of(), place);
  }

  public static Glyph around(Kind kind, String text, List<Glyph> inside, SourceLine place) {
    return new Glyph(kind, text, List.of(inside), place);
  }

  public boolean is(Kind wanted) {
    return kind == wanted;
  }

  /** Whether it is this sign, command, fence or script. */
  public boolean is(String wanted) {
    return text.equals(wanted) && kind != Kind.PROSE && kind != Kind.LABEL;
  }

  public boolean isRelation() {
    return kind == Kind.SIGN && TexSigns.RELATIONS.contains(text);
  }

  public boolean isOperator() {
    return kind == Kind.SIGN && TexSigns.OPERATORS.contains(text);
  }

  public List<Glyph> inside() {
    return parts.get(0);
  }

  /** They and all that they hold. */
  public static Stream<Glyph> all(List<Glyph> glyphs) {
    Stream.Builder<Glyph> all = Stream.builder();
    collect(glyphs, all);
    return all.build();
  }

  private static void collect(List<Glyph> glyphs, Stream.Builder<Glyph> all) {
    for (Glyph glyph : glyphs) {
      all.add(glyph);
      glyph.parts.forEach(part -> collect(part, all));
    }
  }

  public static boolean has(List<Glyph> glyphs, String sign) {
    return glyphs.stream().anyMatch(glyph -> glyph.is(sign));
  }

  public static boolean hasRelation(List<Glyph> glyphs) {
    return glyphs.stream().anyMatch(Glyph::isRelation);
  }

  /** What stands between the separators, be it empty. */
  public static List<List<Glyph>> split(List<Glyph> glyphs, Predicate<Glyph> separates) {
    List<List<Glyph>> items = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= glyphs.size(); i++) {
      if (i == glyphs.size() || separates.test(glyphs.get(i))) {
        items.add(glyphs.subList(start, i));
        start = i + 1;
      }
    }
    return items;
  }

  public static List<List<Glyph>> split(List<Glyph> glyphs, String sign) {
    return split(glyphs, glyph -> glyph.is(sign));
  }

  public static String tex(List<Glyph> glyphs) {
    return tex(glyphs, UnaryOperator.identity());
  }

  /** With each letter spelled by the function. */
  public static String tex(List<Glyph> glyphs, UnaryOperator<String> letters) {
    StringBuilder tex = new StringBuilder();
    boolean afterCommand = false;
    for (Glyph glyph : glyphs) {
      String next = glyph.tex(letters);
      boolean spaced = glyph.isRelation() || glyph.isOperator();
      boolean parted =
          spaced || (afterCommand && !next.isEmpty() && Character.isLetter(next.charAt(0)));
      tex.append(parted && !tex.isEmpty() ? " " : "")
          .append(next)
          .append(spaced || glyph.is(",") ? " " : "");
      afterCommand = !spaced && glyph.parts.isEmpty() && glyph.text.startsWith("\\");
    }
    return tex.toString().strip();
  }

  public String tex() {
    return tex(UnaryOperator.identity());
  }

  private String tex(UnaryOperator<String> letters) {
    List<String> inner = parts.stream().map(part -> tex(part, letters)).toList();
    return switch (kind) {
      case LETTER -> letters.apply(text);
      case DIGIT -> text;
      case SIGN -> TexSigns.shown(text);
      case WORD -> "\\operatorname{" + text + "}";
      case PROSE -> "\\text{ " + text + " }";
      case LABEL -> "";
      case FENCE -> bracket(text.charAt(0)) + inner.get(0) + bracket(text.charAt(1));
      case GROUP -> "{" + inner.get(0) + "}";
      case TABLE -> "\\begin{" + text + "}" + String.join(" \\\\ ", inner) + "\\end{" + text + "}";
      case SCRIPT, COMMAND ->
          is("\\sqrt") && inner.size() == 2
              ? "\\sqrt[" + inner.get(1) + "]{" + inner.get(0) + "}"
              : text + "{" + String.join("}{", inner) + "}";
    };
  }

  static String bracket(char bracket) {
    return BRACKETS.getOrDefault(bracket, String.valueOf(bracket));
  }
}
