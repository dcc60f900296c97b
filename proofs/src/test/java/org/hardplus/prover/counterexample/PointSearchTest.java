package org.hardplus.prover.counterexample;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.hardplus.checker.Display;
import org.hardplus.prover.Bench;
import org.hardplus.prover.schedule.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointSearchTest {
  private static Optional<String> find(String text, Schedule.Depth depth) {
    Bench bench = new Bench(text);
    return new PointSearch(bench.statement.variables(), bench.proof.fuel(), depth)
        .find(bench.statement.conditions(), point -> Optional.of(Display.point(point)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x: real show x^2 < x                          | x = 1/2
          for x, y: real assume x + y = 10 show x - y = 3   | x = 13/2, y = 7/2
          for n: int show 1000 < n^2 + n and n > 0 and n < 33 | n = 32
          for x: real assume x > 0 show x^2 = 3             | x = sqrt(3)
          """)
  void thePointIsShortAndExact(String text, String point) {
    assertThat(find(text, Schedule.Depth.SEARCH)).contains(point);
  }

  @Test
  void aPointIsFoundWhereDoublesOverflow() {
    assertThat(
            find(
                "for x: real show 10^400 < exp(x) and exp(x) < 10^500", Schedule.Depth.LONG_SEARCH))
        .isPresent();
  }

  @Test
  void roundingIsNotTakenForAPoint() {
    assertThat(find("for x: real show (x + 1/10)^2 != x^2 + x/5 + 1/100", Schedule.Depth.SEARCH))
        .isEmpty();
  }

  @Test
  void theJudgeHasTheLastWord() {
    Bench bench = new Bench("for x: real show x > 0");
    PointSearch search =
        new PointSearch(bench.statement.variables(), bench.proof.fuel(), Schedule.Depth.SEARCH);

    assertThat(search.find(bench.statement.conditions(), point -> Optional.empty())).isEmpty();
  }
}
