package org.hardplus.prover.structure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Exchanges two nested sums, over a rectangle or a triangle. */
record Exchange(Situation situation, Comparison goal) {
  /**
   * The first double sum that can be turned round. Each goal gets one exchange on the way to it.
   */
  Optional<Fact> ofFirst() {
    return goal.gap().stream()
        .sorted(Comparator.comparingInt(part -> part.coefficient().signum()))
        .flatMap(part -> SumPart.of(situation.proof(), part, goal).stream())
        .map(this::exchanged)
        .flatMap(Optional::stream)
        .filter(equation -> situation.stripping().isNewExchange(equation.formula()))
        .findFirst()
        .flatMap(equation -> situation.rewriting(goal.formula(), equation));
  }

  /** That the sum equals the exchanged one. */
  private Optional<Fact> exchanged(SumPart outer) {
    Proof proof = situation.proof();
    Head.Variable i = outer.freshIndex(proof);
    Optional<SumPart> found =
        SumPart.of(
            proof,
            WrittenProduct.of(Substitution.instantiate(outer.sum().body(), List.of(i.term()))),
            goal);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    SumPart inner = found.get();
    Head.Variable j = inner.freshIndex(proof);
    Term both = Terms.fun(List.of(i, j), inner.at(j.term()).term());
    Function<Term, Term> offset =
        limit -> proof.atoms().term(proof.atoms().polynomial(Op.SUBTRACT.of(limit, i.term())));
    boolean below = inner.last().mentions(i);
    boolean above = inner.first().mentions(i);
    Term shift = offset.apply(below ? inner.last() : inner.first());
    if ((below && above) || ((below || above) && shift.mentions(i))) {
      return Optional.empty();
    }
    Optional<Fact> swap =
        below
            ? situation.by(
                Standard.SUM_SWAP_BELOW, outer.first(), outer.last(), inner.first(), shift, both)
            : above
                ? situation.by(
                    Standard.SUM_SWAP_ABOVE, outer.first(), outer.last(), inner.last(), shift, both)
                : isWanted(outer, inner)
                    ? situation.by(
                        Standard.SUM_SWAP,
                        outer.first(),
                        outer.last(),
                        inner.first(),
                        inner.last(),
                        both)
                    : Optional.empty();
    return swap.flatMap(
        law ->
            situation
                .aside(Op.EQUAL.of(outer.sum(), law.formula().argument(0)))
                .map(
                    weighted ->
                        proof.logic(
                            Op.EQUAL.of(outer.sum(), Folding.of(law.formula().body())),
                            situation.added(List.of(weighted, law)))));
  }

  /** Whether another sum of the goal runs over the inner range. */
  private boolean isWanted(SumPart outer, SumPart inner) {
    return goal.factors().stream()
        .anyMatch(
            other ->
                other.is(Binder.Kind.SUM)
                    && !other.equals(outer.sum())
                    && inner.hasRangeOf(situation.proof().atoms(), other));
  }
}
