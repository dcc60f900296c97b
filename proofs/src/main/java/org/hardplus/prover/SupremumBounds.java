package org.hardplus.prover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.prover.counterexample.Grounding;
import org.hardplus.prover.counterexample.SampleValues;
import org.hardplus.prover.counterexample.SampledSuprema;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.theory.suprema.ValueSet;

/** Bounds the supremum of a set without variables, from the member that samples find greatest. */
final class SupremumBounds {
  private static final int BITS = 64;
  private static final int SLACK_BITS = 5;

  /** That the value is a member, and that every member is at most the bound. */
  private record Bracket(Term value, Fact member, Term bound, Fact bounded) {}

  private final Proof proof;
  private final Function<Term, Optional<Fact>> prover;
  private final Map<Term, Optional<Bracket>> tight = new HashMap<>();

  SupremumBounds(Proof proof, Function<Term, Optional<Fact>> prover) {
    this.proof = proof;
    this.prover = prover;
  }

  /** That the supremum equals its greatest member. */
  Optional<Fact> value(Term supremum) {
    Head.Variable s = proof.fresh("s", 0);
    Head.Variable c = proof.fresh("c", 0);
    Term between = Op.AND.of(Op.AT_MOST.of(c.term(), s.term()), Op.AT_MOST.of(s.term(), c.term()));
    Optional<Bracket> bracket = tight(supremum.body());
    return bracket
        .flatMap(found -> prover.apply(Op.IMPLIES.of(between, Op.EQUAL.of(s.term(), c.term()))))
        .map(
            law ->
                proof.instantiate(
                    proof.generalize(proof.generalize(law, c), s),
                    List.of(supremum, bracket.get().value())))
        .map(
            squeeze ->
                proof.logic(squeeze.formula().body(), squeeze, between(supremum, bracket.get())));
  }

  /** Proves a call of {@code has_sup}. */
  Optional<Fact> existence(Term call) {
    Witnesses witnesses = new Witnesses(proof);
    Term both = ((Definition) call.head()).unfold(call.arguments());
    return tight(call.body())
        .or(() -> bracket(call.body(), true))
        .map(
            bracket ->
                proof.logic(
                    call,
                    proof.unfolding(call, call),
                    witnesses.shown(both.argument(0), bracket.value(), bracket.member()),
                    witnesses.shown(both.argument(1), bracket.bound(), bracket.bounded())));
  }

  /** A formula whose suprema have no known values, if it holds for any near their best members. */
  Optional<Fact> byEnclosures(Term formula) {
    List<Fact> premises = new ArrayList<>();
    Term general = formula;
    List<Head.Variable> names = new ArrayList<>();
    List<Term> suprema = new ArrayList<>();
    for (Term supremum : Formulas.findAll(formula, part -> part.is(Op.SUP) && part.isClosed())) {
      Optional<Bracket> bracket = bracket(supremum.body(), true);
      if (bracket.isPresent()) {
        premises.add(between(supremum, bracket.get()));
        names.add(0, proof.fresh("s", 0));
        suprema.add(supremum);
        general =
            Unrolling.with(
                Op.IMPLIES.of(premises.get(premises.size() - 1).formula(), general),
                supremum,
                names.get(0).term());
      }
    }
    return (names.isEmpty() ? Optional.<Fact>empty() : prover.apply(general))
        .map(
            fact -> {
              Fact universal = fact;
              for (Head.Variable name : names) {
                universal = proof.generalize(universal, name);
              }
              premises.add(proof.instantiate(universal, suprema));
              return proof.logic(formula, premises);
            });
  }

  /** That those suprema of the formula exist for which samples suggest a bound. */
  List<Fact> existing(Term formula) {
    return Formulas.findAll(
            formula, part -> part.is(Op.SUP) && part.isClosed() && !part.hasVariables())
        .stream()
        .flatMap(supremum -> existence(Prelude.call("has_sup", supremum.body())).stream())
        .toList();
  }

  private Fact between(Term supremum, Bracket bracket) {
    Fact axiom =
        proof.lemmas().axiom("completeness", supremum.body(), bracket.value(), bracket.bound());
    return proof.logic(axiom.formula().body(), axiom, bracket.member(), bracket.bounded());
  }

