package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class PolynomialTest {
  private static final int VARIABLES = 4;
  private static final Polynomial X = Polynomial.variable(0);
  private static final Polynomial Y = Polynomial.variable(1);

  @Provide
  Arbitrary<Monomial> monomials() {
    return Arbitraries.integers()
        .between(0, VARIABLES - 1)
        .map(Monomial::of)
        .list()
        .ofMaxSize(4)
        .map(factors -> factors.stream().reduce(Monomial.ONE, Monomial::multiply));
  }

  @Provide
  Arbitrary<Polynomial> polynomials() {
    Arbitrary<Rational> coefficients =
        Arbitraries.integers().between(-3, 3).map(n -> Rational.of(n, 2));
    return Combinators.combine(monomials(), coefficients)
        .as(Polynomial::of)
        .list()
        .ofMaxSize(7)
        .map(Samples::sum);
  }

  @Provide
  Arbitrary<List<Rational>> points() {
    return Samples.sized(-3, 3).list().ofSize(VARIABLES);
  }

  private static int[] exponents(Monomial monomial) {
    int[] exponents = new int[VARIABLES];
    for (int i = 0; i < monomial.size(); i++) {
      exponents[monomial.variable(i)] = monomial.exponent(i);
    }
    return exponents;
  }

  /** Evaluates, and checks the normal form on the way. */
  private static Rational value(Polynomial p, List<Rational> point) {
    assertThat(IntStream.range(0, p.size()).mapToObj(p::monomial).toList())
        .isSorted()
        .doesNotHaveDuplicates();
    Rational sum = Rational.ZERO;
    for (int i = 0; i < p.size(); i++) {
      Rational term = p.coefficient(i);
      assertThat(term).isNotEqualTo(Rational.ZERO);
      for (int variable = 0; variable < VARIABLES; variable++) {
        term = term.multiply(point.get(variable).pow(exponents(p.monomial(i))[variable]));
      }
      sum = sum.add(term);
    }
    return sum;
  }

  @Property(seed = Samples.SEED, tries = 150)
  void operationsCommuteWithEvaluation(
      @ForAll("polynomials") Polynomial p,
      @ForAll("polynomials") Polynomial q,
      @ForAll("points") List<Rational> point,
      @ForAll @IntRange(max = 3) int n) {
    Rational a = value(p, point);
    Rational b = value(q, point);
    assertThat(value(p.add(q), point)).isEqualTo(a.add(b));
    assertThat(value(p.subtract(q), point)).isEqualTo(a.subtract(b));
    assertThat(value(p.multiply(q), point)).isEqualTo(a.multiply(b));
    assertThat(value(p.scale(b), point)).isEqualTo(a.multiply(b));
    assertThat(value(p.pow(n), point)).isEqualTo(a.pow(n));
    assertThat(p.equals(q)).isEqualTo(p.subtract(q).isZero());
  }

  @Property(seed = Samples.SEED, tries = 300)
  void equalPolynomialsHaveOneForm(
      @ForAll("polynomials") Polynomial p, @ForAll("polynomials") Polynomial q) {
    Polynomial expanded = p.pow(2).subtract(q.pow(2));
    assertThat(p.add(q).multiply(p.subtract(q))).isEqualTo(expanded).hasSameHashCodeAs(expanded);
    assertThat(p.add(q).add(p.negate())).isEqualTo(q);
    assertThat(p.constantTerm()).isEqualTo(value(p, Collections.nCopies(VARIABLES, Rational.ZERO)));
  }

  @Property(seed = Samples.SEED)
  void theOrderIsGradedAndKeptByMultiplication(
      @ForAll("monomials") Monomial a,
      @ForAll("monomials") Monomial b,
      @ForAll("monomials") Monomial c) {
    int expected = Integer.compare(a.degree(), b.degree());
    for (int variable = VARIABLES - 1; variable >= 0; variable--) {
      assertThat(exponents(a.multiply(b))[variable])
          .isEqualTo(exponents(a)[variable] + exponents(b)[variable]);
      if (expected == 0) {
        expected = Integer.compare(exponents(a)[variable], exponents(b)[variable]);
      }
    }
    assertThat(a.compareTo(b)).isEqualTo(expected);
    assertThat(a.multiply(c).compareTo(c.multiply(b))).isEqualTo(expected);
    assertThat(a.equals(b)).isEqualTo(expected == 0);
  }

  @Example
  void termsAreReadByPosition() {
    Polynomial p = X.subtract(Y).pow(2).add(Polynomial.constant(Rational.of(1, 2)));
    assertThat(IntStream.range(0, p.size()).mapToObj(p::coefficient))
        .map(Rational::toString)
        .containsExactly("1/2", "1", "-2", "1");
    assertThat(p.degree()).isEqualTo(2);
    assertThat(p.isConstant()).isFalse();
    assertThat(p.monomial(3)).isEqualTo(Monomial.of(1, 2));
    assertThat(Monomial.of(7, 0)).isEqualTo(Monomial.ONE);
    assertThat(Polynomial.ZERO.isConstant()).isTrue();
    assertThat(Polynomial.ZERO.pow(0)).isEqualTo(Polynomial.ONE);
  }

  @Example
  void largeSumsAndPowersAreWithinTheLimits() {
    List<Polynomial> variables =
        IntStream.range(0, 100_000).mapToObj(Polynomial::variable).toList();
    assertThat(Samples.sum(variables).size()).isEqualTo(100_000);
    assertThat(X.add(Polynomial.ONE).pow(500).coefficient(2)).isEqualTo(Rational.of(500 * 499 / 2));
  }

  @Example
  void refusesNegativeArguments() {
    assertThatIllegalArgumentException().isThrownBy(() -> X.pow(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Monomial.of(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Monomial.of(0, -1));
  }
}
