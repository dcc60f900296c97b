package org.hardplus.prover;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/** Bounds the integer variables of a goal, and then evaluates it at all their values. */
final class BoundedIntegers {
  private static final Rational MAX_POINTS = Rational.of(100_000);
  private static final Rational LEAST_BOUND = Rational.of(16);

  private final Automation automation;
  private final Proof proof;
  private final List<Fact> facts = new ArrayList<>();

  BoundedIntegers(Automation automation) {
    this.automation = automation;
    this.proof = automation.proof();
  }

  Optional<Fact> prove(Term goal, Context context) {
    List<Term> known =
        context.assumptions().stream().flatMap(each -> Formulas.conjuncts(each).stream()).toList();
    Predicate<Term> finite =
        formula ->
            formula.variables().stream()
                    .allMatch(
                        each ->
                            each.sort().arity() == 0 && known.contains(Op.INTEGER.of(each.term())))
                && Formulas.find(
                        formula,
                        part ->
                            part.head() instanceof Binder binder
                                && binder.kind().isQuantifier()
                                && !binder.ranged())
                    .isEmpty();
    if (!goal.hasVariables() || !finite.test(goal)) {
      return Optional.empty();
    }
    facts.addAll(context.facts());
    Term claim = Terms.implies(Terms.all(known.stream().filter(finite).toList()), goal);
    Rational largest =
        Formulas.findAll(claim, part -> Folding.rational(part).isPresent()).stream()
            .map(part -> Folding.rational(part).orElseThrow().abs().ceil())
            .reduce(LEAST_BOUND, Rational::max)
            .min(MAX_POINTS);
    Term general = claim;
    List<Term> values = new ArrayList<>();
    Rational points = Rational.ONE;
    for (Head.Variable variable :
        claim.variables().stream().sorted(Comparator.comparing(Head.Variable::name)).toList()) {
      Optional<Rational> most = bound(variable.term(), largest);
      Optional<Rational> least =
          most.flatMap(found -> bound(Op.NEGATE.of(variable.term()), largest))
              .map(Rational::negate);
      if (least.isEmpty()) {
        return Optional.empty();
      }
      points = points.multiply(most.orElseThrow().subtract(least.get()).add(Rational.ONE));
      Term[] limits = {Terms.number(least.get()), Terms.number(most.orElseThrow())};
      general =
          Terms.bind(Binder.ranged(Binder.Kind.FORALL, variable.name()), variable, general, limits);
      values.add(0, variable.term());
    }
    return points.compareTo(MAX_POINTS) > 0
        ? Optional.empty()
        : proof
            .evaluate(general, Evaluator.MAX_WORK / 10)
            .map(
                all ->
                    proof.logic(
                        goal,
                        Stream.concat(facts.stream(), Stream.of(proof.instantiate(all, values)))
                            .toList()));
  }

  /** An upper bound that is at most the start, and that is kept as a fact. */
  private Optional<Rational> bound(Term value, Rational start) {
    Optional<Rational> best = Optional.empty();
    Optional<Fact> kept = Optional.empty();
    List<Rational> ladder =
        Stream.concat(
                Stream.iterate(
                    start,
                    each -> each.compareTo(Rational.of(4)) > 0,
                    each -> each.shiftLeft(-2).ceil()),
                Stream.of(Rational.ZERO))
            .toList();
    for (Rational rung : ladder) {
      Optional<Fact> shown =
          automation.prove(
              Op.AT_MOST.of(value, Terms.number(rung)), Premises.of(facts), Schedule.FOR_BOUNDS);
      if (shown.isEmpty()) {
        break;
      }
      best = Optional.of(rung);
      kept = shown;
    }
    kept.ifPresent(facts::add);
    return best;
  }
}
