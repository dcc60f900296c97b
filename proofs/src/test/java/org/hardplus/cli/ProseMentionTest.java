package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A formula of which the prose only speaks gives no pass. */
class ProseMentionTest {
  private static final String STEP = " Then \\[ a^2 = 2ab \\]";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The probability that $a = 2b$ is small.",
        "Whether $a = 2b$ is unknown.",
        "The constraint $a = 2b$ is hard to enforce.",
        "One popular step size $a = 2b$ does badly.",
        "Equality holds exactly where $a = 2b$.",
        "We compare with $a = 2b$ later.",
        "In our experiments we set $a = 2b$.",
        "Ridge regression is obtained by setting $a = 2b$.",
        "Let $c = a + b = 3b$.",
        "Let $c$ be the multiplier for the constraint $a = 2b$.",
        "Let $c$ be the first time that $a = 2b$.",
        "Let us look at $a = 2b$.",
        "Let $p$ be the probability of $a = 2b$.",
        "Denote the least $b$ such that $a = 2b$ by $c$."
      })
  void whatIsOnlyMentionedIsACondition(String sentence) throws IOException {
    assertThat(statuses(folder, sentence + STEP)).containsExactly("needs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We run the method with $a = 2b$.",
        "We use the step size $a = 2b$.",
        "The loss is $f(a)$, where $a = 2b$.",
        "Here $a = 2b$ is the width.",
        "Then $a = 2b$ is a constant.",
        "Consider a problem with $a = 2b$.",
        "Assume that $c = a + b = 3b$.",
        "Assume the constraint $a = 2b$.",
        "Choose a step size of $a = 2b$.",
        "Let us now set $a = 2b$.",
        "Let $p$ be the probability of heads and $a = 2b$."
      })
  void whatIsAdoptedIsAssumed(String sentence) throws IOException {
    assertThat(statuses(folder, sentence + STEP)).containsExactly("holds");
  }

  @Test
  void aTheoremSupposesWhatItMentions() throws IOException {
    String theorem = "\\begin{theorem} The method with $a = 2b$ converges. \\end{theorem}";
    assertThat(statuses(folder, theorem + "\\begin{proof}" + STEP + "\\end{proof}"))
        .containsExactly("holds");
  }

  @Test
  void anEventIsNoDefinition() throws IOException {
    assertThat(
            statuses(
                folder,
                "The chance of $x_i = 1$ is given by the mean. So \\[ \\sum_{i=1}^m x_i = m \\]"))
        .containsExactly("fails");
  }

  @Test
  void independenceIsNoneUnderACondition() throws IOException {
    String supposed = "Let $X$ and $Y$ be independent. Then ";
    assertThat(statuses(folder, supposed + "\\[ E[XY] = E[X] E[Y] \\]")).containsExactly("holds");
    assertThat(statuses(folder, supposed + "\\[ E[XY | Z] = E[X | Z] E[Y | Z] \\]"))
        .containsExactly("needs");
  }

  @Test
  void aDerivativeThatIsWorkedOutIsNotGiven() throws IOException {
    assertThat(statuses(folder, "The function has the derivative \\[ h'(s) = 2s \\]"))
        .containsExactly("unknown");
  }
}
