package org.hardplus.latex.math;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hardplus.latex.layout.Glyph;

/**
 * Where the formulas nearby let a symbol range over more than its use suggests. A step that was
 * proved for the narrower range would pass wrongly. The first formula that tells decides.
 */
final class StatedRanges {
  private static final Pattern CONTINUUM =
      Pattern.compile("\\\\mathbb\\{R\\}(_.*|\\^\\{\\+\\})?|[(\\[]0, (1|\\+? ?\\\\infty)[)\\]]");
  private static final Pattern OTHER_FIELD = Pattern.compile("\\\\mathbb\\{(C\\}.*|F\\}_.*)");

  private final Map<String, Boolean> continuous = new HashMap<>();

  /** The set in which each symbol is said to lie, as TeX. */
  private final Map<String, String> sets = new HashMap<>();

  StatedRanges(List<List<Glyph>> formulas) {
    for (List<Glyph> formula : formulas) {
      Glyph.all(formula).filter(glyph -> glyph.is(Glyph.Kind.SCRIPT)).forEach(this::noteCount);
      noteMembers(formula);
    }
  }

  private void noteCount(Glyph script) {
    if (script.inside().size() > 2 && script.inside().get(1).text().matches("[-+=]")) {
      continuous.putIfAbsent(Spelled.spell(script.inside().subList(0, 1)), false);
    }
  }

  private void noteMembers(List<Glyph> formula) {
    List<List<Glyph>> sides = Glyph.split(formula, "\\in");
    if (sides.size() != 2) {
      return;
    }
    String set = Glyph.tex(sides.get(1));
    for (List<Glyph> member : Glyph.split(sides.get(0), ",")) {
      Spelled.at(member, 0)
          .filter(symbol -> symbol.end() == member.size())
          .ifPresent(
              symbol -> {
                sets.putIfAbsent(symbol.name(), set);
                if (member.size() == 1) {
                  continuous.putIfAbsent(symbol.name(), CONTINUUM.matcher(set).matches());
                }
              });
    }
  }

  /** As the t of "t in [0, 1]", which is no index even where it is a subscript. */
  boolean isContinuous(String name) {
    return continuous.getOrDefault(name, false);
  }

  /** The complex numbers or a finite field, if the symbol lies there. */
  Optional<String> otherField(String name) {
    return Optional.ofNullable(sets.get(name)).filter(set -> OTHER_FIELD.matcher(set).matches());
  }
}
