package org.hardplus.prover;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.counterexample.Grounding;
import org.hardplus.prover.counterexample.SampledSuprema;
import org.hardplus.prover.counterexample.ValueSet;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** Shows that a set without variables has a greatest member, which samples suggest. */
final class AttainedSuprema {
  /** That the value is a member, and that every member is at most the value. */
  private record Greatest(Term value, Fact member, Fact bound) {}

  private final Proof proof;
  private final Function<Term, Optional<Fact>> prover;

  AttainedSuprema(Proof proof, Function<Term, Optional<Fact>> prover) {
    this.proof = proof;
    this.prover = prover;
  }

  /** That the supremum equals its greatest member. */
  Optional<Fact> value(Term supremum) {
    Head.Variable s = proof.fresh("s", 0);
    Head.Variable c = proof.fresh("c", 0);
    Term squeeze =
        Op.IMPLIES.of(
            Op.AND.of(Op.AT_MOST.of(c.term(), s.term()), Op.AT_MOST.of(s.term(), c.term())),
            Op.EQUAL.of(s.term(), c.term()));
    return greatest(supremum.body())
        .flatMap(
            greatest ->
                prover
                    .apply(squeeze)
                    .map(
                        law ->
                            proof.logic(
                                Op.EQUAL.of(supremum, greatest.value()),
                                greatest.member(),
                                greatest.bound(),
                                proof
                                    .lemmas()
                                    .axiom(
                                        "completeness",
                                        supremum.body(),
                                        greatest.value(),
                                        greatest.value()),
                                proof.instantiate(
                                    proof.generalize(proof.generalize(law, c), s),
                                    List.of(supremum, greatest.value())))));
  }

  /** Proves a call of {@code has_sup}. */
  Optional<Fact> existence(Term call) {
    Witnesses witnesses = new Witnesses(proof);
    Term both = ((Definition) call.head()).unfold(call.arguments());
    return greatest(call.body())
        .map(
            greatest ->
                proof.logic(
                    call,
                    proof.unfolding(call, call),
                    witnesses.shown(both.argument(0), greatest.value(), greatest.member()),
                    witnesses.shown(both.argument(1), greatest.value(), greatest.bound())));
  }

  private Optional<Greatest> greatest(Term set) {
    return ValueSet.of(set, sort -> proof.fresh("x", sort))
        .flatMap(
            values ->
                proof
                    .fuel()
                    .within(
                        Long.MAX_VALUE / 2,
                        () ->
                            new SampledSuprema(Grounding.ofConstants(proof.fuel()))
                                .maximiser(values))
                    .flatMap(best -> greatest(set, values, best)));
  }

  private Optional<Greatest> greatest(Term set, ValueSet values, Term best) {
    Term value = values.valueAt(best);
    return prover
        .apply(values.guardAt(best))
        .flatMap(
            guard ->
                prover
                    .apply(values.boundedBy(value))
                    .map(
                        bounded ->
                            new Greatest(
                                value,
                                member(set, value, best, guard),
                                bound(set, values, value, bounded))));
  }

  private Fact member(Term set, Term value, Term argument, Fact guard) {
    Term indicator = Substitution.apply(set, List.of(value));
    Fact attained = new Witnesses(proof).shown(indicator.argument(0), argument, guard);
    Fact one =
        proof.logic(
            Op.EQUAL.of(Terms.ONE, indicator),
            attained,
            proof.apply(Rule.BRANCHES, List.of(), indicator));
    Head.Variable hole = proof.fresh("hole", 0);
    return proof.rewrite(one, hole, Op.GREATER.of(hole.term(), Terms.ZERO), List.of());
  }

  private Fact bound(Term set, ValueSet values, Term bound, Fact bounded) {
    Head.Variable v = proof.fresh("v", 0);
    Head.Variable hole = proof.fresh("hole", 0);
    Term indicator = Substitution.apply(set, List.of(v.term()));
    Term attained = indicator.argument(0);
    Term property = Formulas.at(attained, values.variable().term());
    Fact witnessed = proof.assume(property);
    Fact below =
        proof.rewrite(
            proof.logic(Op.EQUAL.of(values.value(), v.term()), witnessed),
            hole,
            Op.AT_MOST.of(hole.term(), bound),
            List.of(witnessed, proof.instantiate(bounded, List.of(values.variable().term()))));
    Fact ifAttained =
        proof.forgetWitness(below, proof.assume(attained), values.variable(), property);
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
