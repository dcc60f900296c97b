package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ways of writing that must not be misread where a paper has no comments. */
class PaperHabitsTest {
  @TempDir Path folder;

  private JsonNode steps(String paper) throws IOException {
    return ReviewedPaper.steps(folder, paper);
  }

  @Test
  void theConstraintsOfAProblemAreNoSteps() throws IOException {
    String paper =
        """
        \\begin{align} \\min_{u, v}\\ & u + v \\\\ \\text{subject to } & u v = 4, \\quad u \\ge 0 \\\\
        & v \\ge 0 \\end{align}
        \\[ (u - v)^2 \\ge 0 \\]
        """;

    assertThat(steps(paper).findValuesAsText("readAs")).containsExactly("(u - v)^2 >= 0");
  }

  @Test
  void whatFollowsAnotherSuchThatIsStillAStep() throws IOException {
    String paper =
        """
        \\begin{gather} c \\le \\max\\{a, c\\} \\quad \\text{s.t. } a > 0 \\\\
        (a + b)^2 = a^2 + b^2 \\end{gather}
        """;

    assertThat(steps(paper).findValuesAsText("readAs")).contains("(a + b)^2 = a^2 + b^2");
  }

  @Test
  void aVectorsSignIsNotItsOwnCondition() throws IOException {
    assertThat(statuses(folder, "Let $s \\in \\mathbb{R}^n$. Then \\[ s \\ge 0 \\]"))
        .containsExactly("fails");
  }

  @Test
  void aBoundThatEveryProbabilityMeetsIsNoRepair() throws IOException {
    JsonNode step = steps("Let $t > 0$. Then \\[ \\Pr(X \\ge t) \\le \\exp(-t^2/2) \\]").get(0);

    assertThat(step.get("status").asText()).isEqualTo("fails");
    assertThat(step.get("likelySlip").asBoolean()).isFalse();
  }

  @Test
  void comparingEachMemberWithItselfIsNoRepair() throws IOException {
    JsonNode step = steps("\\[ a_1 \\le \\dots \\le a_n \\]").get(0);

    assertThat(step.get("status").asText()).isEqualTo("fails");
    assertThat(step.get("likelySlip").asBoolean()).isFalse();
  }

