package org.hardplus.latex.layout;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Joins the parts of a display into chains, gives each clause to its row, and cuts the chains into
 * links.
 */
public final class DisplayCutter {
  private final Map<Integer, String> labels = new TreeMap<>();
  private final List<RowPart> parts;
  private final GlyphChains chains = new GlyphChains();
  private final Continuations continuations;
  private final ArrowPremises arrows;
  private final boolean exact;
  private final Predicate<String> mayRange;
  private int remarkRow = -1;

  /** Whether the remark on that row has formulas of its own, and so may take the rest of it. */
  private boolean remarkIsOpen;

  private boolean constraining;

  private DisplayCutter(
      List<Glyph> display, List<Glyph> sideBefore, boolean exact, Predicate<String> mayRange) {
    this.parts = RowPart.of(display, labels);
    this.continuations = new Continuations(parts, chains, sideBefore);
    this.arrows = new ArrowPremises(parts, chains, exact);
    this.exact = exact;
    this.mayRange = mayRange;
  }

  /** The links of a formula, in which only words or a quantifier make a relation a clause. */
  public static List<Link> cut(List<Glyph> formula) {
    return new DisplayCutter(formula, List.of(), true, letter -> false).links();
  }

  private List<Link> links() {
    IntStream.range(0, parts.size()).forEach(this::place);
    return new ChainLinks(chains.all, labels).all();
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
    List<Link> links = new DisplayCutter(unframed(display), sideBefore, exact, mayRange).links();
    if (!links.isEmpty()) {
      return links;
    }
    Optional<Glyph> unknown = TexSigns.unknown(display);
    if (unknown.isPresent()) {
      throw new NotRead(unknown.get().text() + " is not known");
    } else if (Glyph.hasRelation(display) && !Problems.mayBePosed(display)) {
      throw new NotRead(
          "each of its relations reads as a condition or a remark, and none as a claim");
    } else if (display.stream().anyMatch(RowWords::quotesRelation)) {
      throw new NotRead("its relations stand within text");
    }
    return links;
  }

  /** Without brackets or a line that only frame the whole. Braces make a set. */
  private static List<Glyph> unframed(List<Glyph> display) {
    List<Glyph> shown =
        display.stream()
            .filter(glyph -> !glyph.is(Glyph.Kind.LABEL) && !glyph.is(".") && !glyph.is(","))
            .toList();
    boolean framed =
        shown.size() == 1
            && (shown.get(0).is("()") || shown.get(0).is("[]") || shown.get(0).is("\\underline"));
    return framed
        ? display.stream()
            .flatMap(glyph -> glyph.parts().isEmpty() ? Stream.of(glyph) : glyph.inside().stream())
            .toList()
        : display;
  }

  private void place(int i) {
    RowPart part = parts.get(i);
    String words = part.words();
    boolean inRow = !chains.all.isEmpty() && !part.after("\\\\");
    boolean claims = part.hasRelation() && RowWords.concludes(words);
    boolean afterRemark = part.row() == remarkRow && !part.after("\\forall") && !claims;
    if (afterRemark && (remarkIsOpen || !part.hasRelation())) {
      remarkIsOpen |= RowWords.awaitsMore(words);
      return;
    } else if (afterRemark && words.isEmpty() && !part.afterArrow() && !part.startsWithRelation()) {
      // It may be one more reason or a claim of its own, and is checked in either case.
      chains.start(part).aside = true;
      return;
    }
    constraining = isAmongConstraints(i);
    if ((constraining && !part.glyphs().isEmpty()) || part.after("\\exists")) {
      chains.clause(Link.Role.UNCLEAR, part.withLead(), part);
    } else if (claims && !part.after("\\forall")) {
      concluded(i);
    } else if (!part.glyphs().isEmpty()
        && (part.after("\\forall") || RowWords.UNIVERSAL.matcher(words).matches())) {
      chains.clause(
          words.endsWith("for") && !part.after("\\forall") ? Link.Role.FOR : Link.Role.FOR_ALL,
          part.glyphs(),
          part);
    } else if (!part.glyphs().isEmpty() && RowWords.CONDITIONAL.matcher(words).matches()) {
      chains.clause(RowWords.condition(words), part.glyphs(), part);
    } else if (RowWords.OWED.matcher(words).matches()
        && part.hasRelation()
        && !Glyph.has(part.glyphs(), "\\to")) {
      chains.start(part).aside = true;
    } else if (words.matches("or\\b.*") && inRow && chains.latestIfClause().isPresent()) {
      // A further alternative widens the clause, which therefore cannot be assumed alone.
      chains.latest().add(part.withLead(), part.row());
    } else if (RowWords.LIMITING.matcher(words).matches()) {
      chains.clause(Link.Role.UNCLEAR, part.withLead(), part);
    } else if (inRow && !RowWords.JOINING.matcher(words).matches() && !goesOnAfterRemark(part)) {
      remark(part);
    } else if (!part.glyphs().isEmpty()) {
      placeFormula(i);
      if (part.touchesWords() && !RowWords.introduces(words)) {
        chains
            .latest()
            .choices
            .add(Glyph.tex(part.prose()) + " is read as a heading, not as a part of the side.");
      }
    }
  }

