package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How far a supposition reaches. The step after each text is true only for u = 0 or v = -u/2. */
class ProseReachTest {
  @TempDir Path folder;

  private String statusAfter(String text) throws IOException {
    List<String> statuses =
        ReviewedPaper.steps(folder, text + " \\[ (u + v)^2 = v^2 \\]").findValuesAsText("status");
    return statuses.get(statuses.size() - 1);
  }

  @Test
  void aCaseThatMayHaveEndedIsACondition() throws IOException {
    assertThat(statusAfter("Suppose $u = 0$. Then \\[ uv = 0. \\] That helps. Next,"))
        .isEqualTo("needs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The case $u = 0$ is trivial. For the rest,",
        "For $u = 0$ it was shown above. Now",
        "Provided $u = 0$, the map contracts. Now",
        "There is nothing to prove if $u = 0$. We have",
        "We say that a point is flat if $u = 0$. Now",
        "We say that a point is flat if \\[ u^2 \\le 0. \\] Now",
        "For example, take $u = 0$. We have",
        "Setting $u = 0$ recovers the old bound. We have",
        "Suppose that $u = 0$. Then we are done. So let $v > 0$. Then",
        "First suppose that $u = 0$. Then \\[ uv = 0. \\] Now suppose that $v > 0$. Then",
        "Assume that $u = 0$ does not hold. Then",
        "Assume $u = 0$. Then \\[ uv = 0, \\] a contradiction. Therefore",
        "If $u = 0$ then \\[ uv = 0. \\] On the other hand,",
        "Let $u = 0$. Then \\[ uv = 0. \\] In the general case,",
        "\\item Suppose $u = 0$. Then \\[ uv = 0. \\] \\item Suppose $v > 0$. Then",
        "In our experiments we set $u = 0$. In theory,",
        "Taking $u = 0$ in (3), we get \\[ uv = 0. \\] Going back to (3),",
        "The case $u = 0$ was handled above. Here",
        "Suppose $u = 0$. Then \\[ uv = 0. \\] This cannot happen, and so",
        "Let us first look at $u = 0$: \\[ uv = 0. \\] For arbitrary $u$ we get",
        "When $u \\le 0 \\le u$, we have \\[ uv = 0. \\] Away from that point,",
        "Fix $u = 0$ in the last display: \\[ uv = 0. \\] Summarising,",
        "One might assume that $u = 0$. In fact",
        "Let $N$ be the number of rounds where $u = 0$. Then",
        "Let $A$ be the event that $u = 0$. Then"
      })
  void whatIsNotSupposedHereProvesNothing(String text) throws IOException {
    assertThat(statusAfter(text)).isIn("fails", "needs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $u = 0$. It is clear that",
        "First suppose that $u = 0$. Then",
        "Taking $u = 0$, we get",
        "Suppose $u = 0$. Then \\[ uv = 0. \\] Hence",
        "Assume without loss of generality that $u = 0$. Then \\[ uv = 0. \\] That helps. Next,",
        "We first treat the case where $u = 0$. Then",
        "Assume $u = 0$. Then \\[ uv = 0, \\] and also",
        "\\begin{lemma} Assume $u = 0$. \\end{lemma} \\begin{proof} \\[ uv = 0. \\] In general,"
      })
  void whatIsSupposedServes(String text) throws IOException {
    assertThat(statusAfter(text)).isEqualTo("holds");
  }
}
