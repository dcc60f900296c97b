package org.hardplus.latex.math;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.latex.layout.Glyph;

/**
 * What a quantifier within brackets binds, and what it says of that.
 *
 * @param some whether it is "there exists", and not "for all"
 */
record Quantification(boolean some, List<Glyph> variables, List<Glyph> body) {
  private static final String FOR_SOME = ",? ?for some";
  private static final String FOR_ALL = ",? ?for (all|every|each)";

  /** As in "a_t > 1 for some t < n". With more after the range, its reach would not be clear. */
  static Optional<Quantification> trailing(List<Glyph> formula) {
    List<List<Glyph>> halves = Glyph.split(formula, Quantification::isQuantifier);
    if (halves.size() != 2 || !Glyph.hasRelation(halves.get(0))) {
      return Optional.empty();
    }
    List<Glyph> body = halves.get(0);
    List<Glyph> range = halves.get(1);
    Glyph quantifier = formula.get(body.size());
    boolean goesOn =
        RelationReader.conjuncts(range).size() != 1
            || range.stream().filter(Glyph::isRelation).count() > 1
                && !range.get(0).is(Glyph.Kind.DIGIT)
            || range.stream()
                .anyMatch(
                    glyph ->
                        glyph.text().matches(":|or|s\\.t\\.|such that|\\\\(c[ua]p|vee|wedge)"));
    return goesOn
        ? Optional.empty()
        : Optional.of(
            new Quantification(
                quantifier.is("\\exists") || RelationReader.says(quantifier, FOR_SOME),
                range,
                body.subList(0, body.size() - (body.get(body.size() - 1).is(",") ? 1 : 0))));
  }

  /** Whether the first of these alternatives or conjuncts binds a letter that a later one has. */
  static boolean spans(List<List<Glyph>> operands) {
    List<Glyph> first = operands.get(0);
    return opens(first)
        && Glyph.all(first)
            .filter(glyph -> glyph.is(Glyph.Kind.LETTER))
            .limit(1)
            .anyMatch(
                variable ->
                    operands.stream()
                        .skip(1)
                        .anyMatch(
                            later ->
                                !opens(later) && Spelled.letters(later).contains(variable.text())));
  }

  private static boolean opens(List<Glyph> formula) {
    return !formula.isEmpty() && formula.get(0).text().matches("\\\\(exists|forall|bigc[ua]p)");
  }

  private static boolean isQuantifier(Glyph glyph) {
    return glyph.is("\\exists")
        || glyph.is("\\forall")
        || RelationReader.says(glyph, FOR_SOME + "|" + FOR_ALL);
  }

  /** That of a formula which starts with its quantifier. */
  static Quantification leading(List<Glyph> formula) {
    return IntStream.range(0, formula.size())
        .filter(
            i ->
                formula.get(i).is(":") || RelationReader.says(formula.get(i), "s\\.t\\.|such that"))
        .mapToObj(mark -> parted(formula, mark, mark + 1))
        .findFirst()
        .orElseGet(() -> unmarked(formula));
  }

  private static Quantification parted(List<Glyph> formula, int end, int body) {
    return new Quantification(
        formula.get(0).is("\\exists"),
        formula.subList(1, end),
        formula.subList(Math.min(body, formula.size()), formula.size()));
  }

  /** With no colon, the list goes on for as long as a comma is followed by another variable. */
  private static Quantification unmarked(List<Glyph> formula) {
    int end = nextComma(formula, 0);
    while (end + 2 < formula.size() && isVariable(formula, end + 1)) {
      Glyph next = formula.get(end + 2);
      int comma = nextComma(formula, end + 1);
      if (comma < formula.size() && (next.is(",") || next.isRelation())) {
        end = comma;
      } else if (next.isOperator() || next.isRelation() || next.is(Glyph.Kind.SCRIPT)) {
        break;
      } else {
        return parted(formula, end + 2, end + 2);
      }
    }
    return parted(formula, end, end + 1);
  }

  private static int nextComma(List<Glyph> formula, int from) {
    return from + Glyph.split(formula.subList(from, formula.size()), ",").get(0).size();
  }

  /** A new letter that is an index further on, or that shares a set with the letter before it. */
  private static boolean isVariable(List<Glyph> formula, int at) {
    Glyph letter = formula.get(at);
    List<Glyph> rest = formula.subList(at + 1, formula.size());
    boolean isIndex =
        Lexicon.isNamedLikeIndex(letter.text())
            && Glyph.all(rest)
                .anyMatch(
                    part -> part.is("_") && Spelled.letters(part.inside()).contains(letter.text()));
    boolean sharesSet =
        !Glyph.hasRelation(formula.subList(0, at))
            && (rest.get(0).is("\\in") || rest.get(0).is(","));
    return letter.is(Glyph.Kind.LETTER)
        && !Glyph.has(formula.subList(0, at), letter.text())
        && (isIndex || sharesSet);
  }
}
