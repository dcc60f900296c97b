package org.hardplus.prover.theory.sums;

import static org.assertj.core.api.Assertions.assertThat;

import org.hardplus.prover.Bench;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.schedule.Schedule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quick plan alone, without induction. */
class SumsTest {
  private static final String GIVEN = "for n: int; c: real; a, b: int -> real assume n >= 1 ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUM_LIMITS   | show sum(k = 1..n + 1, a(k)) = sum(k = 1..n, a(k)) + a(n + 1)
          TERMWISE     | show sum(k = 1..n, a(k)) <= sum(k = 1..n, abs(a(k)))
          TERMWISE     | show sum(k = 1..n, c*a(k) + 1) = c*sum(k = 1..n, a(k)) + n
          REINDEXING   | show sum(k = 1..n, a(n + 1 - k)) = sum(k = 1..n, a(k))
          CLOSED_FORMS | show sum(k = 1..n, 2*k - 1) = n^2
          SUM_BOUNDS   | show a(1)^2 <= sum(k = 1..n, a(k)^2)
          """)
  void theMethodClosesItsGoal(Method method, String goal) {
    Bench bench = new Bench(GIVEN + goal);

    assertThat(bench.prove(Schedule.FIRST)).get().matches(bench::isGoal);
    assertThat(Bench.winners(bench.ledger)).contains(method);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show sum(k = 1..n, a(k)) <= sum(k = 1..n + 1, a(k))
          show sum(k = 1..n, a(n - k)) = sum(k = 1..n, a(k))
          show sum(k = 0..n, 2*k - 1) = n^2
          """)
  void aSlipOfOneIndexStaysOpen(String goal) {
    assertThat(new Bench(GIVEN + goal).prove(Schedule.FIRST)).isEmpty();
  }
}
