package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.SumIndex;

/** Shows that an expectation exists, from those that are known to. */
final class Integrability {
  static final int MAX_POWER = 12;

  private final Moments moments;
  private final GenericOutcome outcome;
  private final Branch branch;
  private final Proof proof;
  private final List<Integral> known = new ArrayList<>();
  private int seen;

  Integrability(Moments moments) {
    this.moments = moments;
    this.outcome = moments.outcome();
    this.branch = outcome.branch();
    this.proof = outcome.proof();
  }

  /** The integrand, if the branch says just that its expectation exists. */
  Optional<Integral> granted(Polynomial integrand) {
    return branch
        .entails(outcome.space().exists(outcome.function(integrand)))
        .map(fact -> Integral.of(outcome, integrand, () -> fact));
  }

  /** For a product in normal form. */
  Optional<Integral> of(Monomial product) {
    Polynomial integrand = Polynomials.of(product);
    return granted(integrand)
        .or(
            () -> {
              learn();
              return granted(integrand)
                  .or(() -> withBoundedFactor(product))
                  .or(() -> asPart(product))
                  .or(() -> piecewise(product))
                  .or(() -> between(product))
                  .or(() -> new SquareIntegrals(moments, outcome, known).of(product))
                  .map(found -> Integral.of(outcome, integrand, found::existence));
            });
  }

  /**
   * Notes the integrands that the branch knows, and draws conclusions from how they are written.
   */
  void learn() {
    List<Constraint> constraints = branch.arithmetic().constraints();
    if (seen < constraints.size()) {
      moments
          .ranges()
          .boundedSums()
          .forEach(sum -> withBoundedFactor(Monomial.of(sum)).ifPresent(this::note));
    }
    while (seen < constraints.size()) {
      Constraint constraint = constraints.get(seen++);
      OptionalInt atom = Polynomials.asVariable(constraint.value());
      if (constraint.sign() == Sign.POSITIVE
          && atom.isPresent()
          && proof.atoms().head(atom.getAsInt()).equals(outcome.space().finite())) {
        Term written = outcome.inside(outcome.term(atom.getAsInt()));
        Integral integral =
            Integral.of(outcome, outcome.polynomial(written), () -> constraint.fact(proof));
        known.add(integral);
        if (branch.firstTime("parts exist", constraint.value())) {
          takeApart(written, integral);
        }
      }
    }
  }

  private void note(Integral integral) {
    if (granted(integral.integrand()).isEmpty()) {
      branch.add(integral.existence(), Origin.QUIET);
    }
  }

  private void note(Term integrand, Supplier<Fact> fact) {
    Polynomial value = outcome.polynomial(integrand);
    if (outcome.varies(value)) {
      Integral integral = Integral.of(outcome, value, fact);
      if (!branch.hasMark(
          "parts exist",
          outcome.polynomial(outcome.space().exists(integral.function()).argument(0)))) {
        branch.firstTime(
            "parts exist",
            outcome.polynomial(outcome.space().exists(integral.function()).argument(0)));
        note(integral);
        takeApart(integrand, integral);
      }
    }
  }

  private void takeApart(Term written, Integral whole) {
    Expansion expansion = outcome.expansion();
    if (written.is(Op.POWER)) {
      Term base = written.argument(0);
      Terms.literal(written.body())
          .filter(
              power ->
                  power.isInteger()
                      && power.signum() > 0
                      && power.compareTo(Rational.of(MAX_POWER)) <= 0)
          .ifPresent(power -> lowerPower(base, power.intValueExact(), whole));
    } else if (written.is(Op.ABS)) {
      note(
          written.body(),
          () ->
              outcome.by(
                  Standard.MEAN_EXISTS_UNDER_ABS,
                  List.of(whole.existence()),
                  outcome.function(written.body())));
    } else if (written.is(Binder.Kind.SUM)) {
      summands(written, whole);
    } else if (written.is(Op.ADD)) {
      Optional<Constraint> left = expansion.sign(written.argument(0));
      Optional<Constraint> right = left.flatMap(sign -> expansion.sign(written.body()));
      for (Term part : right.isPresent() ? written.arguments() : List.<Term>of()) {
        note(
            part,
            () ->
                between(
                        outcome.polynomial(part),
                        Integral.constant(outcome, Polynomial.ZERO),
                        whole,
                        List.of(left.orElseThrow(), right.orElseThrow()))
                    .existence());
      }
    } else if (written.is(Op.MULTIPLY) && written.argument(0).equals(written.body())) {
      lowerPower(written.body(), 2, whole);
    } else if (written.is(Op.MULTIPLY) || written.is(Op.DIVIDE)) {
      int place = written.is(Op.DIVIDE) || written.argument(0).mentions(outcome.variable()) ? 0 : 1;
      Term other = written.argument(1 - place);
      Polynomial factor =
          outcome.polynomial(written.is(Op.DIVIDE) ? Op.DIVIDE.of(Terms.ONE, other) : other);
      unscaled(outcome.polynomial(written.argument(place)), factor, whole)
          .ifPresent(part -> note(written.argument(place), part::existence));
    }
  }

