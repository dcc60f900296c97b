package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the customs of notation suggest is a condition of a step, and never a silent premise. */
@Tag("slow")
class CustomaryConditionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          \\[ a + \\|g_k\\|^2 \\le a + G^2 \\] # norm(g(k)) <= G
          \\[ \\langle \\nabla f(y), y - x \\rangle \\le G R \\] # norm(∇f(y)) <= G and norm(y - x) <= R
          \\[ \\sum_{t=1}^T \\|g_t\\|_*^2 \\le T G^2 \\] # ) <= G)
          \\[ a - \\|x - y\\| \\ge a - D \\] # norm(x - y) <= D
          \\[ f(y) - f^* + 1 \\ge 1 \\] # f_star <= f(u_)
          By convexity \\[ f(x_t) - f(u) \\le g_t^\\top (x_t - u) \\] # dot(g(t), u_ - x(t))
          \\[ \\sum_{j \\ge 1} (1 - p)^{j-1} = 1/p \\] # p > 0 and 1 - p > 0
          On the simplex \\[ \\sum_{i=1}^n p_i (a_i - c) = \\sum_{i=1}^n p_i a_i - c \\] # sum(i = 1..n, p(i)) = 1
          Since $a_{t+1} \\le 2 a_t$, \\[ a_t \\le 2^t a_0 \\] # forall(t_ = 0..t - 1, a(t_ + 1) <= 2*a(t_))
          """)
  void aCustomIsShownAsTheCondition(String paper, String condition) throws IOException {
    JsonNode step = ReviewedPaper.steps(folder, paper).get(0);

    assertThat(step.get("status").asText()).isEqualTo("needs");
    assertThat(step.get("condition").asText()).contains(condition);
  }

  @Test
  void aBoundOnANormAloneIsNotOfferedAsItsOwnCondition() throws IOException {
    assertThat(statuses(folder, "\\[ \\|g_t\\|^2 \\le G^2 \\]")).containsExactly("fails");
  }

  @Test
  void aSubgradientThatIsSupposedNeedsNothing() throws IOException {
    String step = " \\[ f(x_t) - f(u) \\le \\langle g_t, x_t - u \\rangle \\]";

    assertThat(statuses(folder, "Let $g_t \\in \\partial f(x_t)$. Then" + step))
        .containsExactly("holds");
    assertThat(
            statuses(
                folder,
                """
                %hp for n, t: nat; f: vector(n) -> real; x, g: int -> vector(n); u: vector(n)
                %hp assume $g_t \\in \\partial f(x_t)$
                """
                    + step))
        .containsExactly("holds");
  }

  @Test
  void twoProblemsAreEqualIfTheyHaveTheSameSolutions() throws IOException {
    assertThat(
            statuses(
                folder,
                "\\[ \\arg\\min_x (x - a)^2 = \\arg\\max_x 2ax - x^2 = \\arg\\min_x (x + a)^2 \\]"))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("holds"),
            second -> assertThat(second).isIn("fails", "unknown"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          \\[ dX_t = -X_t dt + dW_t \\] # unread
          \\[ \\gamma^{t+1} = \\gamma^t + \\gamma \\] # unknown
          \\[ b^{t+1} = b^t (1 - (b^t)^2) \\] # given
          \\begin{align} a + a \\\\ &\\vdots \\\\ &= 2a \\end{align} # holds
          \\[ \\arg\\min_f f(a) = \\arg\\min_f -f(a) \\] # unread
          \\[ \\arg\\min_x \\sum_{i=1}^n x_i = \\arg\\max_x \\sum_{i=1}^n x_i \\] # unread
          Define $1/\\eta_0 = 0$. \\[ \\eta_0 + 1 = 1 + \\eta_0 \\] # holds
          Let $M_t = \\max_{i \\in [t]} a_i$. \\[ 2 M_0 = M_0 + M_0 \\] # holds
          \\[ \\min_x f(x) \\quad \\operatorname{subject\\,to} \\quad x \\le b \\] \\[ b = b \\] # holds
          """)
  void aHabitOfNotationIsNotMisread(String paper, String status) throws IOException {
    assertThat(statuses(folder, paper)).containsExactly(status);
  }
}
