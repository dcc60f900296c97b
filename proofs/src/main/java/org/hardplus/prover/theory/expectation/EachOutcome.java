package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hardplus.checker.rules.MeanValue;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;

/**
 * Shows a goal that is linear in expectations by showing it at each outcome. Assumptions about
 * expectations may be added to it first, or the tangent at the mean taken from it, as in Jensen's
 * inequality.
 *
 * @param fuel for each claim about one outcome
 */
record EachOutcome(Expectations expectations, long fuel) {
  private static final int MAX_ASSUMPTIONS = 4;
  private static final int MAX_COMPARED = 6;

  void refute() {
    Branch branch = expectations.branch();
    for (Constraint goal : List.copyOf(branch.goals())) {
      for (Constraint form : forms(goal)) {
        Optional<Integral> whole =
            branch.isClosed() || form.isEquation()
                ? Optional.empty()
                : asIntegral(expectations.moments(), form.value().negate());
        if (whole.isPresent() && branch.firstTime("at each outcome", form.value())) {
          Sign sign =
              form.sign() == Sign.NONZERO
                  ? Sign.ZERO
                  : form.sign() == Sign.POSITIVE ? Sign.NONNEGATIVE : Sign.POSITIVE;
          if (withoutTangent(whole.get()).filter(curved -> show(curved, sign, fuel)).isPresent()
              || show(whole.get(), sign, fuel)) {
            return;
          }
        }
      }
    }
    comparePairs();
  }

  /** The derivative by a part of the term, where that has the given value, unless it is zero. */
  private Optional<Polynomial> slope(Term term, Term part, Term point) {
    GenericOutcome outcome = expectations.outcome();
    Head.Variable x = outcome.proof().fresh("x", 0);
    try {
      Term slope =
          MeanValue.derivative(Terms.fun(x, Formulas.replaced(term, part, x.term()))).slope();
      return Optional.of(outcome.polynomial(Substitution.instantiate(slope, List.of(point))))
          .filter(value -> !value.isZero());
    } catch (Rejection notSmooth) {
      return Optional.empty();
    }
  }

  private boolean show(Integral integral, Sign sign, long units) {
    Optional<Constraint> pointwise =
        expectations.outcome().varies(integral.integrand()) && expectations.outcome().isGeneric()
            ? expectations.prove(integral.integrand(), sign, expectations.search(), units)
            : Optional.empty();
    pointwise.ifPresent(found -> expectations.branch().add(integral.sign(found), Origin.QUIET));
    return pointwise.isPresent();
  }

  /**
   * The denied goal, and that with multiples of the assumptions which take other terms out of it.
   */
  private List<Constraint> forms(Constraint goal) {
    ProbabilitySpace space = expectations.outcome().space();
    Branch branch = expectations.branch();
    List<Constraint> assumptions =
        branch.arithmetic().constraints().stream()
            .filter(
                known ->
                    !branch.goals().contains(known)
                        && known.sign() != Sign.NONZERO
                        && !Polynomials.freeOf(known.value(), space::hasMean).isZero()
                        && Polynomials.variables(known.value()).stream()
                                .filter(space::hasMean)
                                .count()
                            == 1
                        && Polynomials.variables(known.value()).stream()
                            .allMatch(branch.atoms()::isGiven)
                        && expectations.isAssumed(known))
            .limit(MAX_ASSUMPTIONS)
            .toList();
    Constraint cancelled = goal;
    Constraint added = goal;
    for (Constraint assumption : assumptions) {
      Polynomial bound = Polynomials.freeOf(assumption.value(), space::hasMean);
      Polynomial factor =
          bound.isConstant()
              ? Polynomial.ONE
              : Polynomials.quotient(
                      cancelled.value(),
                      assumption.value(),
                      Polynomials.leading(bound),
                      branch.fuel())
                  .negate();
      Optional<Constraint> multiple =
          assumption.isEquation()
              ? Optional.of(Constraint.plain(factor))
              : branch.entails(factor, Sign.NONNEGATIVE);
      if (bound.isConstant()
          || Polynomials.degreeIn(assumption.value(), Polynomials.leading(bound).variable(0)) > 0) {
        cancelled = multiple.map(assumption::times).map(cancelled::plus).orElse(cancelled);
      }
      added = added.plus(assumption);
    }
    return Stream.of(cancelled, goal, added).filter(form -> form.sign() != Sign.ANY).toList();
  }

