package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of a display with no break in it.
 *
 * @param lead the breaks before it: ends of rows, gaps, punctuation, arrows, quantifiers and prose
 * @param column how many alignment marks stand before its first relation, or before its end
 * @param indented whether an alignment mark of its row stands before it
 */
record RowPart(List<Glyph> lead, List<Glyph> glyphs, int row, int column, boolean indented) {
  private static final Set<String> BREAKS =
      TexSigns.words("\\\\ \\quad , ; : \\forall \\exists \\implies \\iff \\impliedby");

  /** The last one may have no glyphs. */
  static List<RowPart> of(List<Glyph> display, Map<Integer, String> labels) {
    List<RowPart> parts = new ArrayList<>();
    List<Glyph> lead = new ArrayList<>();
    List<Glyph> glyphs = new ArrayList<>();
    int row = 0;
    int marks = 0;
    int column = 0;
    boolean indented = false;
    for (int i = 0; i < display.size(); i++) {
      Glyph glyph = display.get(i);
      if (glyph.is(Glyph.Kind.LABEL)) {
        labels.putIfAbsent(row, glyph.text());
        continue;
      }
      if (glyphs.isEmpty()
          && i + 1 < display.size()
          && saysNothing(glyph, display.get(i + 1), row)) {
        continue;
      }
      boolean mark = glyph.is("&");
      marks += mark ? 1 : 0;
      if (mark ? marks % 2 == 0 : breaks(display, i, glyphs)) {
        if (!glyphs.isEmpty()) {
          parts.add(new RowPart(lead, glyphs, row, column, indented));
          lead = new ArrayList<>();
          glyphs = new ArrayList<>();
        } else if (endsWords(glyph, lead, !parts.isEmpty())) {
          parts.add(new RowPart(lead, List.of(), row, column, indented));
          lead = new ArrayList<>();
        }
        lead.add(mark ? Glyph.of(Glyph.Kind.SIGN, "\\quad", glyph.place()) : glyph);
        if (glyph.is("\\\\")) {
          row++;
          marks = 0;
        }
      } else if (!mark) {
        if (isReason(glyph) && !glyphs.isEmpty() && !awaitsOperand(glyphs)) {
          parts.add(new RowPart(lead, glyphs, row, column, indented));
          lead = new ArrayList<>(List.of(Glyph.of(Glyph.Kind.SIGN, "\\quad", glyph.place())));
          glyphs = new ArrayList<>();
        }
        indented = glyphs.isEmpty() ? marks > 0 : indented;
        column = Glyph.hasRelation(glyphs) ? column : marks;
        glyphs.add(glyph);
      }
    }
    parts.add(new RowPart(lead, glyphs, row, column, indented));
    return parts;
  }

  /**
   * Words that are complete after a formula are not about what a comma or a gap parts from them.
   */
  private static boolean endsWords(Glyph gap, List<Glyph> lead, boolean begun) {
    String words = words(lead);
    return gap.is("\\\\")
        ? lead.stream().anyMatch(one -> one.is(Glyph.Kind.PROSE))
        : begun
            && !Glyph.has(lead, "\\\\")
            && !gap.is(Glyph.Kind.PROSE)
            && !gap.is(":")
            && !RowWords.awaitsMore(words)
            && RowWords.closesFormula(words);
  }

  /** A row of vertical dots stands for further steps, and a reason may stand left of the mark. */
  private static boolean saysNothing(Glyph first, Glyph next, int row) {
    return first.is("\\vdots")
        ? next.is("\\\\")
        : row > 0 && next.is("&") && Asides.isReason(first);
  }

  /** Such a remark is no factor, even with no space before it. */
  private static boolean isReason(Glyph glyph) {
    return glyph.is("()")
        && glyph.inside().stream()
            .limit(1)
            .anyMatch(
                first ->
                    first.is(Glyph.Kind.PROSE)
                        && first.text().matches("(?i)(by|due to|since|because|using)\\b.*"));
  }

