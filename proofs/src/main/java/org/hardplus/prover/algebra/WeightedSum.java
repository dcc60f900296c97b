package org.hardplus.prover.algebra;

import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Polynomials;

/** A combination of numbered polynomials. In the weights, variable k stands for the k-th. */
public record WeightedSum(Polynomial value, Polynomial weights) {
  public static WeightedSum of(Polynomial value, int number) {
    return new WeightedSum(value, Polynomial.variable(number));
  }

  public Rational weight(int number) {
    return Polynomials.coefficientOf(weights, Monomial.of(number));
  }

  /** The multiple of another sum with the same leading monomial that would cancel it. */
  public Rational ratio(WeightedSum other) {
    return Polynomials.leadingCoefficient(value)
        .divide(Polynomials.leadingCoefficient(other.value));
  }

  public WeightedSum minus(WeightedSum other, Rational times) {
    return new WeightedSum(
        value.subtract(other.value.scale(times)), weights.subtract(other.weights.scale(times)));
  }
}
