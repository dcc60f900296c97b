package org.hardplus.latex.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells by their shape the remarks and bounds that stand beside a formula. */
final class Asides {
  private static final Pattern NAME =
      Pattern.compile("(?=.{5})[A-Za-z][a-z]*[aeiou][a-z][A-Za-z' ]*");

  private Asides() {}

  /** Words alone, or brackets around words, a relation or the name of an equation. */
  static boolean isRemark(List<Glyph> glyphs) {
    if (glyphs.size() == 1 && (glyphs.get(0).is("()") || glyphs.get(0).is("[]"))) {
      List<Glyph> inside = glyphs.get(0).inside();
      if (!inside.isEmpty() && inside.get(0).text().matches("mod(ulo)?")) {
        return false;
      }
      return Glyph.hasRelation(inside)
          || Glyph.has(inside, "\\forall")
          || inside.stream().anyMatch(glyph -> glyph.is(Glyph.Kind.PROSE))
          || Glyph.tex(inside).matches("[a-zA-Z]|[ivx]+|[\\d.]+|\\*+|\\\\dagger")
          || isNamedReason(glyphs.get(0))
          || isRemark(inside);
    }
    return glyphs.stream()
        .allMatch(glyph -> glyph.is(Glyph.Kind.WORD) || glyph.is("\\square") || glyph.is("\\Box"));
  }

  /** Brackets that cannot be a left side, since they hold a relation, words or a name. */
  static boolean isReason(Glyph glyph) {
    return isNamedReason(glyph)
        || glyph.is("()")
            && glyph.inside().stream()
                .anyMatch(one -> one.isRelation() || one.is(Glyph.Kind.PROSE));
  }

  /** As "(Hoeffding)", although it is set as a formula. */
  private static boolean isNamedReason(Glyph glyph) {
    return glyph.is("()") && NAME.matcher(Glyph.tex(glyph.inside())).matches();
  }

  /** As "i = 1, ..., n" and "i = 1, 2, 3" do, of which the first item is given apart. */
  static boolean listsValues(List<Glyph> first, List<Glyph> whole) {
    return (Glyph.has(whole, "\\dots")
            || (Glyph.tex(first).matches("[^=]*= +(- )?\\d")
                && whole.size() > first.size()
                && whole.stream()
                    .skip(2)
                    .allMatch(glyph -> glyph.is(Glyph.Kind.DIGIT) || glyph.is("-"))))
        && whole.size() > 1
        && whole.get(1).is("=")
        && !Glyph.has(first, "\\dots");
  }

  /** A letter with its scripts and marks. */
  static boolean isSymbol(List<Glyph> side) {
    return !side.isEmpty()
        && !side.get(0).is(Glyph.Kind.DIGIT)
        && !side.get(0).is(Glyph.Kind.FENCE)
        && side.stream().skip(1).allMatch(glyph -> glyph.is(Glyph.Kind.SCRIPT) || glyph.is("'"))
        && !Glyph.tex(side).matches(".*\\^\\{\\d\\}");
  }

  /** Whether it says that some letters lie in a set. */
  static boolean isMembership(List<Glyph> glyphs) {
    return Glyph.has(glyphs, "\\in")
        && glyphs.stream()
            .takeWhile(glyph -> !glyph.is("\\in"))
            .allMatch(glyph -> glyph.is(Glyph.Kind.LETTER));
  }

  /** The lone letter that an inequality with short sides bounds. */
  static Optional<String> bounded(List<Glyph> glyphs) {
    List<List<Glyph>> sides = Glyph.split(glyphs, Glyph::isRelation);
    List<Glyph> subject = sides.get(sides.size() == 3 ? 1 : 0);
    boolean bounds =
        sides.size() > 1
            && !Glyph.has(glyphs, "=")
            && !Glyph.has(glyphs, ":=")
            && sides.stream().allMatch(side -> side.size() <= 3);
    return bounds && subject.size() == 1 && subject.get(0).is(Glyph.Kind.LETTER)
        ? Optional.of(subject.get(0).text())
        : Optional.empty();
  }
}