  private void lowerPower(Term base, int power, Integral whole) {
    if (power > 1) {
      Term lower = Terms.number(power - 1);
      note(
          Formulas.power(base, power - 1),
          () ->
              outcome.by(
                  Standard.MEAN_EXISTS_LOWER_POWER,
                  List.of(whole.existence()),
                  outcome.function(base),
                  lower));
    }
    if (power == 2 && (base.is(Op.SQRT) || base.is(Op.ABS))) {
      Term plain = base.is(Op.SQRT) ? base.body() : Formulas.power(base.body(), 2);
      Polynomial gap = outcome.polynomial(plain).subtract(whole.integrand());
      Constraint same = outcome.expansion().equation(gap);
      if (same.value().equals(gap)) {
        note(plain, whole.shifted(same)::existence);
      }
    }
  }

  private void summands(Term sum, Integral whole) {
    if (sum.argument(0).mentions(outcome.variable())
        || sum.argument(1).mentions(outcome.variable())) {
      return;
    }
    outcome
        .expansion()
        .inside(sum)
        .ifPresent(
            inside -> {
              SumIndex index = inside.index();
              Term body = index.inside(sum);
              inside
                  .expansion()
                  .sign(body)
                  .ifPresent(
                      sign ->
                          branch.add(
                              outcome.by(
                                  Standard.MEAN_EXISTS_SUMMANDS,
                                  List.of(whole.existence()),
                                  index,
                                  List.of(weak(sign)),
                                  index.first(),
                                  index.last(),
                                  outcome.function(index.function(body))),
                              Origin.QUIET));
            });
  }

  private Fact weak(Constraint sign) {
    return (sign.sign() == Sign.NONNEGATIVE ? sign : sign.weakly(proof)).fact(proof);
  }

  /** From a multiple by a factor that is known not to be zero. */
  private Optional<Integral> unscaled(Polynomial integrand, Polynomial factor, Integral multiple) {
    if (factor.isConstant() && !factor.isZero()) {
      return Optional.of(
          Integral.constant(outcome, Polynomial.ZERO)
              .plus(Polynomial.constant(factor.constantTerm().reciprocal()), multiple));
    } else if (outcome.varies(factor)) {
      return Optional.empty();
    }
    branch.atoms().register(factor, Origin.GIVEN);
    Search.saturate(branch);
    return branch
        .entails(factor, Sign.NONZERO)
        .map(
            nonzero ->
                Integral.of(
                    outcome,
                    integrand,
                    () ->
                        outcome.by(
                            Standard.MEAN_EXISTS_UNSCALED,
                            List.of(nonzero.fact(proof), multiple.existence()),
                            outcome.function(integrand),
                            outcome.term(factor))));
  }

  private Integral normal(Integral written) {
    return written.shifted(outcome.expansion().equation(written.integrand()).negate());
  }

  /**
   * A product as what is left of an integrand without its other terms, if those have expectations.
   */
  Optional<Integral> isolated(Monomial product, Integral written) {
    Polynomial factor = outcome.parts(outcome.expansion().normal(written.integrand())).get(product);
    if (factor == null) {
      return Optional.empty();
    }
    Integral whole = normal(written);
    Polynomial integrand = Polynomials.of(product);
    return moments
        .ofEachPart(whole.integrand().subtract(integrand.multiply(factor)))
        .flatMap(
            others ->
                unscaled(
                    integrand,
                    factor,
                    others.integrand().isZero()
                        ? whole
                        : whole.plus(Polynomial.ONE.negate(), others)));
  }

  private Optional<Integral> asPart(Monomial product) {
    return List.copyOf(known).stream()
        .flatMap(whole -> isolated(product, whole).stream())
        .findFirst();
  }

