package org.hardplus.prover.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;

class PolynomialsTest {
  private static final Polynomial X = Polynomial.variable(0);

  @Test
  void sumsNoneOrVeryMany() {
    List<Polynomial> many = IntStream.range(0, 100_000).mapToObj(Polynomial::variable).toList();
    assertThat(Polynomials.sum(many).size()).isEqualTo(100_000);
    assertThat(Polynomials.sum(List.of(X, Polynomial.ONE, X.negate()))).isEqualTo(Polynomial.ONE);
    assertThat(Polynomials.sum(List.of())).isEqualTo(Polynomial.ZERO);
  }

  @Test
  void findsEachCoefficientAndZeroBetweenThem() {
    Polynomial cube = X.pow(2).add(Polynomial.ONE).pow(3);
    assertThat(IntStream.rangeClosed(0, 7).mapToObj(n -> Monomial.of(0, n)))
        .map(monomial -> Polynomials.coefficientOf(cube, monomial))
        .map(Rational::intValueExact)
        .containsExactly(1, 0, 3, 0, 3, 0, 1, 0);
  }

  @Test
  void anAbsentVariableHasExponentZero() {
    Monomial monomial = Monomial.of(0, 2).multiply(Monomial.of(2, 5));
    assertThat(List.of(0, 1, 2, 3))
        .map(variable -> Polynomials.exponentOf(monomial, variable))
        .containsExactly(2, 0, 5, 0);
  }
}
