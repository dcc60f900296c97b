package org.hardplus.prover.structure;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.script.Context;

/**
 * Picks the facts that bear on a goal, so that a long formula elsewhere does not slow its search.
 */
final class Bearing {
  private static final int SHORT = 40;
  private static final Head.Variable FINITE = Background.FINITE.variable();

  /** A conjunct of a fact, with its defs unfolded. */
  private record Part(Fact fact, Term open, Set<Polynomial> large) {
    boolean isGeneral() {
      return Formulas.isUniversal(open);
    }

    boolean isShort() {
      return open.size() <= SHORT && Formulas.find(open, Formulas::isSeries).isEmpty();
    }

    /** The sign of a sum may say something of the numbers that bound its terms. */
    boolean isSign() {
      return open.isRelation() && open.arguments().contains(Terms.ZERO) && open.size() <= SHORT;
    }

    boolean speaksOf(Term goal) {
      Set<Head.Variable> subjects = Formulas.core(open).body().variables();
      return subjects.stream().allMatch(each -> each.sort().arity() == 0)
          || subjects.stream().anyMatch(goal::mentions);
    }
  }

  private final Proof proof;
  private final Map<Fact, List<Part>> parts = new HashMap<>();

  Bearing(Proof proof) {
    this.proof = proof;
  }

  /**
   * The short ones, those that share a large term with the goal, and the assumed or named laws of
   * its variables. A goal with expectations also gets those that say which exist.
   */
  List<Fact> on(Term goal, Context context) {
    Term open = open(goal);
    Set<Polynomial> wanted = large(open);
    List<Part> assumed =
        context.entries().stream()
            .filter(entry -> entry.assumed() || !entry.name().isEmpty())
            .flatMap(entry -> parts(entry.fact()).stream())
            .toList();
    if (Formulas.find(
            open,
            part ->
                Formulas.isSeries(part)
                    || (part.head() instanceof Head.Variable && !part.arguments().isEmpty()))
        .isEmpty()) {
      assumed.stream().filter(Part::isSign).forEach(part -> wanted.addAll(part.large()));
    }
    List<Part> all = context.facts().stream().flatMap(fact -> parts(fact).stream()).toList();
    boolean asksExistence =
        open.mentions(FINITE) || open.mentions(Background.EXPECTATION.variable());
    proof.fuel().spend(open.size() + 4L * all.size());
    return all.stream()
        .filter(
            part ->
                (asksExistence && part.open().mentions(FINITE))
                    || (part.isGeneral()
                        ? assumed.contains(part) && part.speaksOf(open)
                        : part.isShort() || !Collections.disjoint(part.large(), wanted)))
        .map(Part::fact)
        .distinct()
        .toList();
  }

  private List<Part> parts(Fact fact) {
    return parts.computeIfAbsent(
        fact,
        key ->
            conjuncts(fact)
                .map(
                    part -> {
                      Term open = open(part.formula());
                      return new Part(part, open, large(open));
                    })
                .toList());
  }

  /** A def that only bundles conditions is taken apart. */
  private Stream<Fact> conjuncts(Fact fact) {
    return Formulas.conjuncts(fact.formula()).stream()
        .flatMap(
            part -> {
              Fact own = proof.logic(part, fact);
              return Stripping.canUnfold(part) && !Notions.isOfPrelude(part.head())
                  ? conjuncts(proof.unfold(own, part))
                  : Stream.of(own);
            });
  }

  static Term open(Term term) {
    return Formulas.unfolded(term, definition -> !Notions.staysFolded(definition));
  }

  private Set<Polynomial> large(Term term) {
    return Formulas.findAll(
            term,
            part ->
                part.isClosed()
                    && part.sort().equals(Sort.NUMBER)
                    && !part.arguments().isEmpty()
                    && !Stripping.isPolynomialStep(part)
                    && !part.is(Op.DIVIDE))
        .stream()
        .map(proof.atoms()::polynomial)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
