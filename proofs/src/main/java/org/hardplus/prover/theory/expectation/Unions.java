package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.theory.vectors.SumIndex;

/** The union bound over a range, and the probability that independent events all hold. */
record Unions(Expectations expectations) {
  private static final long CASES_FUEL = 200_000;

  void add() {
    for (Indicator event : expectations.events()) {
      for (Indicator side : List.of(event, event.complement())) {
        asUnion(side).ifPresent(union -> add(side, union));
      }
    }
  }

  /** The event as one that says that something holds at some index of a range. */
  private Optional<Term> asUnion(Indicator event) {
    Term condition = event.condition();
    if (Formulas.isExistential(condition)) {
      Term all = Formulas.asForall(Terms.not(condition));
      return Optional.of(all)
          .filter(formula -> ((Binder) formula.head()).ranged())
          .map(
              formula ->
                  Term.of(
                      Binder.ranged(Binder.Kind.EXISTS, "k"),
                      List.of(all.argument(0), all.argument(1), Terms.not(all.body()))));
    }
    GenericOutcome outcome = expectations.outcome();
    return event
        .gap()
        .map(outcome::parts)
        .filter(parts -> parts.size() == 1)
        .flatMap(
            parts -> {
              Term greatest = outcome.term(Polynomials.of(parts.keySet().iterator().next()));
              Polynomial factor = parts.values().iterator().next();
              return Maximum.of(expectations.moments(), greatest)
                  .filter(maximum -> outcome.branch().entails(factor, Sign.NONNEGATIVE).isPresent())
                  .map(
                      maximum -> {
                        SumIndex index = maximum.inside().index();
                        Term gap =
                            outcome.term(
                                event
                                    .gap()
                                    .orElseThrow()
                                    .add(
                                        factor.multiply(
                                            outcome.polynomial(
                                                Op.SUBTRACT.of(maximum.term(), greatest)))));
                        Term each =
                            outcome
                                .proof()
                                .atoms()
                                .relation(outcome.polynomial(gap), Formulas.gap(condition).sign());
                        return Terms.bind(
                            Binder.ranged(Binder.Kind.EXISTS, "k"),
                            index.variable(),
                            each,
                            index.first(),
                            index.last());
                      });
            });
  }

  private void add(Indicator event, Term union) {
    GenericOutcome outcome = expectations.outcome();
    Moments moments = expectations.moments();
    moments
        .inside(union)
        .ifPresent(
            inside -> {
              SumIndex index = inside.index();
              Term each = Indicator.of(outcome, index.inside(union)).cases();
              Term none = Op.SUBTRACT.of(Terms.ONE, each);
              Term product =
                  Terms.bind(
                      Binder.ranged(Binder.Kind.PROD, "k"),
                      index.variable(),
                      none,
                      index.first(),
                      index.last());
              if (moments.independence().memberwise(product).isPresent()) {
                Term complement = outcome.term(event.complement().value());
                byLemma(Standard.INTERSECTION_OF_EVENTS, index, none, complement)
                    .ifPresent(expectations::integrate);
              }
              if (expectations.wantsUpperBound(event.value())) {
                byLemma(Standard.UNION_OF_EVENTS, index, each, outcome.term(event.value()))
                    .flatMap(
                        below ->
                            moments.integral(below.value()).map(integral -> integral.sign(below)))
                    .ifPresent(bound -> expectations.addBound(outcome.mean(event.value()), bound));
              }
            });
  }

  private Optional<Constraint> byLemma(Standard lemma, SumIndex index, Term each, Term whole) {
    Proof proof = index.proof();
    Fact instance =
        proof
            .lemmas()
            .standard(lemma, index.first(), index.last(), index.function(each), whole)
            .orElseThrow();
    return expectations
        .prove(instance.formula().argument(0), expectations.search().routineOnly(), CASES_FUEL)
        .flatMap(
            conditions ->
                Constraint.of(proof, proof.logic(instance.formula().body(), instance, conditions)));
  }
}
