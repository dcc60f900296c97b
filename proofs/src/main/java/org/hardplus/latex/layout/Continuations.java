package org.hardplus.latex.layout;

import java.util.List;
import java.util.Optional;

/**
 * Joins the parts of a chain that rows, gaps and commas have parted.
 *
 * @param sideBefore what a display that starts with a relation continues
 */
record Continuations(List<RowPart> parts, GlyphChains chains, List<Glyph> sideBefore) {
  /** Whether the part goes on with a chain, to which it is then added. */
  boolean join(int i) {
    RowPart part = parts.get(i);
    boolean newRow = part.after("\\\\");
    Optional<GlyphChain> found = newRow ? chains.main() : chains.mainOrAside(part.row());
    if (part.startsWithRelation()) {
      Optional<GlyphChain> above =
          found
              .filter(GlyphChain::isComplete)
              .flatMap(
                  latest ->
                      chains.last(
                          chain ->
                              chain.role.isEmpty()
                                  && !chain.aside
                                  && chain.opening.column() / 2 == part.column() / 2
                                  && chain.lastRow() >= part.row() - 1));
      GlyphChain chain = above.or(() -> found).orElseGet(() -> resumed(part));
      chain.add(withoutRepeat(chain, part), part.row());
      return true;
    }
    if (found.isEmpty()) {
      return false;
    }
    GlyphChain chain = found.orElseThrow();
    List<Glyph> glyphs = part.glyphs();
    if (RowPart.awaitsOperand(chain.glyphs) && !part.after(",")) {
      chain.add(withoutRepeat(chain, part), part.row());
    } else if (part.startsWithOperator() && !startsAnew(part, chain)) {
      chain.add(glyphs, part.row());
    } else if (part.after(",") && part.words().isEmpty() && !newRow && isListed(i, chain)) {
      chain.add(part.withLead(), part.row());
    } else if (part.afterSpace()
        && !Asides.isRemark(part.glyphs())
        && !Asides.isRemark(chain.glyphs)
        && isFactor(i, chain)) {
      chain.choices.add(
          Glyph.tex(glyphs)
              + " stands apart, and is read as a continuation of what stands before it.");
      chain.add(glyphs, part.row());
    } else {
      return false;
    }
    return true;
  }

  /** Some end a row with a sign, and start the next with it again. */
  private static List<Glyph> withoutRepeat(GlyphChain chain, RowPart part) {
    Glyph first = part.glyphs().get(0);
    boolean repeated =
        part.after("\\\\")
            && RowPart.awaitsOperand(chain.glyphs)
            && chain.glyphs.get(chain.glyphs.size() - 1).is(first.text());
    if (repeated && first.is("-")) {
      chain.choices.add("A minus that ends a row and starts the next is read once.");
    }
    return part.glyphs().subList(repeated ? 1 : 0, part.glyphs().size());
  }

  private GlyphChain resumed(RowPart part) {
    GlyphChain chain = chains.start(sideBefore, part);
    chain.resumed = !sideBefore.isEmpty();
    return chain;
  }

  /** A minus may also be the sign of a new left side. */
  private static boolean startsAnew(RowPart part, GlyphChain chain) {
    boolean ownRelation = part.hasRelation() && part.glyphs().get(0).is("-") && chain.isComplete();
    boolean leftOfMark = !part.indented() && part.column() > 0;
    if (ownRelation && part.afterSpace() && part.after("\\\\") && !leftOfMark) {
      chain.choices.add(
          "The row that starts with a minus is read as a continuation of the row above.");
    }
    return ownRelation && (!part.afterSpace() || !part.after("\\\\") || leftOfMark);
  }

  private boolean isListed(int i, GlyphChain chain) {
    RowPart part = parts.get(i);
    boolean opensList =
        i + 1 < parts.size()
            && parts.get(i + 1).hasRelation()
            && !parts.get(i + 1).after("\\quad")
            && !parts.get(i + 1).after("\\\\");
    boolean afterDots =
        !chain.glyphs.isEmpty() && chain.glyphs.get(chain.glyphs.size() - 1).is("\\dots");
    return !Glyph.hasRelation(chain.glyphs)
        ? !part.after("\\quad") && !Asides.isRemark(chain.glyphs)
        : !part.hasRelation()
            && !part.after("\\quad")
            && !Asides.isRemark(part.glyphs())
            && (afterDots || !opensList);
  }

  /** What has no relation of its own is a part of a side, unless it is the next left side. */
  private boolean isFactor(int i, GlyphChain chain) {
    RowPart part = parts.get(i);
    if (!Glyph.hasRelation(chain.glyphs)) {
      return !part.hasRelation()
          || part.indented() && part.after("\\\\")
          || awaitsSummand(chain.glyphs)
          || chain.lastRow() == part.row()
              && (chain.glyphs.size() <= 3
                  || Glyph.has(chain.glyphs, "\\sum")
                      && chain.glyphs.get(chain.glyphs.size() - 1).is(Glyph.Kind.SCRIPT));
    }
    boolean leftSide =
        RowPart.nextStartsWithRelation(parts, i)
            && (!part.indented()
                || !parts.get(i + 1).after("\\\\")
                || (part.after("\\\\") && !part.after("\\quad")));
    boolean opensList =
        i + 1 < parts.size() && parts.get(i + 1).after(",") && !parts.get(i + 1).glyphs().isEmpty();
    return !part.hasRelation() && !leftSide && !opensList;
  }

  private static boolean awaitsSummand(List<Glyph> glyphs) {
    return glyphs.stream()
        .filter(glyph -> !glyph.is(Glyph.Kind.SCRIPT))
        .reduce((earlier, later) -> later)
        .filter(last -> last.is("\\sum") || last.is("\\prod"))
        .isPresent();
  }
}
