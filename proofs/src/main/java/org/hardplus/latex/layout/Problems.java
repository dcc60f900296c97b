package org.hardplus.latex.layout;

import java.util.List;

/** Finds where the constraints of a problem of optimisation start, since they are no steps. */
final class Problems {
  private static final String OPTIMISING = "(?i)\\W*((arg)?(min|max)(imi[sz]e)?|find)\\b.*";

  private Problems() {}

  static boolean startsConstraints(List<RowPart> parts, int i) {
    RowPart part = parts.get(i);
    return part.words().matches("(.* )?(subject to|s\\.? ?t)\\b.*")
        ? parts.subList(0, i).stream().anyMatch(Problems::optimises)
        : i == 1 && isLoneObjective(parts.get(0)) && isRowOfItsOwn(part);
  }

  static boolean isOptimising(String words) {
    return words.matches(OPTIMISING);
  }

  static boolean mayBePosed(List<Glyph> display) {
    return Glyph.all(display).anyMatch(glyph -> isOptimising(glyph.text()));
  }

  private static boolean isLoneObjective(RowPart part) {
    return optimises(part) && !part.hasRelation() && !RowPart.awaitsOperand(part.glyphs());
  }

  /** As opposed to the rest of a long left side. */
  private static boolean isRowOfItsOwn(RowPart part) {
    return part.after("\\\\")
        && !part.after("\\quad")
        && !part.indented()
        && part.hasRelation()
        && !part.startsWithRelation()
        && !part.startsWithOperator();
  }

  /** Whether its last side starts as a problem does, and not as the larger of two terms. */
  private static boolean optimises(RowPart part) {
    List<List<Glyph>> sides = Glyph.split(part.glyphs(), Glyph::isRelation);
    List<Glyph> side = sides.get(sides.size() - 1);
    boolean ofList =
        side.size() == 2
            && side.get(1).is(Glyph.Kind.FENCE)
            && !side.get(1).is("⟨⟩")
            && Glyph.has(side.get(1).inside(), ",");
    return isOptimising(part.words())
        || (!ofList
            && Glyph.all(side.stream().limit(1).toList())
                .anyMatch(glyph -> isOptimising(glyph.text())));
  }
}
