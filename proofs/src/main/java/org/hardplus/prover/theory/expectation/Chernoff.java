package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * Bounds tails and maxima by moment generating functions. The exponent is found for any l, and
 * where it is quadratic, the best l is put in.
 */
record Chernoff(Expectations expectations) {
  private static final long CASES_FUEL = 100_000;
  private static final long SIGN_FUEL = 300_000;

  /**
   * That exp(l*X) has an expectation of at most exp(l*mean + l^2*variance/2).
   *
   * @param fact shows that for every l that meets the conditions
   */
  private record Law(Polynomial mean, Polynomial variance, Supplier<Fact> fact) {}

  void add() {
    GenericOutcome outcome = expectations.outcome();
    for (Indicator event : Tails.wanted(expectations)) {
      Polynomial gap = event.gap().orElseThrow();
      Map<Monomial, Polynomial> parts = outcome.parts(gap);
      Term size =
          outcome.term(Polynomials.of(parts.keySet().stream().findFirst().orElse(Monomial.ONE)));
      if (parts.size() == 1 && size.is(Op.ABS)) {
        addBothTails(event, size);
      } else {
        addTail(event);
      }
    }
    for (Monomial product : expectations.products()) {
      Term term = outcome.term(Polynomials.of(product));
      if (term.is(Op.EXP)) {
        new SubGaussian(expectations.moments())
            .bound(outcome.polynomial(term.body()))
            .ifPresent(bound -> addBound(term, bound));
      }
      Maximum.of(expectations.moments(), term).ifPresent(maximum -> addMaximum(term, maximum));
    }
  }

  private void addBound(Term exponential, SubGaussian.Bound given) {
    GenericOutcome outcome = expectations.outcome();
    SubGaussian calculus = new SubGaussian(expectations.moments());
    SubGaussian.Bound bound =
        calculus.rewritten(
            given,
            outcome.polynomial(exponential.body()),
            expectations.expansion().equation(given.exponent()));
    Term formula = calculus.formula(exponential.body(), outcome.term(bound.exponent()));
    expectations.add(
        outcome
            .proof()
            .discharge(outcome.proof().logic(formula, bound.facts().get()), bound.conditions()));
  }

  private void addBothTails(Indicator event, Term size) {
    GenericOutcome outcome = expectations.outcome();
    List<Indicator> tails =
        Stream.of(size.body(), Op.NEGATE.of(size.body()))
            .map(side -> Indicator.of(outcome, Formulas.replaced(event.condition(), size, side)))
            .toList();
    if (tails.stream().allMatch(this::addTail)) {
      expectations
          .prove(
              tails.get(0).value().add(tails.get(1).value()).subtract(event.value()),
              Sign.NONNEGATIVE,
              expectations.search(),
              CASES_FUEL)
          .ifPresent(expectations::integrate);
    }
  }

  /** Returns whether it found a bound. */
  private boolean addTail(Indicator event) {
    GenericOutcome outcome = expectations.outcome();
    Proof proof = outcome.proof();
    Polynomial gap = event.gap().orElseThrow();
    Optional<Law> law = law(expectations.moments(), expectations.expansion(), gap);
    Optional<Fact> reached =
        law.flatMap(
            found ->
                expectations.prove(
                    Op.IMPLIES.of(event.condition(), proof.atoms().relation(gap, Sign.NONNEGATIVE)),
                    expectations.search().routineOnly(),
                    CASES_FUEL));
    Optional<Integral> chance =
        reached.flatMap(found -> expectations.moments().integral(event.value()));
    if (chance.isEmpty()) {
      return false;
    }
    Term mean = outcome.term(law.orElseThrow().mean());
    Term variance = outcome.term(law.orElseThrow().variance());
    Fact instance =
        outcome
            .space()
            .instance(
                Standard.CHERNOFF_BOUND,
                chance.get().function(),
                outcome.function(gap),
                mean,
                variance);
    Fact best =
        proof.instantiate(
            law.orElseThrow().fact().get(), List.of(Op.DIVIDE.of(Op.NEGATE.of(mean), variance)));
    List<Term> conditions = Formulas.conjuncts(instance.formula().argument(0));
    Fact cases =
        outcome.everywhere(
            conditions.stream()
                .filter(part -> part.is(Binder.Kind.FORALL))
                .findFirst()
                .orElseThrow(),
            List.of(reached.orElseThrow(), event.meaning()));
    Term open =
        Terms.all(
            List.of(
                Op.GREATER.of(variance, Terms.ZERO),
                Op.AT_MOST.of(mean, Terms.ZERO),
                best.formula().is(Op.IMPLIES) ? best.formula().argument(0) : Terms.TRUE));
    addWhere(
        open,
        instance.formula().body(),
        List.of(instance, best, cases, chance.get().existence(), outcome.space().laws()));
    return true;
  }