  /**
   * An integrand whose expectation is the polynomial, with each expectation opened that is no
   * factor of another.
   */
  private static Optional<Integral> asIntegral(Moments moments, Polynomial value) {
    GenericOutcome outcome = moments.outcome();
    IntPredicate opens =
        atom ->
            outcome.space().isMean(atom)
                || (outcome.term(atom).is(Binder.Kind.SUM) && outcome.space().hasMean(atom));
    Polynomial rest = value;
    Integral total = Integral.constant(outcome, Polynomial.ZERO);
    for (var part : Polynomials.collect(value, opens).entrySet()) {
      Optional<Integral> opened =
          part.getKey().degree() == 1
              ? opened(moments, part.getKey().variable(0))
              : Optional.empty();
      if (opened.isPresent()) {
        total = total.plus(part.getValue(), opened.get());
        rest = rest.subtract(part.getValue().multiply(Polynomials.of(part.getKey())));
      }
    }
    return rest.equals(value)
        ? Optional.empty()
        : Optional.of(total.plus(Polynomial.ONE, Integral.constant(outcome, rest)));
  }

  private static Optional<Integral> opened(Moments moments, int atom) {
    GenericOutcome outcome = moments.outcome();
    Term term = outcome.term(atom);
    return term.is(Binder.Kind.SUM)
        ? moments
            .inside(term)
            .flatMap(
                inside ->
                    asIntegral(inside.moments(), outcome.polynomial(inside.index().inside(term)))
                        .map(each -> moments.summed(inside.index(), each)))
        : moments.asWritten(outcome.inside(term));
  }

  private Optional<Integral> withoutTangent(Integral whole) {
    return ofOneVariable(whole).or(() -> ofOneMean(whole));
  }

  /** Where the integrand is a function of one variable and of its expectation. */
  private Optional<Integral> ofOneVariable(Integral whole) {
    GenericOutcome outcome = expectations.outcome();
    Term integrand = outcome.term(whole.integrand());
    Set<Term> variables =
        Formulas.findAll(
            integrand,
            part ->
                part.head() instanceof Head.Variable
                    && part.arguments().contains(outcome.variable().term()));
    Term variable = variables.stream().findFirst().orElse(Terms.ZERO);
    if (variables.size() != 1 || !variable.isClosed()) {
      return Optional.empty();
    }
    Term mean = outcome.space().mean(outcome.function(variable));
    return Formulas.find(integrand, mean::equals)
        .flatMap(found -> slope(integrand, variable, mean))
        .flatMap(slope -> tilted(whole, slope.negate(), mean));
  }

  /** Where one expectation stands under a function, as in exp(E(X)) &lt;= E(Y). */
  private Optional<Integral> ofOneMean(Integral whole) {
    GenericOutcome outcome = expectations.outcome();
    Term fixed = outcome.term(outcome.fixedPart(whole.integrand()));
    Set<Term> means =
        Formulas.findAll(
            fixed, part -> part.isClosed() && part.head().equals(outcome.space().mean()));
    return means.stream()
        .filter(mean -> means.size() == 1)
        .findFirst()
        .flatMap(mean -> slope(fixed, mean, mean).flatMap(slope -> tilted(whole, slope, mean)));
  }

  /** With a multiple of the distance from this mean, which changes no expectation. */
  private Optional<Integral> tilted(Integral whole, Polynomial slope, Term mean) {
    GenericOutcome outcome = expectations.outcome();
    return expectations
        .moments()
        .asWritten(outcome.inside(mean))
        .map(
            own ->
                whole.plus(
                    slope,
                    Integral.constant(outcome, outcome.polynomial(mean).negate())
                        .plus(Polynomial.ONE, own)));
  }

  /**
   * Compares two written integrands where the linear model has their expectations in the other
   * order.
   */
  private void comparePairs() {
    GenericOutcome outcome = expectations.outcome();
    Branch branch = expectations.branch();
    List<Polynomial> means =
        expectations.integrands().stream()
            .filter(integrand -> !integrand.is(Op.IF))
            .map(outcome::polynomial)
            .filter(integrand -> integrand.degree() == 1)
            .map(outcome::mean)
            .limit(MAX_COMPARED)
            .toList();
    for (Polynomial greater : means) {
      for (Polynomial lesser : means) {
        Polynomial gap = greater.subtract(lesser);
        if (!branch.isClosed()
            && branch.arithmetic().value(gap).signum() < 0
            && branch.firstTime("at each outcome", gap.negate())) {
          asIntegral(expectations.moments(), gap)
              .ifPresent(whole -> show(whole, Sign.NONNEGATIVE, fuel / MAX_COMPARED));
        }
      }
    }
  }
}
