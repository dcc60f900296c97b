package org.hardplus.prover.induction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.Bench;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.schedule.Schedule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InductionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for n: int assume n >= 3 show 2^n > n          | n from 3
          for n: int assume 2*n > 3 show 2^n > n         | n from 2
          for n: int show sum(k = 5..n, k) >= 0          | n from 4
          for n: int; a: int -> real assume n <= 0 show a(n) > 0 | n down from 0
          """)
  void theStartComesFromABoundOrAnEmptyRange(String text, String expected) {
    Bench bench = new Bench(text);
    List<Term> facts = bench.facts.stream().map(Fact::formula).toList();

    Start start = new Starts(bench.proof, facts, bench.statement.goal()).all().get(0);

    assertThat(
            start.variable().name() + (start.downward() ? " down" : "") + " from " + start.value())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n >= 0 and a(0) = 1 and forall(k: int, a(k + 1) = a(k) + 2) show a(n) = 2*n + 1 | true
          n <= 0 and a(0) > 0 and forall(k: int, a(k - 1) > a(k)) show a(n) > 0           | true
          n >= 0 and forall(k: int, a(k + 1) = a(k) + 2) show a(n) = 2*n + 1              | false
          a(0) = 1 and forall(k = 0..n, a(k + 1) = a(k)) show a(n) = 1                    | false
          """)
  void baseAndStepAreBothNeeded(String text, boolean holds) {
    Bench bench = new Bench("for n: int; a: int -> real assume " + text);

    Optional<Fact> fact =
        new Inductions(bench.automation, Schedule.FIRST, false)
            .prove(bench.statement.goal(), bench.facts);

    assertThat(fact.isPresent()).isEqualTo(holds);
    assertThat(fact.stream()).allMatch(bench::isGoal);
  }
}
