package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Joins the parts of a display into chains, gives each clause to its row, and cuts the chains into
 * links.
 */
public final class DisplayCutter {
  private final Map<Integer, String> labels = new TreeMap<>();
  private final List<RowPart> parts;
  private final List<GlyphChain> chains = new ArrayList<>();
  private final List<Glyph> sideBefore;
  private final boolean exact;
  private final Predicate<String> mayRange;
  private int remarkRow = -1;
  private boolean constraining;

  private DisplayCutter(
      List<Glyph> display, List<Glyph> sideBefore, boolean exact, Predicate<String> mayRange) {
    this.parts = RowPart.of(display, labels);
    this.sideBefore = sideBefore;
    this.exact = exact;
    this.mayRange = mayRange;
  }

  /** The links of a formula, in which only words or a quantifier make a relation a clause. */
  public static List<Link> cut(List<Glyph> formula) {
    return new DisplayCutter(formula, List.of(), true, letter -> false).links();
  }

  private List<Link> links() {
    IntStream.range(0, parts.size()).forEach(this::place);
    return new ChainLinks(chains, labels).all();
  }

  /**
   * The links of a display. One that may claim something is never left without a step.
   *
   * @param sideBefore what a display that starts with a relation continues
   * @param exact whether its relations are taken as they stand, as those of a formula are
   * @param mayRange the letters of which a bare bound, such as "t > 0", is a clause all the same
   */
  public static List<Link> steps(
      List<Glyph> display, List<Glyph> sideBefore, boolean exact, Predicate<String> mayRange) {
    List<Link> links = new DisplayCutter(display, sideBefore, exact, mayRange).links();
    if (!links.isEmpty()) {
      return links;
    }
    Optional<Glyph> unknown = TexSigns.unknown(display);
    if (unknown.isPresent()) {
      throw new NotRead(unknown.get().text() + " is not known");
    } else if (Glyph.hasRelation(display) && !Problems.mayBePosed(display)) {
      throw new NotRead(
          "each of its relations reads as a condition or a remark, and none as a claim");
    }
    return links;
  }

  private Optional<GlyphChain> last(Predicate<GlyphChain> wanted) {
    for (int i = chains.size() - 1; i >= 0; i--) {
      if (wanted.test(chains.get(i))) {
        return Optional.of(chains.get(i));
      }
    }
    return Optional.empty();
  }

  private Optional<GlyphChain> main() {
    return last(chain -> chain.role.isEmpty() && !chain.aside);
  }

  /** What follows "since" counts only on its own row. */
  private Optional<GlyphChain> mainOrAside(int row) {
    return last(chain -> chain.role.isEmpty() && (!chain.aside || chain.lastRow() == row));
  }

  private GlyphChain start(RowPart part) {
    GlyphChain chain = new GlyphChain();
    chain.add(part.glyphs(), part.row());
    chain.column = part.column();
    chains.add(chain);
    return chain;
  }

  private void clause(Link.Role role, List<Glyph> glyphs, int row) {
    GlyphChain chain = new GlyphChain();
    chain.add(glyphs, row);
    chain.role = Optional.of(role);
    chains.add(chain);
  }

  private void place(int i) {
    RowPart part = parts.get(i);
    String words = part.words();
    boolean inRow = !chains.isEmpty() && !part.after("\\\\");
    boolean claims = part.hasRelation() && RowWords.concludes(words);
    if (part.row() == remarkRow && !part.after("\\forall") && !claims) {
      return;
    }
    constraining = isAmongConstraints(i);
    if ((constraining && !part.glyphs().isEmpty()) || part.after("\\exists")) {
      clause(Link.Role.UNCLEAR, part.withLead(), part.row());
    } else if (claims && !part.after("\\forall")) {
      concluded(i);
    } else if (!part.glyphs().isEmpty()
        && (part.after("\\forall") || RowWords.UNIVERSAL.matcher(words).matches())) {
      clause(
          words.endsWith("for") && !part.after("\\forall") ? Link.Role.FOR : Link.Role.FOR_ALL,
          part.glyphs(),
          part.row());
    } else if (!part.glyphs().isEmpty() && RowWords.CONDITIONAL.matcher(words).matches()) {
      clause(RowWords.condition(words), part.glyphs(), part.row());
    } else if (RowWords.OWED.matcher(words).matches()
        && part.hasRelation()
        && !Glyph.has(part.glyphs(), "\\to")) {
      start(part).aside = true;
    } else if (RowWords.LIMITING.matcher(words).matches()) {
      clause(Link.Role.UNCLEAR, part.withLead(), part.row());
    } else if (inRow && !RowWords.JOINING.matcher(words).matches() && !goesOnAfterRemark(part)) {
      remark(part);
    } else if (!part.glyphs().isEmpty()) {
      placeFormula(i);
    }
  }

