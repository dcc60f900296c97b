package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;
import static org.hardplus.cli.ReviewedPaper.steps;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a step with no comments takes from its proof, and from the text before it. */
class TheoremReviewTest {
  private static final String BOUND = "\\begin{theorem} We have \\[ a_t \\le 2. \\] \\end{theorem}";

  @TempDir Path folder;

  private static String proof(String text) {
    return "\n\\begin{proof} " + text + " \\end{proof}";
  }

  @Test
  void aConclusionFollowsFromTheStepsOfItsProof() throws IOException {
    JsonNode conclusion =
        steps(folder, BOUND + proof("The test requires \\[ a_t \\le 2 - b_t^2. \\]")).get(0);
    assertThat(conclusion.get("status").asText()).isEqualTo("needs");
    assertThat(conclusion.get("condition").asText()).contains("a(t) <= 2 - b(t)^2");
  }

  @Test
  void aProofThatOnlyRestatesItsTheoremShowsNothing() throws IOException {
    assertThat(statuses(folder, BOUND + proof("Hence \\[ a_t \\le 2. \\]")))
        .containsExactly("unknown", "fails");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Suppose $a_t \\le 1$.", "Let $a_t = 1 - c^2$.", "Let $0 < a_t < 1$."})
  void whatAProofSupposesForItselfGivesItsTheoremNoPass(String supposition) throws IOException {
    assertThat(statuses(folder, BOUND + proof(supposition + " Then \\[ 2a_t \\le 2. \\]")))
        .containsExactly("needs", "holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $u = \\sqrt{x}$. Then \\[ u^2 = x. \\]",
        "Let $u = v + x$ and let $v = u$. Then \\[ 2x \\ge 0. \\]",
        "Let $x$ be a natural number. Then \\[ a_x^2 + x \\ge 0. \\]",
        "\n%hp assume $x > 0$\n \\[ 2x > 0. \\]",
        "\n%hp given\n \\[ x > 0 \\] Then \\[ 2x > 0. \\]",
        "Without loss of generality, let $x > 0$. Then \\[ 2x > 0. \\]",
        "Set $y = x$ and assume $y > 0$. Then \\[ 2x > 0 \\] Now set $y = 3z$. So \\[ y = z + 2z \\]",
        "If $x > 0$, then \\[ 2x > 0. \\] The other case is similar."
      })
  void noProofNarrowsItsTheorem(String text) throws IOException {
    String theorem = "\\begin{theorem} We have \\[ |x| = x. \\] \\end{theorem}";
    List<String> found = statuses(folder, theorem + proof(text));
    assertThat(found.get(0)).isIn("needs", "fails");
    assertThat(found.get(found.size() - 1)).isEqualTo("holds");
  }

  @Test
  void aHypothesisOfALaterPartDoesNotServeAnEarlierOne() throws IOException {
    String theorem =
        "\\begin{theorem} We have \\[ x \\le 4. \\] Now let $x = 1 - y^2$. Then \\[ x \\le 2. \\]"
            + " \\end{theorem}";
    assertThat(statuses(folder, theorem + proof("We have \\[ 2x \\le 2. \\]")))
        .containsExactly("needs", "holds", "holds");
  }

  @Test
  void aStepBetweenTheTwoMayUseTheTheorem() throws IOException {
    String remark = "\n\\begin{remark} So \\[ a_t \\le 3. \\] \\end{remark}";
    assertThat(statuses(folder, BOUND + remark + proof("So \\[ a_t \\le 2 - b_t^2. \\]")))
        .containsExactly("unknown", "needs", "fails");
  }

  @Test
  void moreConclusionsThanThreadsAllWaitForTheirProof() throws IOException {
    int count = 12 * Runtime.getRuntime().availableProcessors() + 1;
    String theorem = "\\begin{theorem}" + "\\[ z^2 \\ge -1 \\]\n".repeat(count) + "\\end{theorem}";
    List<String> found = statuses(folder, theorem + proof("\\[ z^2 \\ge 0 \\]"));
    assertThat(found).hasSize(count + 1).containsOnly("holds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          We can choose | For every $x, y \\in \\mathbb{R}$ we have | fails
          Let | For all $x, y$ we have | fails
          We can choose | We have | needs
          Let | We have | holds
          """)
  void aLemmaIsNotOnlyAboutAValueThatWasPickedBeforeIt(String cue, String lead, String status)
      throws IOException {
    String lemma = "\\begin{lemma} " + lead + " \\[ y^2 \\ge 4x^2. \\] \\end{lemma}";
    assertThat(statuses(folder, cue + " $y = 2x$. Then \\[ y - x = x. \\]" + lemma))
        .containsExactly("holds", status);
  }

  @Test
  void aChoiceAfterAnInlineConclusionServesOnlyItsPart() throws IOException {
    String lemma =
        "\\begin{lemma} For $h \\le 2$, we have that $a \\le b$. Therefore, with $h = 1/L$, we have"
            + " \\[ hL = 1. \\] \\end{lemma}";
    assertThat(statuses(folder, lemma + proof("We have \\[ 2hL = 2. \\]")))
        .containsExactly("holds", "needs");
  }

  @Test
  void anUndecidedEquationThatIsNearlyAnIdentityIsALikelySlip() throws IOException {
    String text =
        "Let $x_{s+1} = x_s - \\int_0^1 g(u) du$. Then"
            + " \\[ \\sum_{s=1}^t (\\|x_s\\|^2 - \\|x_{s+1}\\|^2) = \\|x_1\\|^2 - \\|x_t\\|^2 \\]";
    JsonNode step = steps(folder, text).get(0);
    assertThat(step.get("status").asText()).isEqualTo("unknown");
    assertThat(step.get("change").asText()).isEqualTo("write x(t + 1) in place of x(t)");
    assertThat(step.get("likelySlip").asBoolean()).isTrue();
    assertThat(steps(folder, text).get(0).get("change")).isEqualTo(step.get("change"));
  }

  @Test
  void theDomainOfAFunctionSaysNothingOfItsLetterElsewhere() throws IOException {
    String text =
        "Consider the function $g(x) = x^2 - b, x \\ge b$. Then \\[ x + 1 > b \\] For $x \\ge b$ we"
            + " have \\[ g(x) + b \\ge 0 \\]";
    assertThat(statuses(folder, text)).containsExactly("fails", "holds");
  }

  @Test
  void twoCasesThatMeetAtAPointAreNotTakenTogether() throws IOException {
    String text =
        "Let $x \\ge b$. Then \\[ x + 1 > b \\] Moreover for $x \\le b$, we have \\[ 2x - b = b \\]";
    assertThat(statuses(folder, text)).containsExactly("holds", "fails");
  }

  @Test
  void aNewChoiceEndsThoseThatCameWithTheOldOne() throws IOException {
    String text =
        "Set $a = 2d$ and $b = 3c$. Then \\[ ab = 6cd. \\] For large data, set $b = 4c$. Then"
            + " \\[ ab = 8cd. \\]";
    assertThat(statuses(folder, text)).containsExactly("holds", "needs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          We pick a rate $g$ satisfying | unknown | needs
          The method converges if and only if | unknown | needs
          By the first condition | fails | fails
          It is small as soon as $t$ exceeds | fails | fails
          """)
  void aDisplayThatMayBeAConditionIsNeitherBlamedNorPassed(String lead, String first, String second)
      throws IOException {
    String text = lead + " \\[ a_t \\le b_t. \\] Then \\[ a_t - 1 \\le b_t. \\]";
    assertThat(statuses(folder, text)).containsExactly(first, second);
  }
}
