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
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;

/** Finds the sign of a constant from a law that it bounds, as that of G from |g(t)| <= G. */
record SignsOfBounds(Situation situation) {
  Stream<Fact> all() {
    return situation.context().entries().stream()
        .filter(Context.Entry::assumed)
        .flatMap(entry -> parts(entry.fact()))
        .filter(law -> law.formula().is(Binder.Kind.FORALL))
        .flatMap(law -> signs(firstInstances(law).toList()));
  }

  private Stream<Fact> parts(Fact fact) {
    return situation.proof().conjuncts(fact).stream();
  }

  private Stream<Fact> signs(List<Fact> instances) {
    return instances.stream()
        .map(Fact::formula)
        .filter(bound -> bound.is(Op.AT_MOST) || bound.is(Op.AT_LEAST) || bound.is(Op.LESS))
        .map(bound -> bound.argument(bound.is(Op.AT_LEAST) ? 0 : 1))
        .filter(bound -> bound.head() instanceof Head.Variable && bound.arguments().isEmpty())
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
