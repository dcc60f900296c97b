package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a step gets from pseudocode, and from the ends of an earlier chain. */
class AlgorithmsAndChainsTest {
  private static final String STEP = " \\[ z_{k+1} - z_k = -\\eta g_k \\]";
  private static final String UNROLLED = " So \\[ a_n \\le a_0 + 2n \\]";

  @TempDir Path folder;

  private static String algorithm(String lines) {
    return "\\begin{algorithm}" + lines + "\\end{algorithm}";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\For{$k = 1, 2$}{\n\nTake a mirror step: $z_{k+1} = z_k - \\eta g_k$.\n\n}",
        "\\State $z_{k+1} \\gets z_k - \\eta g_k$ \\If{$z_k < 1$} \\Return \\EndIf"
      })
  void aLineDefinesItsSequence(String lines) throws IOException {
    assertThat(statuses(folder, algorithm(lines) + STEP)).containsExactly("holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\If{$u > 0$} \\State RULE \\EndIf",
        "\\State With probability $p$, set RULE.",
        "\\Repeat \\State wait \\Until{RULE}",
        "\\State RULE \\State $z_{k+1} = \\Pi(z_{k+1})$",
        "\\For{$k < m$} \\State RULE \\EndFor \\For{$k \\ge m$} \\State wait \\EndFor"
      })
  void whatMayNotHoldInEachRoundIsOnlyACondition(String pattern) throws IOException {
    String lines = pattern.replace("RULE", "$z_{k+1} = z_k - \\eta g_k$");
    assertThat(statuses(folder, algorithm(lines) + STEP)).singleElement().isNotEqualTo("holds");
  }

  @Test
  void aLineMayNameAFunction() throws IOException {
    String lines = "The learner builds the loss function $f_t(p) = c_t p$.";
    assertThat(statuses(folder, algorithm(lines) + " \\[ \\sum_{t=1}^T f_t(0) = 0 \\]"))
        .containsExactly("holds");
  }

  @Test
  void aFirstValueDoesNotLast() throws IOException {
    assertThat(statuses(folder, algorithm("\\State Set $a = 0$") + " \\[ (a + b)^2 = b^2 \\]"))
        .containsExactly("fails");
  }

  @Test
  void aNewAlgorithmEndsTheOldRule() throws IOException {
    String paper =
        "\\section{A}"
            + algorithm("\\State $z_{k+1} = z_k - \\eta g_k$")
            + "\\section{B}"
            + algorithm("\\State Find $z_{k+1}$ by a line search")
            + "\\section{C}";
    assertThat(statuses(folder, paper + STEP)).singleElement().isNotEqualTo("holds");
  }

  @Test
  void theEndsOfAChainAreUnrolledAsACondition() throws IOException {
    JsonNode last =
        ReviewedPaper.steps(
                folder,
                "Let $a_{k+1} = a_k + c_k$. Assume $c_k \\le 1$ at this $k$. Then"
                    + " \\[ a_{k+1} - a_k = c_k \\le 2c_k^2 + 1 - 2c_k^2 \\le 2 \\]"
                    + UNROLLED)
            .get(3);
    assertThat(last.get("status").asText()).isEqualTo("needs");
    assertThat(last.get("condition").asText()).contains("forall(");
  }

  @Test
  void aChainWithAFalseLinkHasNoEnds() throws IOException {
    assertThat(statuses(folder, "Then \\[ a_{k+1} - a_k \\le u^2 - u^2 \\le 2 \\]" + UNROLLED))
        .containsExactly("fails", "holds", "fails");
  }

  @Test
  void aPointThatBeatsAMinimumHasToBeFeasible() throws IOException {
    JsonNode step =
        ReviewedPaper.steps(folder, "Then \\[ \\min_{w \\in \\Omega} w^2 \\le u^2 \\]").get(0);
    assertThat(step.get("condition").asText()).isEqualTo("u in Omega");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Define $\\hat y^t = \\Phi \\Delta\\theta^t$. \\[ \\|\\hat y^{t+1}\\| = \\|\\Phi \\Delta\\theta^{t+1}\\| \\]",
        "Let $x \\in \\mathbb{R}^d$. \\[ \\|x^{\\odot 2}\\|_1 = \\|x\\|^2 \\]",
        "\\[ \\sum a_i^2 - \\sum b_i^2 = \\sum (a_i - b_i)(a_i + b_i) \\]",
        "Let $c_t \\le 1$ for $t = 1...T$. \\[ \\sum_{t=1}^T c_t \\le T \\]",
        "\\[ n! = 1 \\cdots n \\]",
        "Let $n > 0$. \\[ n / n^{(1 - \\alpha)} = n^\\alpha \\]",
        "We use $A_i = \\sum_{j=1}^i a_j$ to denote the weights. \\[ A_{i+1} - A_i = a_{i+1} \\]"
      })
  void aHabitOfNotationIsRead(String paper) throws IOException {
    assertThat(statuses(folder, paper)).containsExactly("holds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"P", "p"})
  void aProductWithDotsIsNoRange(String name) throws IOException {
    String paper = "Let $X = 1 \\cdots n$. \\[ X \\le n \\]".replace("X", name);
    assertThat(statuses(folder, paper)).containsExactly("fails");
  }

  @Test
  void aValueThatIsChosenInPassingDoesNotLast() throws IOException {
    assertThat(
            statuses(
                folder,
                "The lemma follows by choosing $c = \\sqrt{2}$.\n\nWe go on.\n\n\\[ c^2 u = 2u \\]"))
        .singleElement()
        .isNotEqualTo("holds");
  }
}
