package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/**
 * An integrand that has an expectation, and what that is. Nothing is proved until it is used.
 *
 * @param exists gives a fact from which it follows by logic that the expectation exists
 * @param equation that the expectation of the integrand, less its value, is zero
 */
record Integral(
    GenericOutcome outcome, Polynomial integrand, Supplier<Fact> exists, Constraint equation) {
  private static final Constraint SAME = Constraint.plain(Polynomial.ZERO);

  /** One whose value is just its expectation. */
  static Integral of(GenericOutcome outcome, Polynomial integrand, Supplier<Fact> exists) {
    return new Integral(outcome, integrand, once(exists), SAME);
  }

  /** From a fact that says that the expectation exists and has the value. */
  static Integral valued(
      GenericOutcome outcome, Polynomial integrand, Polynomial value, Supplier<Fact> both) {
    Supplier<Fact> fact = once(both);
    return new Integral(
        outcome, integrand, fact, outcome.equation(outcome.mean(integrand).subtract(value), fact));
  }

  static Integral constant(GenericOutcome outcome, Polynomial value) {
    return valued(
        outcome,
        value,
        value,
        () -> outcome.by(Standard.MEAN_CONSTANT, List.of(), outcome.term(value)));
  }

  static Supplier<Fact> once(Supplier<Fact> prover) {
    List<Fact> proved = new ArrayList<>();
    return () -> {
      if (proved.isEmpty()) {
        proved.add(prover.get());
      }
      return proved.get(0);
    };
  }

  Term function() {
    return outcome.function(integrand);
  }

  Polynomial value() {
    return outcome.mean(integrand).subtract(equation.value());
  }

  Fact existence() {
    return outcome.proof().logic(outcome.space().exists(function()), exists.get());
  }

  /** That the expectation exists, and that it has its value. */
  List<Fact> facts() {
    return equation.value().isZero()
        ? List.of(existence())
        : List.of(existence(), equation.fact(outcome.proof()));
  }

  /** With a multiple of another, by a factor that does not depend on the outcome. */
  Integral plus(Polynomial factor, Integral other) {
    if (integrand.isZero() && factor.equals(Polynomial.ONE)) {
      return other;
    }
    Polynomial sum = integrand.add(other.integrand.multiply(factor));
    Polynomial parts = outcome.mean(integrand).add(outcome.mean(other.integrand).multiply(factor));
    return valued(
            outcome,
            sum,
            parts,
            () ->
                outcome.by(
                    Standard.MEAN_LINEAR,
                    List.of(existence(), other.existence()),
                    function(),
                    other.function(),
                    outcome.term(factor)))
        .continued(equation.plus(other.equation.times(factor)));
  }

  /** For the integrand plus a polynomial that is zero at the outcome. */
  Integral shifted(Constraint zero) {
    if (zero.value().isZero()) {
      return this;
    }
    Polynomial other = integrand.add(zero.value());
    return valued(
            outcome,
            other,
            outcome.mean(integrand),
            () ->
                outcome.by(
                    Standard.MEAN_CONGRUENT,
                    List.of(existence(), zero.fact(outcome.proof())),
                    function(),
                    outcome.function(other)))
        .continued(equation);
  }

  /** With its value less a polynomial that is zero. */
  Integral continued(Constraint zero) {
    Constraint total = equation.plus(zero);
    return new Integral(
        outcome,
        integrand,
        exists,
        Constraint.given(total.value(), Sign.ZERO, () -> total.fact(outcome.proof())));
  }

  /** That the value has the sign which the integrand has at the outcome. */
  Constraint sign(Constraint pointwise) {
    Standard lemma =
        pointwise.isEquation()
            ? Standard.MEAN_VANISHES
            : pointwise.sign() == Sign.POSITIVE
                ? Standard.MEAN_POSITIVE
                : Standard.MEAN_NONNEGATIVE;
    Proof proof = outcome.proof();
    return Constraint.shown(
            proof,
            outcome.mean(integrand),
            pointwise.sign(),
            () -> outcome.by(lemma, List.of(existence(), pointwise.fact(proof)), function()))
        .plus(equation.negate());
  }
}
