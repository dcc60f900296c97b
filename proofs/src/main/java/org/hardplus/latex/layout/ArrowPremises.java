package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes what stands before an arrow a condition of what stands after it. */
record ArrowPremises(List<RowPart> parts, GlyphChains chains, boolean exact) {
  /** In one row, the arrow is what is claimed, and the relation before it is not. */
  void startConclusion(RowPart part) {
    Optional<GlyphChain> before = chains.mainOrAside(part.row());
    boolean inRow = before.filter(one -> one.lastRow() == part.row()).isPresent();
    GlyphChain chain = chains.start(part);
    if (before.isEmpty() || !inRow && (exact || !before.get().isComplete())) {
      return;
    }
    GlyphChain last = before.get();
    chain.aside = last.aside;
    Link.Role role =
        part.after("\\impliedby") || !last.isComplete()
            ? Link.Role.UNCLEAR
            : part.after("\\iff") && inRow ? Link.Role.EQUIVALENT : Link.Role.IF;
    for (GlyphChain premise :
        inRow && role == Link.Role.IF && hasOneArrow(part) ? listedUpTo(last) : List.of(last)) {
      premise.supposed |=
          inRow
              && premise.provisos.isEmpty()
              && premise.glyphs.stream().filter(Glyph::isRelation).count() == 1;
      chain.provisos.add(new Link.Proviso(role, premise.glyphs));
    }
    if (role == Link.Role.IF) {
      last.provisos.stream()
          .filter(one -> one.role() == role)
          .limit(4)
          .forEach(chain.provisos::add);
    }
  }

  /** In "A implies B and C", A is a condition of C too. */
  void startStatement(RowPart part) {
    List<Link.Proviso> inherited =
        chains
            .last(before -> before.role.isEmpty())
            .filter(
                before -> before.lastRow() == part.row() && part.isListed() && hasOneArrow(part))
            .stream()
            .flatMap(before -> before.provisos.stream())
            .filter(proviso -> proviso.role() == Link.Role.IF)
            .toList();
    chains.start(part).provisos.addAll(inherited);
  }

  /** With more, nothing says which relation belongs to which. */
  private boolean hasOneArrow(RowPart part) {
    return parts.stream().filter(one -> one.row() == part.row() && one.afterArrow()).count() == 1;
  }

  /** The A and B of "A and B implies C". */
  private List<GlyphChain> listedUpTo(GlyphChain last) {
    List<GlyphChain> listed = new ArrayList<>(List.of(last));
    for (int i = chains.all.indexOf(last) - 1; i >= 0 && listed.get(0).opening.isListed(); i--) {
      GlyphChain before = chains.all.get(i);
      if (before.role.isPresent()
          || !before.isComplete()
          || before.opening.row() != last.lastRow()) {
        break;
      }
      listed.add(0, before);
    }
    return listed;
  }
}