  /** The words may also limit it, as "on this event we have" does. */
  private void concluded(int i) {
    placeFormula(i);
    if (RowWords.limitsConclusion(parts.get(i).words())) {
      chains
          .get(chains.size() - 1)
          .provisos
          .add(new Link.Proviso(Link.Role.UNCLEAR, parts.get(i).prose()));
    }
  }

  /** All after "subject to" belongs to the problem, until something is concluded. */
  private boolean isAmongConstraints(int i) {
    RowPart part = parts.get(i);
    return constraining
        ? !(part.after("\\\\") && part.startsWithRelation())
            && !part.afterArrow()
            && !RowWords.concludes(part.words())
        : !exact && Problems.startsConstraints(parts, i);
  }

  private void placeFormula(int i) {
    RowPart part = parts.get(i);
    if (part.afterArrow() && !part.startsWithRelation()) {
      inferred(part);
    } else if (!continuesClause(i) && !continues(i) && !isSideNote(i)) {
      start(part);
    }
  }

  private static boolean goesOnAfterRemark(RowPart part) {
    return part.words().matches("\\(.*\\)|\\[.*\\]")
        && (part.hasRelation() || part.startsWithOperator());
  }

  /**
   * Other prose gives a reason. After a clause it is a part of that, and so it is before a
   * relation.
   */
  private void remark(RowPart part) {
    GlyphChain before = chains.get(chains.size() - 1);
    boolean close = part.lead().stream().allMatch(glyph -> glyph.is(Glyph.Kind.PROSE));
    boolean reason =
        part.words().matches("[(\\[].*|(by|since|because|using|from|due|via|as|see)\\b.*");
    if (!reason
        && (part.hasRelation() || before.role.isPresent())
        && part.words().matches(".*[a-z].*")) {
      if (before.role.isEmpty()) {
        before.choices.add(
            Glyph.tex(part.withLead()) + " is read as a clause, not as a further step.");
      }
      before.role = before.role.map(role -> Link.Role.UNCLEAR);
      clause(Link.Role.UNCLEAR, part.withLead(), part.row());
    } else if (!reason
        && close
        && (!part.glyphs().isEmpty() || RowWords.CALCULATING.matcher(part.words()).matches())) {
      before.add(part.withLead(), part.row());
    } else {
      remarkRow = part.row();
      if (!reason && (close || !part.glyphs().isEmpty())) {
        before.choices.add(
            Glyph.tex(part.withLead()) + " is read as a remark, not as a part of the side.");
      }
    }
  }

  /**
   * After an arrow. In one row, the arrow is what is claimed, and the relation before it is not.
   */
  private void inferred(RowPart part) {
    Optional<GlyphChain> before = mainOrAside(part.row()).filter(GlyphChain::isComplete);
    GlyphChain chain = start(part);
    chain.aside = before.filter(one -> one.aside).isPresent();
    boolean inRow = before.filter(one -> one.lastRow() == part.row()).isPresent();
    if (before.isEmpty() || (exact && !inRow)) {
      return;
    }
    GlyphChain premise = before.orElseThrow();
    premise.supposed |=
        inRow
            && premise.provisos.isEmpty()
            && premise.glyphs.stream().filter(Glyph::isRelation).count() == 1;
    Link.Role role =
        part.after("\\impliedby")
            ? Link.Role.UNCLEAR
            : part.after("\\iff") && inRow ? Link.Role.EQUIVALENT : Link.Role.IF;
    chain.provisos.add(new Link.Proviso(role, premise.glyphs));
    if (role == Link.Role.IF) {
      premise.provisos.stream()
          .filter(one -> one.role() == role)
          .limit(4)
          .forEach(chain.provisos::add);
    }
  }

  private boolean continuesClause(int i) {
    RowPart part = parts.get(i);
    GlyphChain clause = chains.isEmpty() ? null : chains.get(chains.size() - 1);
    if (clause == null
        || clause.role.isEmpty()
        || part.after("\\\\")
        || !part.words().matches("|and")) {
      return false;
    }
    boolean trailing =
        main().filter(chain -> chain.isComplete() && chain.lastRow() == part.row()).isPresent();
    boolean more = parts.stream().skip(i + 1L).anyMatch(RowPart::hasRelation);
    boolean glued = part.startsWithRelation() || RowPart.awaitsOperand(clause.glyphs);
    boolean listed =
        !part.hasRelation() && !part.afterSpace() && !part.after(":") && !nextStartsWithRelation(i);
    boolean bounds = Asides.bounded(part.glyphs()).isPresent() || Glyph.has(part.glyphs(), "\\in");
    boolean another =
        trailing
            ? bounds
                || !part.after("\\quad")
                || Glyph.has(clause.glyphs, "=") && clause.role.get().isCondition()
            : more && !part.after(":") && (bounds || part.words().equals("and"));
    if (!glued && !listed && !(another && part.hasRelation())) {
      return false;
    }
    if (!glued) {
      clause.add(List.of(Glyph.of(Glyph.Kind.SIGN, ",", part.glyphs().get(0).place())), part.row());
    }
    clause.add(part.glyphs(), part.row());
    return true;
  }

