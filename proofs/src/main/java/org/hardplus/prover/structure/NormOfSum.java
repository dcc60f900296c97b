package org.hardplus.prover.structure;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Standard;

/** The triangle inequality for a multiple of a weighted sum of vectors. */
record NormOfSum(Situation situation) {
  /** That the norm, written out in coordinates, is at most the weighted sum of the norms. */
  Optional<Fact> bound(Term norm) {
    Term squares = norm.is(Op.SQRT) ? norm.body() : Terms.ZERO;
    if (!squares.is(Binder.Kind.SUM)
        || !squares.argument(0).equals(Terms.ONE)
        || !squares.body().is(Op.POWER)
        || !squares.body().body().equals(Terms.number(2))) {
      return Optional.empty();
    }
    Head.Variable coordinate = situation.proof().fresh("i", 0);
    WrittenProduct entry =
        WrittenProduct.of(
            Substitution.instantiate(squares.body(), List.of(coordinate.term())).argument(0));
    return entry
        .only(factor -> factor.mentions(coordinate))
        .single()
        .filter(sum -> sum.is(Binder.Kind.SUM))
        .filter(sum -> !sum.argument(0).mentions(coordinate))
        .filter(sum -> !sum.argument(1).mentions(coordinate))
        .flatMap(
            sum -> bound(squares.argument(1), coordinate, new SumPart(entry.without(sum), sum)));
  }

  private Optional<Fact> bound(Term dimension, Head.Variable coordinate, SumPart sum) {
    Head.Variable time = sum.freshIndex(situation.proof());
    WrittenProduct summand =
        WrittenProduct.of(Substitution.instantiate(sum.sum().body(), List.of(time.term())));
    Term weight =
        summand.only(factor -> !factor.mentions(coordinate)).scale(summand.coefficient()).term();
    Term entry = summand.only(factor -> factor.mentions(coordinate)).term();
    Term multiple = sum.weight().term();
    Term weightSign = sum.over(Binder.Kind.FORALL, time, Op.AT_LEAST.of(weight, Terms.ZERO));
    return situation
        .asMinor()
        .by(
            Standard.NORM_OF_WEIGHTED_SUM,
            dimension,
            sum.first(),
            sum.last(),
            multiple,
            size(multiple, Op.AT_LEAST.of(multiple, Terms.ZERO)),
            Terms.fun(time, weight),
            Terms.fun(time, size(weight, weightSign)),
            Terms.fun(time, Terms.fun(coordinate, entry)))
        .map(fact -> situation.proof().unfold(fact, fact.formula().argument(0)));
  }

  private Term size(Term weight, Term sign) {
    return situation.aside(sign).isPresent() ? weight : Op.ABS.of(weight);
  }
}
