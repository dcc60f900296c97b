package org.hardplus.latex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.hardplus.latex.context.DefiningForms;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.context.NamedReason;
import org.hardplus.latex.context.Reasons;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.prose.ProseReader;
import org.hardplus.latex.prose.Supposition;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/** Collects what a paper gives as grounds for each display. */
final class ReasonReader {
  private static final int MAX_REMEMBERED = 40;

  private final IntFunction<Optional<Segment.Text>> textAt;
  private final BiFunction<List<Supposition>, Integer, List<KnownFact>> parser;

  /** The bounds that the prose has asserted so far, the latest last. */
  private final Deque<KnownFact> bounds = new ArrayDeque<>();

  private final Set<NamedReason> named = EnumSet.noneOf(NamedReason.class);

  /** Both functions take the position of a segment. */
  ReasonReader(
      IntFunction<Optional<Segment.Text>> textAt,
      BiFunction<List<Supposition>, Integer, List<KnownFact>> parser) {
    this.textAt = textAt;
    this.parser = parser;
  }

  /** An equation is not kept: it may belong to another case, and then make any step true. */
  void note(Segment.Text text, int index) {
    named.addAll(NamedReason.in(TexToken.spell(text.tokens())));
    facts(ProseReader.assertions(text.tokens()), index).stream()
        .filter(fact -> fact.syntax().filter(ReasonReader::isBound).isPresent())
        .forEach(bounds::add);
    while (bounds.size() > MAX_REMEMBERED) {
      bounds.removeFirst();
    }
  }

  /** Where a section, a statement or a proof begins or ends. */
  void forget() {
    bounds.clear();
  }

  Reasons of(Segment.Displayed display, int index) {
    List<KnownFact> formulas = new ArrayList<>(bounds);
    named.addAll(NamedReason.in(TexToken.spell(display.tokens())));
    for (int near : List.of(index - 1, index + 1)) {
      textAt
          .apply(near)
          .ifPresent(
              text -> {
                formulas.addAll(facts(ProseReader.assertionsBeside(text, near < index), near));
                named.addAll(NamedReason.in(TexToken.spell(text.tokens())));
              });
    }
    formulas.addAll(facts(ProseReader.assertions(display.tokens()), index));
    return new Reasons(formulas, Set.copyOf(named));
  }

  private List<KnownFact> facts(List<Supposition> asserted, int index) {
    return parser.apply(asserted, index).stream()
        .filter(fact -> fact.syntax().filter(DefiningForms::fixesValue).isEmpty())
        .toList();
  }

  private static boolean isBound(Syntax formula) {
    return formula instanceof Syntax.Comparison relation && relation.sign().matches("[<>]=?");
  }
}
