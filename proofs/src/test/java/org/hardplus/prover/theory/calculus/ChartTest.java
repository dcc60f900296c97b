package org.hardplus.prover.theory.calculus;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.junit.jupiter.api.Test;

class ChartTest {
  private final RealLine line = new RealLine(new Proof(List.of(), new Fuel(Duration.ofDays(1))));
  private final Polynomial x = line.identity();

  @Test
  void findsAZeroThatOnlyTouches() {
    Polynomial gap = line.apply(Op.EXP, x).subtract(x).subtract(Polynomial.ONE);
    Chart chart = new Chart(line, gap, OpenInterval.LINE);

    assertThat(chart.allows(1)).isTrue();
    assertThat(chart.zeros())
        .singleElement()
        .extracting(zero -> Fractions.simplestWithin(zero.from(), zero.to()))
        .isEqualTo(Rational.ZERO);
  }

  @Test
  void findsTwoCrossingsBetweenNeighbouringSamples() {
    Polynomial dip =
        x.subtract(Polynomials.constant(7))
            .pow(2)
            .subtract(Polynomial.constant(Rational.of(1, 1_000_000)));
    Chart chart = new Chart(line, dip, OpenInterval.LINE);

    assertThat(chart.allows(1)).isFalse();
    assertThat(chart.zeros())
        .extracting(zero -> Fractions.simplestWithin(zero.from(), zero.to()))
        .containsExactly(Rational.of(6_999, 1_000), Rational.of(7_001, 1_000));
  }

  @Test
  void allowsNoSignWhereTheFunctionIsUndefined() {
    assertThat(new Chart(line, line.apply(Op.SQRT, x), OpenInterval.LINE).allows(1)).isFalse();
  }
}