  private static boolean breaks(List<Glyph> display, int i, List<Glyph> before) {
    Glyph glyph = display.get(i);
    Glyph next = display.stream().skip(i + 1).filter(one -> !one.is("&")).findFirst().orElse(glyph);
    if (glyph.is(Glyph.Kind.PROSE)) {
      boolean operand =
          before.isEmpty()
              ? (next.isRelation() || next.is(Glyph.Kind.SCRIPT) || startsSum(display, i))
                  && !isAside(glyph, i == 0)
              : awaitsOperand(before);
      return !operand && !RowWords.OPERATING.matcher(glyph.text()).matches();
    }
    // Some end a sentence that ends in a fraction with a raised dot.
    if (glyph.is("\\cdot") && i + 1 == display.size()) {
      return true;
    }
    return glyph.is(".")
        ? !next.is(Glyph.Kind.DIGIT)
        : glyph.is(Glyph.Kind.SIGN) && BREAKS.contains(glyph.text());
  }

  /** As the words of "total cost - c". */
  private static boolean startsSum(List<Glyph> display, int i) {
    return i + 1 < display.size()
        && display.get(i + 1).isOperator()
        && (i == 0 || display.get(i - 1).is("\\\\"))
        && !RowWords.introduces(words(display.subList(i, i + 1)))
        && !display.get(i).text().endsWith(":");
  }

  /**
   * Whether words before a relation give its reason. Otherwise they name its left side, as the
   * number of an equation does.
   */
  private static boolean isAside(Glyph words, boolean opensDisplay) {
    return words.text().matches("(?i)\\W*((by|due|since|using|and|so|then)\\b.*)?")
        || (!opensDisplay && words.text().matches("\\W.*") && !words.is("(ref)"));
  }

  static boolean awaitsOperand(List<Glyph> glyphs) {
    return !glyphs.isEmpty()
        && (glyphs.get(glyphs.size() - 1).isOperator()
            || glyphs.get(glyphs.size() - 1).isRelation());
  }

  boolean after(String sign) {
    return Glyph.has(lead, sign);
  }

  boolean afterArrow() {
    return lead.stream().anyMatch(glyph -> TexSigns.ARROWS.contains(glyph.text()));
  }

  /** Whether only space parts it from what went before. */
  boolean afterSpace() {
    return lead.stream().allMatch(glyph -> glyph.is("\\\\") || glyph.is("\\quad"));
  }

  List<Glyph> prose() {
    return lead.stream().filter(glyph -> glyph.is(Glyph.Kind.PROSE)).toList();
  }

  /** The prose before it, in lower case. */
  String words() {
    return words(lead);
  }

  private static String words(List<Glyph> lead) {
    return lead.stream()
        .filter(glyph -> glyph.is(Glyph.Kind.PROSE))
        .map(Glyph::text)
        .collect(Collectors.joining(" "))
        .toLowerCase(Locale.ROOT)
        .replaceAll("^[\\s,.;]+|[\\s,:]+$", "");
  }

  /** Whether words stand right before it, with no gap and no colon. */
  boolean touchesWords() {
    return !indented
        && !lead.isEmpty()
        && lead.get(lead.size() - 1).is(Glyph.Kind.PROSE)
        && !lead.get(lead.size() - 1).text().endsWith(":");
  }

  /** Whether a comma or "and" puts it beside what went before. */
  boolean isListed() {
    return !after("\\\\")
        && !afterArrow()
        && (words().equals("and") || words().isEmpty() && after(","));
  }

  static boolean nextStartsWithRelation(List<RowPart> parts, int i) {
    return i + 1 < parts.size()
        && parts.get(i + 1).startsWithRelation()
        && !parts.get(i + 1).afterArrow();
  }

  boolean hasRelation() {
    return Glyph.hasRelation(glyphs);
  }

  boolean startsWithRelation() {
    return !glyphs.isEmpty() && glyphs.get(0).isRelation();
  }

  boolean startsWithOperator() {
    return !glyphs.isEmpty() && glyphs.get(0).isOperator();
  }

  List<Glyph> withLead() {
    return Stream.concat(
            lead.stream().filter(glyph -> !glyph.is("\\\\") && !glyph.is("\\quad")),
            glyphs.stream())
        .toList();
  }
}
