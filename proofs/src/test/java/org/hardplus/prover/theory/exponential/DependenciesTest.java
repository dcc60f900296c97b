package org.hardplus.prover.theory.exponential;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.WeightedSum;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.junit.jupiter.api.Test;

class DependenciesTest {
  private static final Polynomial X = Polynomial.variable(0);
  private static final Polynomial Y = Polynomial.variable(1);

  private static List<WeightedSum> among(Polynomial... inputs) {
    List<WeightedSum> found = Dependencies.among(List.of(inputs), new Fuel(Duration.ofMinutes(1)));
    for (WeightedSum law : found) {
      List<Polynomial> terms =
          IntStream.range(0, inputs.length).mapToObj(i -> inputs[i].scale(law.weight(i))).toList();
      assertThat(Polynomials.sum(terms)).isEqualTo(law.value());
      assertThat(law.value().isConstant()).isTrue();
    }
    return found;
  }

  @Test
  void independentPolynomialsHaveNone() {
    assertThat(among(X, X.add(Y), X.multiply(Y))).isEmpty();
  }

  @Test
  void weightsAreCoprimeIntegers() {
    WeightedSum law = among(X.scale(Rational.of(1, 2)), X.scale(Rational.of(1, 3))).get(0);
    assertThat(List.of(law.weight(0).abs(), law.weight(1).abs()))
        .containsExactly(Rational.of(2), Rational.of(3));
  }

  @Test
  void aConstantMayBeLeftOver() {
    WeightedSum law = among(X, Y, X.add(Y).add(Polynomial.ONE)).get(0);
    assertThat(law.value().constantTerm()).isEqualTo(law.weight(2));
  }

  @Test
  void twoRootsOfOneNumberAreRelatedDirectly() {
    Polynomial half = X.scale(Rational.of(1, 2));
    assertThat(among(X, half, half.negate()))
        .hasSize(2)
        .anyMatch(law -> law.weight(0).isZero() && law.weight(1).abs().equals(Rational.ONE));
  }
}