  private void addWhere(Term conditions, Term bound, List<Fact> reasons) {
    Proof proof = expectations.outcome().proof();
    Formulas.findAll(
            conditions,
            part ->
                part.isClosed()
                    && part.is(Binder.Kind.SUM)
                    && part.mentions(expectations.outcome().space().mean()))
        .forEach(new IntegratedFacts(expectations)::addSums);
    expectations.add(proof.logic(Op.IMPLIES.of(conditions, bound), reasons));
  }

  private static Optional<Law> law(Moments moments, Expansion expansion, Polynomial variable) {
    GenericOutcome outcome = moments.outcome();
    Proof proof = outcome.proof();
    Head.Variable l = proof.fresh("l", 0);
    Polynomial factor = outcome.polynomial(l.term());
    int atom = Polynomials.asVariable(factor).orElseThrow();
    Polynomial exponent = factor.multiply(variable);
    SubGaussian calculus = new SubGaussian(moments);
    return calculus
        .bound(exponent)
        .map(
            bound ->
                calculus.rewritten(
                    bound,
                    exponent,
                    expansion.under(l, expansion.branch()).equation(bound.exponent())))
        .flatMap(
            bound -> {
              Polynomial mean = Polynomials.coefficientOf(bound.exponent(), atom, 1);
              Polynomial variance =
                  Polynomials.coefficientOf(bound.exponent(), atom, 2).scale(Rational.TWO);
              boolean quadratic =
                  bound
                          .exponent()
                          .equals(
                              factor
                                  .multiply(mean)
                                  .add(factor.pow(2).multiply(variance).scale(Rational.of(1, 2))))
                      && !outcome.term(mean).mentions(l)
                      && !outcome.term(variance).mentions(l);
              Term formula =
                  calculus.formula(outcome.term(exponent), outcome.term(bound.exponent()));
              return quadratic
                  ? Optional.of(
                      new Law(
                          mean,
                          variance,
                          () ->
                              proof.generalize(
                                  proof.discharge(
                                      proof.logic(formula, bound.facts().get()),
                                      bound.conditions()),
                                  l)))
                  : Optional.empty();
            });
  }

  /**
   * For terms, or the absolute values of terms, that are sub-Gaussian about 0 with one variance.
   */
  private void addMaximum(Term greatest, Maximum maximum) {
    GenericOutcome outcome = expectations.outcome();
    Proof proof = outcome.proof();
    SumIndex index = maximum.inside().index();
    Moments inner = maximum.inside().moments();
    Term term = maximum.term();
    List<Term> sides =
        term.is(Op.ABS) ? List.of(term.body(), Op.NEGATE.of(term.body())) : List.of(term);
    Expansion expansion = new Expansion(inner.outcome().branch(), Moments.LINEARITY);
    List<Law> laws =
        sides.stream()
            .flatMap(side -> law(inner, expansion, outcome.polynomial(side)).stream())
            .filter(
                law ->
                    law.mean().isZero() && !outcome.term(law.variance()).mentions(index.variable()))
            .toList();
    Optional<Integral> whole =
        laws.size() == sides.size() ? expectations.moments().integral(greatest) : Optional.empty();
    if (whole.isEmpty()) {
      return;
    }
    Term variance = outcome.term(laws.get(0).variance());
    Term best = Op.DIVIDE.of(outcome.space().mean(outcome.function(greatest)), variance);
    Term each =
        Atoms.sum(sides.stream().map(side -> Op.EXP.of(Op.MULTIPLY.of(best, side))).toList());
    Fact instance =
        outcome
            .space()
            .instance(
                Standard.MEAN_OF_MAXIMUM,
                outcome.function(greatest),
                index.first(),
                index.last(),
                outcome.function(index.function(each)),
                Terms.number(sides.size()),
                variance);
    Branch knowing = expectations.branch().assuming(Terms.TRUE);
    knowing.add(whole.get().existence(), Origin.GIVEN);
    laws.stream()
        .map(law -> proof.instantiate(law.fact().get(), List.of(best)))
        .forEach(law -> knowing.add(index.throughout(law.formula(), law), Origin.GIVEN));
    expectations
        .search()
        .routineOnly()
        .prove(knowing, instance.formula().argument(0), SIGN_FUEL)
        .ifPresent(
            conditions ->
                expectations.add(proof.logic(instance.formula().body(), instance, conditions)));
  }
}