  private Optional<Bracket> tight(Term set) {
    Optional<Bracket> bracket = tight.get(set);
    if (bracket == null) {
      bracket = bracket(set, false);
      tight.put(set, bracket);
    }
    return bracket;
  }

  /** With some slack, a bound is easier to prove, and the samples need not hit the greatest. */
  private Optional<Bracket> bracket(Term set, boolean slack) {
    SampledSuprema samples = new SampledSuprema(Grounding.ofConstants(proof.fuel()));
    Optional<ValueSet> read = ValueSet.of(proof, set);
    Optional<Term> best =
        read.flatMap(
            values -> proof.fuel().within(Long.MAX_VALUE / 2, () -> samples.maximiser(values)));
    if (best.isEmpty()) {
      return Optional.empty();
    }
    ValueSet values = read.get();
    Head.Variable any = values.fresh();
    Term value = values.termAt(best.get());
    Optional<Interval> enclosure = Evaluations.enclose(value, BITS, Evaluator.MAX_WORK);
    boolean finite =
        values.binder().ranged()
            || Formulas.find(values.conditionAt(any.term()), SampleValues::isTest).isPresent();
    if (slack
        ? enclosure.isEmpty()
        : !finite && enclosure.filter(known -> !known.isPoint()).isPresent()) {
      return Optional.empty();
    }
    Term bound = slack ? above(enclosure.get()) : value;
    Term limited =
        Terms.implies(
            values.conditionAt(any.term()), Op.AT_MOST.of(values.termAt(any.term()), bound));
    Binder all =
        new Binder(
            Binder.Kind.FORALL,
            values.binder().name(),
            values.binder().type(),
            values.binder().ranged());
    Term[] limits =
        values.quantifier().arguments().stream().limit(all.ranged() ? 2 : 0).toArray(Term[]::new);
    return prover
        .apply(values.conditionAt(best.get()))
        .flatMap(
            condition ->
                prover
                    .apply(Terms.bind(all, any, limited, limits))
                    .map(
                        bounded ->
                            new Bracket(
                                value,
                                member(values, best.get(), condition),
                                bound,
                                bound(values, bound, bounded))));
  }

  private static Term above(Interval enclosure) {
    return Terms.number(
        enclosure.upper().shiftLeft(SLACK_BITS).ceil().add(Rational.ONE).shiftLeft(-SLACK_BITS));
  }

  private Fact member(ValueSet values, Term argument, Fact condition) {
    Term indicator = Substitution.apply(values.set(), List.of(values.termAt(argument)));
    Fact one =
        proof.logic(Op.EQUAL.of(Terms.ONE, indicator), values.membership(argument), condition);
    Head.Variable hole = proof.fresh("hole", 0);
    return proof.rewrite(one, hole, Op.GREATER.of(hole.term(), Terms.ZERO), List.of());
  }

  private Fact bound(ValueSet values, Term bound, Fact bounded) {
    Head.Variable argument = values.fresh();
    Head.Variable v = proof.fresh("v", 0);
    Head.Variable hole = proof.fresh("hole", 0);
    Term indicator = Substitution.apply(values.set(), List.of(v.term()));
    Term attained = indicator.argument(0);
    Term property = Formulas.at(attained, argument.term());
    Fact witnessed = proof.assume(property);
    Fact below =
        proof.rewrite(
            proof.logic(Op.EQUAL.of(values.termAt(argument.term()), v.term()), witnessed),
            hole,
            Op.AT_MOST.of(hole.term(), bound),
            List.of(witnessed, proof.instantiate(bounded, List.of(argument.term()))));
    Fact ifAttained = proof.forgetWitness(below, proof.assume(attained), argument, property);
    Fact zero =
        proof.logic(
            Op.EQUAL.of(Terms.ZERO, indicator),
            proof.assume(Op.NOT.of(attained)),
            proof.apply(Rule.BRANCHES, List.of(), indicator));
    Fact otherwise = proof.rewrite(zero, hole, Op.AT_MOST.of(hole.term(), Terms.ZERO), List.of());
    Term goal = Op.IMPLIES.of(Op.GREATER.of(indicator, Terms.ZERO), Op.AT_MOST.of(v.term(), bound));
    return proof.generalize(proof.byCases(goal, attained, ifAttained, otherwise), v);
  }
}
