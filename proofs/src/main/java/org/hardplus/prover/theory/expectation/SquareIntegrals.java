package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;

/** Shows that a product has an expectation because the squares of two factors have. */
record SquareIntegrals(Moments moments, GenericOutcome outcome, List<Integral> known) {
  /** As the product of two factors whose squares are not of a higher degree than what is known. */
  Optional<Integral> of(Monomial product) {
    List<Monomial> divisors = new ArrayList<>(List.of(Monomial.ONE));
    for (int i = 0; i < product.size() && product.degree() <= Integrability.MAX_POWER; i++) {
      for (Monomial divisor : List.copyOf(divisors)) {
        for (int exponent = 1; exponent <= product.exponent(i); exponent++) {
          divisors.add(divisor.multiply(Monomial.of(product.variable(i), exponent)));
        }
      }
    }
    for (Monomial divisor : divisors) {
      Monomial other = Polynomials.quotient(product, divisor);
      Optional<Integral> first = divisor.compareTo(other) < 0 ? square(divisor) : Optional.empty();
      Optional<Integral> second = first.flatMap(found -> square(other));
      if (second.isPresent()) {
        return Optional.of(
            Integral.of(
                outcome,
                Polynomials.of(product),
                () ->
                    outcome.by(
                        Standard.MEAN_EXISTS_PRODUCT,
                        List.of(first.orElseThrow().existence(), second.get().existence()),
                        outcome.function(Polynomials.of(divisor)),
                        outcome.function(Polynomials.of(other)))));
      }
    }
    return Optional.empty();
  }

  private Optional<Integral> square(Monomial factor) {
    Polynomial square = Polynomials.of(factor).pow(2);
    Constraint pointwise = outcome.expansion().equation(square);
    Polynomial normal = square.subtract(pointwise.value());
    boolean within =
        !pointwise.value().isZero()
            || factor.degree() == 0
            || known.stream()
                .anyMatch(
                    whole ->
                        outcome
                            .parts(outcome.expansion().normal(whole.integrand()))
                            .keySet()
                            .stream()
                            .anyMatch(
                                part ->
                                    part.degree() >= square.degree()
                                        && Polynomials.variables(part)
                                            .contains(factor.variable(0))));
    return within
        ? moments.ofEachPart(normal).map(found -> found.shifted(pointwise))
        : Optional.empty();
  }
}
