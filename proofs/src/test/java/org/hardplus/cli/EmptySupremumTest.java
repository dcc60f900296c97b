package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A supremum is taken to exist, so one that cannot must not make a step hold. */
class EmptySupremumTest {
  private static final String DECLARED =
      """
      %hp for n: nat; a: vector(n); C: set(vector(n)); R: real
      %hp assume n >= 2 and forall(w in C, norm(w) <= R)
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          \\min_i \\max_{j > i} |a_i - a_j| \\le -1 ; unknown
          \\sum_i \\max_{j < i} |a_i - a_j| \\le -1 ; unknown
          \\sup_{x > 0} 1/x \\ge 5 ; unknown
          \\max_{i < j} |a_i - a_j| \\le 2 \\max_i |a_i| ; holds
          \\max_{1 \\le i < j \\le n} |a_i - a_j| \\le 2 \\max_i |a_i| ; holds
          \\max_{i \\ne j} |a_i - a_j| \\le \\max_i |a_i| ; fails
          \\sup_{u, v \\in C} \\|u - v\\| \\le 2R ; holds
          \\sup_{u, v \\in C} \\|u - v\\| \\le R ; fails
          """)
  void aStepGetsTheStatusOfWhatItMeans(String step, String status) throws IOException {
    assertThat(statuses(folder, DECLARED + "\\[ " + step + " \\]")).containsExactly(status);
  }
}
