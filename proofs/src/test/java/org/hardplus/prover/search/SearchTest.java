package org.hardplus.prover.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.prover.Bench;
import org.hardplus.prover.schedule.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search with no tactics but the routine ones. */
class SearchTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x, y: real assume x < 0 or y < 0 show min(x, y) < 0
          for x, y: real show abs(x + y) <= abs(x) + abs(y)
          for x: real show if(x > 1, x, 2 - x) >= 1
          for f: real -> real; x, y: real assume x <= y and y <= x show f(x) = f(y)
          for f: real -> real assume forall(y: real, f(y) > y) show f(f(0)) > 0
          for x: real assume exists(y: real, 0 < y < x) show x > 0
          for m, n: int assume 2*m < 2*n + 1 show m <= n
          """)
  void casesInstancesAndEqualArgumentsCloseAGoal(String text) {
    Bench bench = new Bench(text);

    assertThat(bench.prove(Schedule.GLANCE)).get().matches(bench::isGoal);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x, y: real assume x < 0 or y < 0 show x < 0
          for f: real -> real; x, y: real assume x <= y show f(x) <= f(y)
          for x, y: real show x^2 + y^2 >= 2*x*y
          """)
  void aCaseThatNeedsMoreStaysOpen(String text) {
    assertThat(new Bench(text).prove(Schedule.GLANCE)).isEmpty();
  }

  @Test
  void aTacticRunsOnlyWhenLinearReasoningHasNothingLeft() {
    Bench bench = new Bench("for x: real assume x > 1 or x < -1 show x > 0");
    List<String> calls = new ArrayList<>();
    Tactic idle =
        (branch, search) -> {
          calls.add(branch.entails(bench.term("x < -1")).isPresent() ? "after the split" : "early");
          return false;
        };
    Search search = new Search(new Strategy(List.of(), List.of(idle), List.of(), 0));
    Branch root = new Branch(new Setting(bench.proof, definition -> true, List.of(), search));
    bench.facts.forEach(fact -> root.add(fact, Origin.GIVEN));

    assertThat(search.prove(root, bench.statement.goal(), 100_000)).isEmpty();
    assertThat(calls).containsExactly("after the split");
  }
}