  private boolean nextStartsWithRelation(int i) {
    return i + 1 < parts.size()
        && parts.get(i + 1).startsWithRelation()
        && !parts.get(i + 1).afterArrow();
  }

  private boolean continues(int i) {
    RowPart part = parts.get(i);
    boolean newRow = part.after("\\\\");
    Optional<GlyphChain> found = newRow ? main() : mainOrAside(part.row());
    if (part.startsWithRelation()) {
      Optional<GlyphChain> above =
          found
              .filter(GlyphChain::isComplete)
              .flatMap(
                  latest ->
                      last(
                          chain ->
                              chain.role.isEmpty()
                                  && !chain.aside
                                  && chain.column / 2 == part.column() / 2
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
    GlyphChain chain = new GlyphChain();
    chain.add(sideBefore, part.row());
    chain.resumed = !sideBefore.isEmpty();
    chain.column = part.column();
    chains.add(chain);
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
          || (chain.lastRow() == part.row()
              && (chain.glyphs.size() <= 3
                  || Glyph.has(chain.glyphs, "\\sum")
                      && chain.glyphs.get(chain.glyphs.size() - 1).is(Glyph.Kind.SCRIPT)));
    }
    boolean leftSide =
        nextStartsWithRelation(i)
            && (!part.indented()
                || !parts.get(i + 1).after("\\\\")
                || (part.after("\\\\") && !part.after("\\quad")));
    boolean opensList =
        i + 1 < parts.size() && parts.get(i + 1).after(",") && !parts.get(i + 1).glyphs().isEmpty();
    return !part.hasRelation() && !leftSide && !opensList;
  }

  /** A remark, or a clause that no word announces. */
  private boolean isSideNote(int i) {
    RowPart part = parts.get(i);
    List<Glyph> glyphs = part.glyphs();
    Optional<GlyphChain> before =
        main().filter(chain -> chain.isComplete() && chain.lastRow() == part.row());
    boolean endsRow = before.isPresent() && i + 1 < parts.size() && parts.get(i + 1).after("\\\\");
    if (Asides.isRemark(glyphs) && (endsRow || !nextStartsWithRelation(i))) {
      List<Glyph> inside = glyphs.get(0).is(Glyph.Kind.FENCE) ? glyphs.get(0).inside() : List.of();
      boolean announced =
          !inside.isEmpty()
              && (inside.get(0).is("\\forall")
                  || RowWords.UNIVERSAL.matcher(inside.get(0).text()).matches());
      boolean conditional = !inside.isEmpty() && inside.get(0).text().matches("if|when");
      if (announced || conditional) {
        clause(
            announced ? Link.Role.FOR_ALL : Link.Role.IF,
            inside.subList(1, inside.size()),
            part.row());
      } else if (Glyph.has(inside, "\\dots")
          || Asides.bounded(inside).filter(mayRange).isPresent()) {
        clause(Link.Role.FOR_ALL, inside, part.row());
      } else if (part.after("\\\\") && inside.size() == 1 && !inside.get(0).is(Glyph.Kind.PROSE)) {
        main()
            .ifPresent(
                chain ->
                    chain.choices.add(Glyph.tex(glyphs) + " is read as a label, not as a factor."));
      }
      return true;
    }
    if (before.isEmpty() || !part.words().isEmpty()) {
      return false;
    }
    List<Glyph> whole =
        parts.stream()
            .skip(i)
            .limit(4)
            .takeWhile(
                next ->
                    next == part
                        || (next.after(",") && !next.after("\\quad") && !next.after("\\\\")))
            .flatMap(next -> next.glyphs().stream())
            .toList();
    boolean ranged = Asides.listsValues(glyphs, whole);
    Set<String> letters =
        Glyph.all(before.orElseThrow().glyphs).map(Glyph::text).collect(Collectors.toSet());
    boolean limits =
        ranged
            || (Asides.isMembership(whole) && letters.contains(glyphs.get(0).text()))
            || Asides.bounded(glyphs).filter(mayRange.and(letters::contains)).isPresent();
    if (limits) {
      clause(Link.Role.FOR, glyphs, part.row());
      if (!ranged) {
        before
            .orElseThrow()
            .choices
            .add(Glyph.tex(glyphs) + " is read as a condition, not as a further step.");
      }
    }
    return limits;
  }
}
