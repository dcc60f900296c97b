package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/**
 * An event, as the polynomial that is 1 where it holds and 0 elsewhere.
 *
 * @param cases the {@code if} of which it is made
 */
record Indicator(GenericOutcome outcome, Term cases, Term condition, Polynomial value) {
  static Indicator of(GenericOutcome outcome, Term condition) {
    Term cases = Op.IF.of(condition, Terms.ONE, Terms.ZERO);
    return new Indicator(outcome, cases, condition, outcome.polynomial(cases));
  }

  /** The atom, if it is the indicator of an event. */
  static Optional<Indicator> of(GenericOutcome outcome, int atom) {
    Term cases = outcome.term(atom);
    return Optional.of(cases)
        .filter(term -> term.is(Op.IF) && outcome.varies(atom))
        .flatMap(
            term ->
                Stream.of(term.argument(0), Terms.not(term.argument(0)))
                    .map(condition -> of(outcome, condition))
                    .filter(indicator -> indicator.value().equals(Polynomial.variable(atom)))
                    .findFirst());
  }

  Indicator complement() {
    return new Indicator(outcome, cases, Terms.not(condition), Polynomial.ONE.subtract(value));
  }

  /** That it is 1 where the condition holds, and 0 elsewhere. */
  Fact meaning() {
    return outcome.proof().apply(Rule.BRANCHES, List.of(), cases);
  }

  /** That it is not negative. */
  Constraint sign() {
    Proof proof = outcome.proof();
    return Constraint.shown(
        proof,
        value,
        Sign.NONNEGATIVE,
        () ->
            proof.byCases(
                proof.atoms().relation(value, Sign.NONNEGATIVE),
                condition,
                signWhere(condition, Polynomial.ONE),
                signWhere(Terms.not(condition), Polynomial.ZERO)));
  }

  private Fact signWhere(Term assumption, Polynomial taken) {
    Proof proof = outcome.proof();
    Constraint equation =
        Constraint.of(
                proof,
                proof.logic(
                    proof.atoms().relation(value.subtract(taken), Sign.ZERO),
                    meaning(),
                    proof.assume(assumption)))
            .orElseThrow();
    return equation.plus(Constraint.plain(taken)).weakly(proof).fact(proof);
  }

  /** If the event is an inequality, the greater side less the lesser. */
  Optional<Polynomial> gap() {
    return Optional.of(condition)
        .filter(formula -> Formulas.core(formula).isRelation())
        .map(Formulas::gap)
        .filter(gap -> gap.sign() == Sign.POSITIVE || gap.sign() == Sign.NONNEGATIVE)
        .map(gap -> outcome.polynomial(gap.difference()));
  }
}
