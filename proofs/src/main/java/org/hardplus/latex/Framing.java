package org.hardplus.latex;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.latex.context.DefiningForms;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.context.ProseFacts;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.prose.LawLimits;
import org.hardplus.latex.prose.LeadIn;
import org.hardplus.latex.tex.Segment;

/** Tells from the text around a display which of its relations are given, and not claimed. */
final class Framing {
  private final PaperScope scope;
  private final List<Link> links;

  /** Nothing where all is declared, since the prose then says nothing. */
  private final Optional<LeadIn> leadIn;

  private final boolean supposes;
  private final boolean introduced;
  private final Optional<Segment.Text> after;

  /** The updates that it has, and those of them whose sequence has no rule yet. */
  private final List<Link> updates;

  private final List<Link> newRules;

  Framing(PaperScope scope, DisplayPart part, Predicate<Link> isUpdate) {
    this.scope = scope;
    this.links = part.links();
    this.after = part.after().filter(text -> !scope.isExact());
    this.updates = links.stream().filter(link -> !scope.isExact() && isUpdate.test(link)).toList();
    this.newRules =
        updates.stream()
            .filter(
                rule ->
                    DefiningForms.loneSymbol(rule.left())
                        .filter(scope.definitions()::hasOwnRule)
                        .isEmpty())
            .toList();
    this.leadIn = part.leadIn().filter(text -> !scope.isExact()).map(LeadIn::new);
    Optional<Segment.Text> sequel =
        after.filter(text -> scope.kind() == Segment.ScopeKind.STATEMENT);
    this.supposes =
        !scope.isExact()
            && (scope.supposes()
                || says(
                    words -> words.supposes() || sequel.filter(words::supposesUpTo).isPresent()));
    this.introduced =
        supposes || says(LeadIn::defines) && !links.isEmpty() && !isBound(links.get(0));
  }

  private boolean says(Predicate<LeadIn> wording) {
    return leadIn.filter(wording).isPresent();
  }

  /** The argument is whether the display stands in a proof or an induction. */
  StepReader.Generality generality(boolean inArgument) {
    return !says(LeadIn::hypothesises)
        ? StepReader.Generality.EVERY_EQUATION
        : inArgument ? StepReader.Generality.NONE : StepReader.Generality.UPDATES;
  }

  boolean gives(Link link) {
    // Of "let x = a < b", only the equation is supposed. Of "let 0 < x < 1", all is.
    return isAntecedent(link)
        || defines(link)
        || (supposes && links.stream().allMatch(Framing::isBound))
        || (!link.continues() && (supposes || laysDown(link)));
  }

  /** That of a link which is not given. */
  Reading.Standing standing(Link link) {
    if (says(LeadIn::maySuppose)
        && (!link.continues() || links.stream().allMatch(Framing::isBound))) {
      return Reading.Standing.CONDITION;
    } else if (scope.isExact() || scope.kind() == Segment.ScopeKind.PROOF) {
      return Reading.Standing.DERIVED;
    } else if (!scope.narrates()) {
      return Reading.Standing.CONCLUSION;
    }
    boolean renames = leadIn.isPresent() && !says(LeadIn::argues) && mayIntroduce(link);
    return !link.continues() && (updates.contains(link) || renames)
        ? Reading.Standing.RULE
        : Reading.Standing.DERIVED;
  }

  /** A second rule for a sequence of the same section is more likely derived from the first. */
  private boolean laysDown(Link link) {
    if (updates.contains(link) && !newRules.contains(link)) {
      return false;
    }
    boolean named = scope.kind() != Segment.ScopeKind.STATEMENT && says(LeadIn::names);
    boolean ofAlgorithm = scope.narrates() && !says(LeadIn::argues) && !newRules.isEmpty();
    return introduced
        || (ofAlgorithm && newRules.contains(link))
        || ((named || ofAlgorithm) && mayIntroduce(link));
  }

  /** The link under the ranges and conditions that the prose puts right before or after it. */
  Link asLaw(Link link) {
    return link.with(
        Stream.concat(
                leadIn.stream().flatMap(words -> words.limits().stream()),
                after.stream().flatMap(text -> LawLimits.opening(text).stream()))
            .map(ProseFacts::proviso)
            .filter(limit -> limit.role() != Link.Role.FOR_ALL || !namesOneValue(link, limit))
            .toList());
  }

  /** "For any x, y = 2x" says what y is for the x at hand. */
  private static boolean namesOneValue(Link link, Link.Proviso range) {
    return link.sign().text().matches(":?=")
        && DefiningForms.loneSymbol(link.left()).isPresent()
        && Collections.disjoint(Spelled.letters(link.left()), Spelled.letters(range.glyphs()));
  }

  /** Whether it says when a notion applies, which does not suppose that it does. */
  boolean explainsNotion(Link link) {
    return introduced && says(LeadIn::definesNotion) && !defines(link);
  }

  private boolean isAntecedent(Link link) {
    Link.Proviso asEquivalent = new Link.Proviso(Link.Role.EQUIVALENT, link.glyphs());
    return link.supposed()
        && (!scope.isExact()
            || links.stream().anyMatch(other -> other.provisos().contains(asEquivalent)));
  }

  private static boolean isBound(Link link) {
    return link.sign().text().matches("[<>]|\\\\[lg]e");
  }

  /** Outside a proof, a paper may give an old symbol a new meaning. */
  private boolean mayIntroduce(Link link) {
    return link.sign().is("=")
        && DefiningForms.loneSymbol(link.left())
            .filter(
                name ->
                    scope.kind() == Segment.ScopeKind.SECTION || !scope.definitions().defines(name))
            .isPresent();
  }

  /**
   * A sign of definition defines a lone symbol. Where all is declared, that must be one of which
   * nothing is assumed.
   */
  private boolean defines(Link link) {
    if (!link.sign().is(":=") && !link.sign().is("=:")) {
      return false;
    }
    List<List<Glyph>> sides =
        link.sign().is(":=")
            ? List.of(link.left(), link.right())
            : List.of(link.right(), link.left());
    for (int k = 0; k < 2; k++) {
      List<Glyph> side = sides.get(k);
      Optional<Spelled> symbol =
          Spelled.at(side, 0)
              .filter(
                  one ->
                      one.end() == side.size()
                          || (one.end() + 1 == side.size() && side.get(one.end()).is("()")));
      if (symbol.isPresent()) {
        boolean circular =
            Collections.indexOfSubList(
                        Glyph.all(sides.get(1 - k)).map(Glyph::tex).toList(),
                        Glyph.all(side).map(Glyph::tex).toList())
                    >= 0
                && side.size() == 1
                && sides.get(1 - k).stream().noneMatch(glyph -> glyph.is(Glyph.Kind.SCRIPT));
        return !circular
            && (!scope.isExact()
                || scope.facts().stream()
                    .noneMatch(
                        fact ->
                            fact.step().isEmpty()
                                && fact.printed()
                                    .filter(
                                        old -> old.text().startsWith(symbol.get().name() + " = "))
                                    .isPresent()));
      }
    }
    return !scope.isExact();
  }
}