  /** The words may also limit it, as "on this event we have" does. */
  private void concluded(int i) {
    placeFormula(i);
    if (RowWords.limitsConclusion(parts.get(i).words())) {
      chains.latest().provisos.add(new Link.Proviso(Link.Role.UNCLEAR, parts.get(i).prose()));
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
      arrows.startConclusion(part);
    } else if (!continuesClause(i) && !continuations.join(i) && !isSideNote(i)) {
      arrows.startStatement(part);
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
    GlyphChain before = chains.latest();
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
      chains.clause(Link.Role.UNCLEAR, part.withLead(), part);
    } else if (!reason
        && close
        && (!part.glyphs().isEmpty() || RowWords.CALCULATING.matcher(part.words()).matches())) {
      before.add(part.withLead(), part.row());
    } else {
      remarkRow = part.row();
      remarkIsOpen = !part.glyphs().isEmpty() || RowWords.awaitsMore(part.words());
      boolean closedReason = part.words().matches("\\(.*\\)") && !part.glyphs().isEmpty();
      if (closedReason || !reason && (close || !part.glyphs().isEmpty())) {
        before.choices.add(
            Glyph.tex(part.withLead()) + " is read as a remark, not as a part of the side.");
      }
    }
  }

  private boolean continuesClause(int i) {
    RowPart part = parts.get(i);
    if (chains.latestIfClause().isEmpty() || part.after("\\\\") || !part.words().matches("|and")) {
      return false;
    }
    GlyphChain clause = chains.latest();
    boolean trailing =
        chains
            .main()
            .filter(chain -> chain.isComplete() && chain.lastRow() == part.row())
            .isPresent();
    boolean more = parts.stream().skip(i + 1L).anyMatch(RowPart::hasRelation);
    boolean glued = part.startsWithRelation() || RowPart.awaitsOperand(clause.glyphs);
    boolean listed =
        !part.hasRelation()
            && !part.afterSpace()
            && !part.after(":")
            && !RowPart.nextStartsWithRelation(parts, i);
    boolean bounds = Asides.bounded(part.glyphs()).isPresent() || Glyph.has(part.glyphs(), "\\in");
    boolean another =
        trailing
            ? bounds
                || !part.after("\\quad")
                || Glyph.has(clause.glyphs, "=") && clause.role.get().isCondition()
            : more && !part.after(":") && (bounds || part.words().equals("and"));
    if (!glued && !listed && !(another && part.hasRelation() && !isNextClaim(i, trailing))) {
      return false;
    }
    if (!glued) {
      // In "for all x, |x| < 1", the bound is not one of x.
      boolean restricts =
          part.hasRelation()
              && !Glyph.hasRelation(clause.glyphs)
              && (part.after(":")
                  || !Asides.isSymbol(Glyph.split(part.glyphs(), Glyph::isRelation).get(0)));
      clause.add(
          List.of(Glyph.of(Glyph.Kind.SIGN, restricts ? ":" : ",", part.glyphs().get(0).place())),
          part.row());
    }
    clause.add(part.glyphs(), part.row());
    return true;
  }

  /** As the B of "A if C and B otherwise", and the f(0) = 0 of "A for all x and f(0) = 0". */
  private boolean isNextClaim(int i, boolean trailing) {
    RowPart part = parts.get(i);
    boolean hasOwnCase =
        i + 1 < parts.size()
            && !parts.get(i + 1).after("\\\\")
            && parts.get(i + 1).words().matches("if|when|otherwise|else");
    boolean limitsNoLetter =
        part.words().equals("and")
            && chains.latest().role.filter(Link.Role.FOR_ALL::equals).isPresent()
            && Glyph.split(part.glyphs(), Glyph::isRelation).stream().noneMatch(Asides::isSymbol);
    return trailing && (hasOwnCase || limitsNoLetter);
  }

  /** A remark, or a clause that no word announces. */
  private boolean isSideNote(int i) {
    RowPart part = parts.get(i);
    List<Glyph> glyphs = part.glyphs();
    Optional<GlyphChain> before =
        chains.main().filter(chain -> chain.isComplete() && chain.lastRow() == part.row());
    boolean endsRow = before.isPresent() && i + 1 < parts.size() && parts.get(i + 1).after("\\\\");
    if (Asides.isRemark(glyphs) && (endsRow || !RowPart.nextStartsWithRelation(parts, i))) {
      List<Glyph> inside = glyphs.get(0).is(Glyph.Kind.FENCE) ? glyphs.get(0).inside() : List.of();
      boolean announced =
          !inside.isEmpty()
              && (inside.get(0).is("\\forall")
                  || RowWords.UNIVERSAL.matcher(inside.get(0).text()).matches());
      boolean conditional = !inside.isEmpty() && inside.get(0).text().matches("if|when");
      if (announced || conditional) {
        chains.clause(
            announced ? Link.Role.FOR_ALL : Link.Role.IF, inside.subList(1, inside.size()), part);
      } else if (Glyph.has(inside, "\\dots")
          || Asides.bounded(inside).filter(mayRange).isPresent()) {
        chains.clause(Link.Role.FOR_ALL, inside, part);
      } else if (glyphs.get(0).is(Glyph.Kind.WORD)
          || part.after("\\\\") && inside.size() == 1 && !inside.get(0).is(Glyph.Kind.PROSE)) {
        chains
            .main()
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
      chains.clause(Link.Role.FOR, glyphs, part);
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