  /**
   * Adds terms that have no expectations of their own, as multiples of what known integrands have
   * of that kind.
   */
  Optional<Integral> withRemainder(Integral parts, Polynomial remainder) {
    learn();
    Integral total = parts;
    Polynomial rest = remainder;
    for (Integral written : List.copyOf(known)) {
      Integral whole = normal(written);
      if (!Collections.disjoint(
          outcome.parts(whole.integrand()).keySet(), outcome.parts(rest).keySet())) {
        Integral left =
            whole.plus(Polynomial.ONE.negate(), moments.ofKnownParts(whole.integrand()));
        Optional<Polynomial> share = share(rest, left.integrand());
        if (share.isPresent()) {
          Rational scale = Polynomials.leadingCoefficient(left.integrand());
          Integral unit =
              Integral.constant(outcome, Polynomial.ZERO)
                  .plus(Polynomial.constant(scale.reciprocal()), left);
          total =
              total.plus(
                  share.get().scale(scale),
                  Integral.of(outcome, unit.integrand(), unit::existence));
          rest = rest.subtract(left.integrand().multiply(share.get()));
        }
      }
    }
    return rest.isZero() ? Optional.of(total) : Optional.empty();
  }

  /** The multiple of the second that has the same first product as the first has. */
  private Optional<Polynomial> share(Polynomial whole, Polynomial part) {
    return outcome.parts(part).entrySet().stream()
        .findFirst()
        .flatMap(
            first ->
                Optional.ofNullable(outcome.parts(whole).get(first.getKey()))
                    .flatMap(
                        factor -> Powers.exactQuotient(factor, first.getValue(), proof.fuel())));
  }

  private Optional<Integral> withBoundedFactor(Monomial product) {
    Monomial bounded = Monomial.ONE;
    for (int i = 0; i < product.size(); i++) {
      if (moments.ranges().size(Polynomial.variable(product.variable(i))).isPresent()) {
        bounded = bounded.multiply(Monomial.of(product.variable(i), product.exponent(i)));
      }
    }
    Polynomial factor = Polynomials.of(bounded);
    return bounded.degree() == 0
        ? Optional.empty()
        : moments
            .ofEachPart(Polynomials.cofactor(Polynomials.of(product), bounded))
            .map(
                rest -> {
                  Ranges.Size size = moments.ranges().size(factor).orElseThrow();
                  return Integral.of(
                      outcome,
                      Polynomials.of(product),
                      () ->
                          outcome.by(
                              Standard.MEAN_EXISTS_BOUNDED_MULTIPLE,
                              List.of(rest.existence(), size.fact().get()),
                              outcome.function(factor),
                              rest.function(),
                              size.limit()));
                });
  }

  private Optional<Integral> piecewise(Monomial product) {
    Polynomial integrand = Polynomials.of(product);
    Term call = outcome.term(integrand);
    if (Stream.of(Op.ABS, Op.HARD, Op.MAX, Op.MIN).noneMatch(call::is)) {
      return Optional.empty();
    }
    return moments
        .integral(call.argument(0))
        .flatMap(
            first ->
                moments
                    .integral(call.body())
                    .map(
                        second ->
                            Integral.of(
                                outcome,
                                integrand,
                                () ->
                                    outcome.by(
                                        Standard.MEAN_EXISTS_PIECEWISE,
                                        List.of(first.existence(), second.existence()),
                                        first.function(),
                                        second.function()))));
  }

  private Optional<Integral> between(Monomial product) {
    Polynomial integrand = Polynomials.of(product);
    Function<Constraint, Optional<Integral>> below =
        bound -> moments.ofEachPart(integrand.subtract(bound.value()));
    for (Constraint upper : moments.ranges().bounds(product, -1)) {
      Optional<Integral> greater = moments.ofEachPart(integrand.add(upper.value()));
      for (Constraint lower :
          greater.isPresent() ? moments.ranges().bounds(product, 1) : List.<Constraint>of()) {
        Optional<Integral> lesser = below.apply(lower);
        if (lesser.isPresent()) {
          return Optional.of(
              between(integrand, lesser.get(), greater.orElseThrow(), List.of(lower, upper)));
        }
      }
    }
    return Optional.empty();
  }

  private Integral between(
      Polynomial integrand, Integral lesser, Integral greater, List<Constraint> gaps) {
    return Integral.of(
        outcome,
        integrand,
        () ->
            outcome.by(
                Standard.MEAN_EXISTS_BETWEEN,
                GenericOutcome.with(
                    List.of(lesser.existence(), greater.existence()),
                    gaps.stream().map(this::weak).toList()),
                outcome.function(integrand),
                lesser.function(),
                greater.function()));
  }
}
