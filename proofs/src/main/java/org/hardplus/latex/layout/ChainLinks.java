package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cuts the chains of a display into links, each with its label and the clauses that limit it. */
record ChainLinks(List<GlyphChain> chains, Map<Integer, String> labels) {
  List<Link> all() {
    return IntStream.range(0, chains.size()).boxed().flatMap(i -> links(i).stream()).toList();
  }

  private List<Link> links(int index) {
    GlyphChain chain = chains.get(index);
    if (chain.role.isEmpty() && hidesClaim(chain.glyphs)) {
      return List.of(Link.uncut(chain.glyphs));
    }
    List<Link> links = new ArrayList<>();
    List<List<Glyph>> sides = Glyph.split(chain.glyphs, Glyph::isRelation);
    int sign = -1;
    for (int k = 0; chain.role.isEmpty() && k + 1 < sides.size(); k++) {
      sign += sides.get(k).size() + 1;
      int from = chain.rows.get(k == 0 ? 0 : sign);
      List<Glyph> left = sides.get(k);
      boolean first = k == 0;
      Glyph relation = chain.glyphs.get(sign);
      List<Link.Proviso> provisos = new ArrayList<>(chain.provisos);
      Optional<Glyph> across = acrossDots(chain.glyphs, sign);
      if (across.isPresent()) {
        relation = across.get();
        sign += 2;
        k++;
      }
      int to = chain.rows.get(sign + sides.get(k + 1).size());
      provisos.addAll(clauses(index, from, to));
      String label =
          IntStream.rangeClosed(from, to)
              .mapToObj(row -> labels.getOrDefault(row, ""))
              .filter(one -> !one.isEmpty())
              .findFirst()
              .orElse(labels.size() == 1 ? labels.values().iterator().next() : "");
      List<String> choices = new ArrayList<>(chain.choices);
      if (sides.subList(1, sides.size() - 1).stream()
          .anyMatch(side -> Glyph.has(side, "\\wedge") || Glyph.has(side, "\\vee"))) {
        choices.add(
            "A wedge between two relations is read as a minimum or maximum, not as 'and' or 'or'.");
      }
      if (first) {
        choices.addAll(leftOut(index - 1));
      }
      if (k + 2 == sides.size()) {
        choices.addAll(leftOut(index + 1));
      }
      if (first && chain.resumed) {
        choices.add("The left side is taken from the end of the display before.");
      }
      links.add(
          new Link(
              left,
              relation,
              sides.get(k + 1),
              !first,
              chain.supposed,
              across.isPresent(),
              label,
              provisos,
              choices));
    }
    return links;
  }

  /** A term with no relation beside a chain may have been meant as a factor of its side. */
  private List<String> leftOut(int index) {
    return chains.stream()
        .skip(Math.max(0, index))
        .limit(index < 0 ? 0 : 1)
        .filter(chain -> chain.role.isEmpty() && !Glyph.hasRelation(chain.glyphs))
        .filter(
            chain ->
                Glyph.all(chain.glyphs)
                    .anyMatch(glyph -> glyph.is(Glyph.Kind.LETTER) || glyph.is(Glyph.Kind.DIGIT)))
        .map(
            chain ->
                Glyph.tex(chain.glyphs) + " is read as standing alone, not as a part of the side.")
        .toList();
  }

  /** As a system of relations in a brace does, and what has an unknown sign between two terms. */
  private static boolean hidesClaim(List<Glyph> glyphs) {
    return !Glyph.hasRelation(glyphs)
        && (glyphs.stream().anyMatch(ChainLinks::isSystem)
            || glyphs.size() > 2
                && TexSigns.unknown(glyphs.subList(1, glyphs.size() - 1)).isPresent());
  }

  private static boolean isSystem(Glyph glyph) {
    return glyph.is(Glyph.Kind.TABLE) && glyph.parts().stream().anyMatch(Glyph::hasRelation);
  }

  /** If only dots stand between this sign and the next, the one that holds across both. */
  private static Optional<Glyph> acrossDots(List<Glyph> glyphs, int sign) {
    if (sign + 2 >= glyphs.size()
        || !glyphs.get(sign + 1).is("\\dots")
        || !glyphs.get(sign + 2).isRelation()) {
      return Optional.empty();
    }
    Glyph before = glyphs.get(sign);
    Glyph after = glyphs.get(sign + 2);
    return before.is(after.text()) || after.is("=")
        ? Optional.of(before)
        : Optional.of(after).filter(one -> before.is("="));
  }

  /**
   * The clauses next to a chain limit the links of their row. A quantifier, or what stands in
   * front, limits the whole chain.
   */
  private List<Link.Proviso> clauses(int index, int from, int to) {
    GlyphChain chain = chains.get(index);
    List<Link.Proviso> found = new ArrayList<>();
    int first = index;
    while (first > 0
        && (chains.get(first - 1).role.isPresent()
            || chains.get(first - 1).lastRow() == chain.rows.get(0))) {
      first--;
    }
    for (int k = first; k < index && chains.get(k).role.isPresent(); k++) {
      if (first == 0
          || chains.get(first - 1).lastRow() < chains.get(k).lastRow()
              && chains.get(k).lastRow() == chain.rows.get(0)) {
        found.add(proviso(chains.get(k)));
      }
    }
    boolean begun = false;
    for (GlyphChain next : chains.subList(index + 1, chains.size())) {
      if (next.role.isEmpty()) {
        if (!next.aside && (begun || next.lastRow() > chain.lastRow())) {
          break;
        }
        continue;
      }
      begun = true;
      int row = Math.min(next.lastRow(), chain.lastRow());
      boolean leadsNext =
          next.lastRow() > chain.lastRow()
              && chains.stream()
                  .anyMatch(
                      other ->
                          other.role.isEmpty()
                              && !other.rows.isEmpty()
                              && other.rows.get(0) == next.lastRow());
      boolean whole =
          (next.role.get() == Link.Role.FOR_ALL || next.role.get() == Link.Role.FOR)
              && row == chain.lastRow();
      if (!leadsNext && (whole || (from <= row && row <= to))) {
        found.add(proviso(next));
      }
    }
    return found;
  }

  private static Link.Proviso proviso(GlyphChain clause) {
    return new Link.Proviso(clause.role.orElseThrow(), clause.glyphs);
  }
}
