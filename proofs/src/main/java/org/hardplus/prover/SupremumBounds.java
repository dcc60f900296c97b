package org.hardplus.prover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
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
  private final Function<Term, Optional<Fact>> search;
  private final Map<Term, Optional<Bracket>> tight = new HashMap<>();

  /** The prover takes formulas apart, and the search gets them as they are. */
  SupremumBounds(
      Proof proof, Function<Term, Optional<Fact>> prover, Function<Term, Optional<Fact>> search) {
    this.search = search;
    this.proof = proof;
    this.prover = prover;
  }

  /** That the supremum equals its greatest member, or else the value that samples approach. */
  Optional<Fact> value(Term supremum) {
    return tight(supremum.body())
        .flatMap(
            bracket ->
                from(
                    List.of(between(supremum, bracket)),
                    Op.EQUAL.of(supremum, bracket.value()),
                    List.of(supremum, bracket.value())))
        .or(() -> approached(supremum));
  }

  private Optional<Fact> approached(Term supremum) {
    return onEdge(supremum.body())
        .flatMap(
            value ->
                existence(Prelude.call("has_sup", supremum.body()))
                    .flatMap(
                        exists ->
                            search
                                .apply(
                                    Op.IMPLIES.of(exists.formula(), Op.EQUAL.of(supremum, value)))
                                .map(fact -> proof.logic(fact.formula().body(), fact, exists))));
  }

  private Optional<Term> onEdge(Term set) {
    return bySamples(samples -> samples.onEdge(set));
  }

  private Optional<Term> bySamples(Function<SampledSuprema, Optional<Term>> guess) {
    return proof
        .fuel()
        .within(
            Long.MAX_VALUE / 2,
            () -> guess.apply(new SampledSuprema(Grounding.ofConstants(proof.fuel()))));
  }

  /** What follows from the premises whatever numbers the terms are. */
  private Optional<Fact> from(List<Fact> premises, Term conclusion, List<Term> terms) {
    Term implication =
        Op.IMPLIES.of(Terms.all(premises.stream().map(Fact::formula).toList()), conclusion);
    return WritingOut.inGeneral(proof, implication, terms, prover)
        .map(
            fact ->
                proof.logic(
                    conclusion, Stream.concat(premises.stream(), Stream.of(fact)).toList()));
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
    List<Term> suprema = new ArrayList<>();
    for (Term supremum : Formulas.findAll(formula, part -> part.is(Op.SUP) && part.isClosed())) {
      bracket(supremum.body(), true)
          .ifPresent(
              bracket -> {
                premises.add(between(supremum, bracket));
                suprema.add(supremum);
              });
    }
    return suprema.isEmpty() ? Optional.empty() : from(premises, formula, suprema);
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

    Optional<ValueSet> read = ValueSet.of(proof, set);
    Optional<Term> best = read.flatMap(values -> bySamples(samples -> samples.maximiser(values)));
    if (best.isEmpty()) {
      return Optional.empty();
    }
    ValueSet values = read.get();
    Head.Variable any = values.fresh();
    Term value = values.termAt(best.get());
    Term highest = slack ? onEdge(set).orElse(value) : value;
    Optional<Interval> enclosure = Evaluations.enclose(highest, BITS, Evaluator.MAX_WORK);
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
