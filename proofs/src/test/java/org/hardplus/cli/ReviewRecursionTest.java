package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps about a sequence that is given at every index. */
class ReviewRecursionTest {
  @TempDir Path folder;

  @Test
  void aSlipIsCaughtThoughNoFormulaMeetsTheRule() throws IOException {
    String paper =
        """
        %hp for k: nat; a: int -> real
        %hp assume a(0) = 1
        %hp given
        \\[ a_{k+1} = (1 + \\sqrt{1 + 4a_k^2})/2 \\quad \\forall k \\]
        \\[ a_{k+1}^2 + a_{k+1} = a_k^2 \\]
        \\[ a_{k+1}^2 - a_{k+1} = a_k^2 \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("given", "fails", "holds");
  }
}
