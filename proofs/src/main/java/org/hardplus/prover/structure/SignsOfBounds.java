package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/** Finds the sign of a constant from a law that it bounds, as that of G from |g(t)| <= G. */
record SignsOfBounds(Situation situation) {
  Stream<Fact> all() {
    return situation.context().entries().stream()
        .filter(Context.Entry::assumed)
        .flatMap(entry -> parts(entry.fact()))
        .flatMap(
            law ->
                law.formula().is(Binder.Kind.FORALL)
                    ? signs(firstInstances(law).toList())
                    : signs(aboveSize(law)));
  }

  /** A bound with the sign of what it bounds, if that is a norm or has one as a factor. */
  private List<Fact> aboveSize(Fact bound) {
    Term formula = bound.formula();
    if (!formula.is(Op.AT_MOST) && !formula.is(Op.AT_LEAST)) {
      return List.of();
    }
    int lesser = formula.is(Op.AT_MOST) ? 0 : 1;
    return isConstant(formula.argument(1 - lesser))
            && Formulas.findCall(formula.argument(lesser), Notions::isOfPrelude).isPresent()
        ? situation.aside(Op.AT_LEAST.of(formula.argument(lesser), Terms.ZERO)).stream()
            .flatMap(sign -> Stream.of(bound, sign))
            .toList()
        : List.of();
  }

  private static boolean isConstant(Term term) {
    return term.head() instanceof Head.Variable && term.arguments().isEmpty();
  }

  private Stream<Fact> parts(Fact fact) {
    return situation.proof().conjuncts(fact).stream();
  }

  private Stream<Fact> signs(List<Fact> instances) {
    return instances.stream()
        .map(Fact::formula)
        .filter(bound -> bound.is(Op.AT_MOST) || bound.is(Op.AT_LEAST) || bound.is(Op.LESS))
        .map(bound -> bound.argument(bound.is(Op.AT_LEAST) ? 0 : 1))
        .filter(SignsOfBounds::isConstant)
        .distinct()
        .map(bound -> Op.AT_LEAST.of(bound, Terms.ZERO))
        .filter(sign -> situation.search(sign, List.of()).isEmpty())
        .flatMap(
            sign -> {
              List<Fact> known = new ArrayList<>(situation.factsFor(sign));
              known.addAll(instances);
              return situation.from(known, sign, Schedule.SIDE_CONDITION).stream();
            });
  }

  /** What the law says at the first values of its variables. */
  private Stream<Fact> firstInstances(Fact law) {
    Term formula = law.formula();
    if (formula.is(Binder.Kind.FORALL)) {
      return situation.instance(law, first(formula)).stream()
          .flatMap(this::parts)
          .flatMap(this::firstInstances);
    }
    return formula.is(Op.IMPLIES)
        ? situation.routine(formula.argument(0)).stream()
            .flatMap(met -> parts(situation.proof().logic(formula.body(), law, met)))
            .flatMap(this::firstInstances)
        : Stream.of(law);
  }

  private static Term first(Term universal) {
    Binder binder = (Binder) universal.head();
    return binder.ranged()
        ? universal.argument(0)
        : binder.type().arity() == 0 ? Terms.ONE : Formulas.zero(binder.type().sort().arguments());
  }
}