  @Test
  void whatDefinesANotionIsNotSupposed() throws IOException {
    String paper =
        """
        \\begin{definition} We say that $a$ is small if \\[ a^2 \\le b. \\] \\end{definition}
        \\begin{definition} Let \\[ c = 2b. \\] \\end{definition}
        So \\[ c - b = b \\] and \\[ a^2 + a^4 \\le b + b^2 \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("given", "given", "holds", "fails");
  }

  @Test
  void whatADefinitionSupposesIsAConditionAfterIt() throws IOException {
    String paper =
        """
        \\begin{definition} Assume that $\\|z\\| = 1$. \\end{definition}
        Now \\[ \\|z\\|^2 + \\|x\\|^2 = 1 + \\|x\\|^2 \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("needs");
  }

  @Test
  void theBaseCaseOfAnInductionEndsWithItsSentence() throws IOException {
    String paper =
        "It holds for $T = 1$. Now take any round. Then \\[ \\sum_{t=1}^{T-1} a_t = 0 \\]";

    assertThat(statuses(folder, paper)).containsExactly("fails");
  }

  @Test
  void aLinearFunctionIsNotTakenToHaveAMaximumOnTheWholeSpace() throws IOException {
    assertThat(statuses(folder, "\\[ \\max_p \\min_q p^T M q = \\min_q \\max_p p^T M q \\]"))
        .containsExactly("unread");
  }

  @Test
  void aFalsehoodAboutConstantsInTheProseProvesNothing() throws IOException {
    String paper =
        """
        Define \\[ D = \\sum_{i=1}^n (-1)^{g(i)} a_i. \\] Let $2 < 1$.
        Then \\[ \\int_0^1 h(x) dx \\le d/|S| \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("given", "unread");
  }

  @Test
  void theNextSentenceIsNoAfterthought() throws IOException {
    String paper = "Let $r > 0$. Then \\[ r/r = 1. \\] Next consider the case $r = 0$.";

    assertThat(statuses(folder, paper)).containsExactly("holds");
  }

  @Test
  void aQuantifierLeavesAloneWhatDoesNotHaveItsVariable() throws IOException {
    String paper =
        """
        Suppose that \\[ D_0 = 0 \\qquad \\text{and} \\qquad D_t \\le a_t \\quad \\text{for any } t \\ge 1. \\]
        Then \\[ D_T = \\sum_{t=1}^T (D_t - D_{t-1}). \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("given", "given", "holds");
  }

  @Test
  void theLimitsOfSumsShowThatAMatrixIsNotSquare() throws IOException {
    String paper = "\\[ \\sum_{i=1}^m \\sum_{j=1}^n p_i M_{ij} q_j = p^\\top M q \\]";

    assertThat(statuses(folder, paper)).containsExactly("holds");
  }

  @Test
  void aLimitThatIsTakenFromNearbyIsWhole() throws IOException {
    String paper = "We know $\\sum_{i=1}^k c_i$. So \\[ \\sum_i (a_i + 1) = k + \\sum_i a_i \\]";

    assertThat(statuses(folder, paper)).containsExactly("holds");
  }

  @Test
  void bracketsAroundOneCallHoldAnArgument() throws IOException {
    String paper = "\\[ d(\\phi \\circ f) = d(g) \\] \\[ \\phi(f(z))^2 + \\phi(f(z)) \\ge -1 \\]";

    assertThat(steps(paper).findValuesAsText("readAs").toString()).contains("+ phi(f(z)) >= -1");
  }

  @Test
  void whatWeSetAtTheEndOfALongSentenceIsGiven() throws IOException {
    String paper = "Then, where $T$ is the last round, we set \\[ x_{t+1} = x_t + d_t \\]";

    assertThat(statuses(folder, paper)).containsExactly("given");
  }

  @Test
  void whatAGivenDefinesByTheWayIsGivenToo() throws IOException {
    String paper =
        """
        It updates \\[ w_{t+1} := w_t - \\eta g_t, \\text{ where } g_t \\in \\partial f_t(w_t). \\]
        Then \\[ \\|w_{t+1} - w_t\\|^2 = \\eta^2 \\|g_t\\|^2 \\]
        \\section{Declared}
        %hp for a, b, c: real
        %hp given
        \\[ a = 2b, \\quad \\text{where } b = c^2 \\]
        \\[ a \\ge 0 \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("given", "holds", "given", "holds");
  }

  @Test
  void aClauseOfAStepDefinesOnlyANewSymbol() throws IOException {
    String rows = "\\[ u \\le c, \\quad \\text{where } c = u^2 + 1 \\] Hence \\[ 2c \\ge 2 \\]";

    assertThat(statuses(folder, rows)).containsExactly("holds", "holds");
    assertThat(statuses(folder, "Let $c > -5$. " + rows)).containsExactly("holds", "fails");
  }

  @Test
  void theProseWithinADisplayOpensAndEndsACase() throws IOException {
    String paper =
        """
        \\begin{align} u^2 &\\ge 0
        \\intertext{If \\( u > 3 \\), then}
        u^2 &> 9
        \\intertext{Otherwise,}
        2u &> 6 \\end{align}
        """;

    assertThat(statuses(folder, paper)).containsExactly("holds", "holds", "fails");
  }

  @Test
  void anArrowInAnAlgorithmDefinesTheMemberOfItsRound() throws IOException {
    String paper =
        """
        \\begin{algorithmic} \\For{$k = 0, 1, \\dots$}
        \\State $g_k \\gets 2 x_k$ \\State $x_{k+1} \\gets x_k - g_k$ \\EndFor \\end{algorithmic}
        Then \\[ x_{k+1} + x_k = 0 \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("holds");
  }

  @Test
  void aSecondRuleForASequenceIsCheckedUnlessItIsThatOfAnotherSection() throws IOException {
    String first = "\\section{One} The iterates are \\[ x_{t+1} = x_t - g_t \\] ";
    String second = "The update takes the form \\[ x_{t+1} = x_t - c g_t + d \\]";

    assertThat(statuses(folder, first + second)).containsExactly("given", "unknown");
    assertThat(statuses(folder, first + "\\section{Two} " + second))
        .containsExactly("given", "given");
  }

  @Test
  void anAssumptionHoldsForAllThatItsSentenceRangesOver() throws IOException {
    String paper =
        """
        \\begin{assumption} For all $x, y \\in \\mathbb{R}$, \\[ h(x) - h(y) \\le x^2 + y^2 \\] \\end{assumption}
        \\begin{assumption} For all $x$ there is a $c$ such that \\[ g(x) \\le c \\] \\end{assumption}
        Hence \\[ h(1) - h(2) \\le 5 \\] and \\[ g(1) \\le c \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("given", "given", "holds", "fails");
  }

  @Test
  void aLemmaThatRestsOnItsProofServesAsACondition() throws IOException {
    String paper =
        """
        \\begin{lemma} We have \\[ r_{t+1} \\le r_t - a_t \\] \\end{lemma}
        \\begin{lemma} We have \\[ u^3 + 7 \\le u \\sqrt{1 + u^2} e^v \\] \\end{lemma}
        Hence \\[ 2a_t \\le 2r_t - 2r_{t+1} + 1 \\]
        """;

    assertThat(statuses(folder, paper)).containsExactly("unknown", "fails", "needs");
  }

  @Test
  void anUpdateInASentenceLastsIfTheSentenceRunsIt() throws IOException {
    String step = " \\section{Two} \\[ \\|x_{t+1} - x_t\\|^2 = \\eta^2 \\|g_t\\|^2 \\]";
    String update = "$x_{t+1} = x_t - \\eta g_t$.";

    assertThat(statuses(folder, "\\section{One} We run SGD, " + update + step))
        .containsExactly("holds");
    assertThat(statuses(folder, "\\section{One} So the iterates satisfy " + update + step))
        .containsExactly("fails");
  }

  @Test
  void aStepThatOnlyLacksASignGetsNoRepair() throws IOException {
    JsonNode step = steps("\\[ r_0 - r_T + c \\le r_0 + c \\]").get(0);

    assertThat(step.get("condition").asText()).isEqualTo("r(T) >= 0");
    assertThat(step.has("repair")).isFalse();
  }

  @Test
  void aNameForAValueAtAnyIndexDoesNotMakeTheSequenceConstant() throws IOException {
    String paper = "We define, for every $t$, \\[ u := a_t \\] Then \\[ a_1 \\le a_2 \\]";

    assertThat(statuses(folder, paper)).containsExactly("given", "fails");
  }

  @Test
  void aDefinitionForAnotherCaseEndsTheFirst() throws IOException {
    String paper =
        "For $a > 0$, define \\[ k(x) := a x \\] For $a < 0$, define \\[ k(x) := -a x \\] Then \\[ 2k(1) = 2a \\]";

    assertThat(statuses(folder, paper)).last().isNotEqualTo("holds");
  }

  @Test
  void theHypothesisOfAStrongInductionKeepsItsRange() throws IOException {
    String paper =
        "Assume that for all $1 \\le s \\le t$, \\[ b_s \\le 1 \\] Then \\[ \\sum_{s=1}^t b_s \\le t \\] \\[ b_{t+1} \\le 1 \\]";

    assertThat(statuses(folder, paper)).containsExactly("given", "holds", "fails");
  }

  @Test
  void aFullStopBetweenFactorsMultipliesThem() throws IOException {
    String paper =
        "\\[ (a+b).T.2 = 2Ta + 2Tb \\] \\[ (a+b).T = T \\] \\[ 0.5a = \\frac{a}{2}. \\, (1) \\]";

    assertThat(statuses(folder, paper)).containsExactly("holds", "fails", "holds");
  }

  @Test
  void almostSurelyInItalicsIsNoFactor() throws IOException {
    assertThat(statuses(folder, "\\[ b + b = 2b \\quad a.s. \\]")).containsExactly("holds");
  }

  @Test
  void whatPicksOutSomeArmsIsNotSaidOfAll() throws IOException {
    String paper =
        "The loss is largest among the remaining arms $j$ with $m_j \\ge c$. Hence \\[ m_1 \\ge c \\]";

    assertThat(statuses(folder, paper)).doesNotContain("holds");
  }

  @Test
  void theNumberOfAnEquationIsALeftSideOfItsOwn() throws IOException {
    String paper = "\\[ d + d = 2d \\] \\[ \\eqref{eq:a} \\le 2d \\]";

    assertThat(statuses(folder, paper)).containsExactly("holds", "unread");
  }

  @Test
  void anEstimateOfAGradientIsAFunctionOfItsOwn() throws IOException {
    String paper =
        """
        \\[ \\widehat{\\nabla f}(x + y) = \\hat{\\nabla} f(x) + \\nabla \\hat{f}(y) \\]
        \\[ \\widehat{hg}(p + q) = \\widehat{hg}(p) + \\widehat{hg}(q) \\]
        """;

    assertThat(steps(paper).get(0).get("readAs").asText())
        .isEqualTo("∇hat_f(x + y) = ∇hat_f(x) + ∇f_hat(y)");
    assertThat(statuses(folder, paper)).containsExactly("fails", "unread");
  }

  @Test
  void noFunctionIsAppliedToItself() throws IOException {
    assertThat(statuses(folder, "\\[ \\phi(\\phi - 1) = \\phi^2 - \\phi \\]"))
        .containsExactly("holds");
  }

  @Test
  void aChangeThatWouldMakeAnyBoundTrueIsNoRepair() throws IOException {
    String paper =
        """
        \\[ f(w_t) - f(w_{t+1}) \\le 0 \\]
        \\[ \\|a\\|^2 + 3\\|a - b\\|^2 \\le \\|a\\|^2 + \\|a + b\\|^2 \\]
        \\[ c_i + \\sum_{k=i+1}^j c_k = c_i \\]
        """;

    assertThat(steps(paper).findValuesAsText("change")).isEmpty();
  }
}
