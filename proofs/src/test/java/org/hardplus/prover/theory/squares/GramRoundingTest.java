package org.hardplus.prover.theory.squares;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.junit.jupiter.api.Test;

class GramRoundingTest {
  private static final Polynomial X = Polynomial.variable(0);

  private final Fuel fuel = new Fuel(Duration.ofDays(1));
  private final Ideal ideal = new Ideal(List.of(), 2, fuel);

  /** Rounds a slightly wrong Gram matrix of x^2 + 2*x/3 + c. */
  private Optional<List<Summand>> round(Rational c) {
    Polynomial form = X.multiply(X).add(X.scale(Rational.of(2, 3))).add(Polynomial.constant(c));
    List<GramBlock> blocks =
        List.of(
            GramBlock.of(
                Constraint.plain(Polynomial.ONE),
                Optional.empty(),
                List.of(Polynomial.ONE, X),
                ideal::remainder,
                fuel),
            GramBlock.of(
                Constraint.plain(form.negate()),
                Optional.empty(),
                List.of(Polynomial.ONE),
                ideal::remainder,
                fuel));
    double[][] gram = {{Doubles.near(c), 0.3334}, {0.3334, 0.9999}};
    return GramRounding.exactly(blocks, List.of(gram, new double[][] {{1}}), fuel);
  }

  @Test
  void repairsTheErrorExactly() {
    List<Summand> summands = round(Rational.of(1, 8)).orElseThrow();
    assertThat(Constraint.sum(summands.stream().map(Summand::constraint).toList()).value())
        .isEqualTo(Polynomial.ZERO);
    assertThat(summands.get(0).squares())
        .hasSize(2)
        .allMatch(square -> square.weight().signum() > 0);
  }

  @Test
  void refusesAMatrixThatIsIndefiniteOnceRepaired() {
    assertThat(round(Rational.of(111_111, 1_000_000))).isEmpty();
  }
}
