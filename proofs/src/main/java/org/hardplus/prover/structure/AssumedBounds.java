package org.hardplus.prover.structure;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/** Replaces a sum or the like by what an assumption bounds it with, as "by (3)" does in a paper. */
record AssumedBounds(Situation situation, Comparison goal) {
  private static final int MAX_TRIED = 2;

  /** An assumption that says lesser <= greater, and what the goal multiplies one of them by. */
  private record Use(Context.Entry entry, Term lesser, Term greater, WrittenProduct weight) {}

  Optional<Fact> putIn() {
    return situation.context().entries().stream()
        .filter(entry -> entry.assumed() && !goal.isEquation())
        .flatMap(this::uses)
        .limit(MAX_TRIED)
        .flatMap(use -> by(use).stream())
        .findFirst();
  }

  private Stream<Use> uses(Context.Entry entry) {
    Term formula = entry.fact().formula();
    if (!formula.isRelation() || formula.is(Op.UNEQUAL)) {
      return Stream.empty();
    }
    Term left = formula.argument(0);
    Term right = formula.body();
    if (formula.is(Op.EQUAL)) {
      return Stream.concat(uses(entry, left, right), uses(entry, right, left));
    }
    return formula.is(Op.AT_MOST) || formula.is(Op.LESS)
        ? uses(entry, left, right)
        : uses(entry, right, left);
  }

  private Stream<Use> uses(Context.Entry entry, Term lesser, Term greater) {
    return Stream.concat(
            weights(lesser, goal.lesser(), goal.greater()),
            weights(greater, goal.greater(), goal.lesser()))
        .map(weight -> new Use(entry, lesser, greater, weight));
  }

  /** Of a term that has a binder, and that only one side of the goal has. */
  private static Stream<WrittenProduct> weights(
      Term term, List<WrittenProduct> side, List<WrittenProduct> other) {
    WrittenProduct bounded = WrittenProduct.of(term);
    boolean replaceable =
        bounded.coefficient().signum() > 0
            && bounded.factors().stream()
                .filter(
                    factor ->
                        Formulas.find(factor, part -> part.head() instanceof Binder).isPresent())
                .anyMatch(
                    factor -> Formulas.find(WrittenProduct.sum(other), factor::equals).isEmpty());
    return side.stream()
        .filter(summand -> replaceable && summand.factors().containsAll(bounded.factors()))
        .map(
            summand ->
                bounded.factors().stream()
                    .reduce(summand, WrittenProduct::without, (first, second) -> second)
                    .scale(bounded.coefficient().reciprocal()));
  }

  private Optional<Fact> by(Use use) {
    List<WrittenProduct> slack =
        WrittenProduct.summands(Op.SUBTRACT.of(use.greater(), use.lesser())).stream()
            .map(part -> use.weight().times(part).scale(Rational.MINUS_ONE))
            .toList();
    Term rest =
        Comparison.of(
                situation.proof(),
                Stream.concat(goal.gap().stream(), slack.stream()).toList(),
                goal.relation())
            .formula();
    Situation further = situation.without(use.entry());
    return situation
        .aside(Op.AT_LEAST.of(use.weight().term(), Terms.ZERO))
        .filter(sign -> further.isPlausible(rest))
        .flatMap(sign -> further.show(rest).flatMap(shown -> joined(use, sign, shown)));
  }

  private Optional<Fact> joined(Use use, Fact sign, Fact rest) {
    return situation
        .from(
            List.of(use.entry().fact()),
            Op.AT_MOST.of(use.lesser(), use.greater()),
            Schedule.EVIDENT)
        .map(
            bound -> {
              Constraint slack = situation.constraint(sign).times(situation.constraint(bound));
              return situation.constraint(rest).plus(slack).fact(situation.proof());
            });
  }
}
