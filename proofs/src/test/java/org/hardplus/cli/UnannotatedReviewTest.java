package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a review makes of the reasons that a paper with no comments gives, or leaves unsaid. */
@Tag("slow")
class UnannotatedReviewTest {
  @TempDir Path folder;

  private JsonNode steps(String paper) throws IOException {
    JsonNode steps = ReviewedPaper.steps(folder, paper);
    Path out = folder.resolve("out");
    assertThat(
            Commands.run(
                    "verify", out.resolve("certificates"), "--against", out.resolve("paper.claims"))
                .exit())
        .isZero();
    return steps;
  }

  private JsonNode last(String paper) throws IOException {
    JsonNode steps = steps(paper);
    return steps.get(steps.size() - 1);
  }

  private static String said(JsonNode step) {
    return (step.get("status").asText() + " " + step.path("condition").asText()).strip();
  }

  @Test
  void anUpdateRuleHoldsAtEveryIndexAndUnusedLawsDoNotHideTheProof() throws IOException {
    JsonNode step =
        last(
            """
            Let $f$ be convex and $L$-smooth. Starting anywhere, repeat:
            \\[ x_{t+1} = x_t - \\eta \\nabla f(x_t). \\]
            Therefore
            \\[ \\|x_{s+1} - z\\|^2 = \\|x_s - \\eta \\nabla f(x_s) - z\\|^2. \\]
            """);

    assertThat(said(step)).isEqualTo("holds");
    assertThat(step.get("used"))
        .extracting(JsonNode::asText)
        .containsExactly("x(s + 1) = x(s) - eta*∇f(x(s))");
  }

  @Test
  void theHypothesisOfAnInductionSaysNothingOfTheNextIndex() throws IOException {
    assertThat(said(last("Suppose that $a_t = 2^t$ and $b_t \\le 1$. Then \\[ b_{t+1} \\le 1 \\]")))
        .isEqualTo("fails");
  }

  @Test
  void anEquationThatIsSupposedOfOneIndexSaysNothingOfTheNext() throws IOException {
    assertThat(said(last("Suppose that $a_t = 2^t$. Then \\[ a_{t+1} - a_t = 2^t \\]")))
        .doesNotStartWith("holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Suppose $a_{t-1} = 2^{t-1}$. Then \\[ a_t = 2 a_{t-1} \\]",
        "Suppose $a_{t+1} = 2^{t+1}$. Then \\[ a_{t+2} - a_{t+1} = 2^{t+1} \\]",
        "By induction: suppose $a_t = 2 a_{t-1}$. Then \\[ a_{t+1} - a_t = a_t \\]",
        "\\begin{proof} Assume \\[ a_t = 2 a_{t-1}. \\] Then \\[ a_{t+1} - a_t = a_t \\]"
            + " \\end{proof}",
        "\\begin{lemma} Assume \\[ a_t = 2^t. \\] Then \\[ a_{t+1} - a_t = 2^t \\] \\end{lemma}",
        "Let $x_{t+1} = y_t^2$ for a sequence $y_t$. Then \\[ x_s + 1 \\ge 1 \\]"
      })
  void anEquationIsNotCarriedToAnIndexOfWhichItMaySayNothing(String paper) throws IOException {
    assertThat(said(last(paper))).doesNotStartWith("holds");
  }

  @Test
  void norDoesOneThatIsDisplayed() throws IOException {
    assertThat(said(last("Suppose that \\[ a_t = 2^t. \\] Then \\[ a_{t+1} - a_t = 2^t \\]")))
        .doesNotStartWith("holds");
  }

  @Test
  void aReasonThatIsOnlyNamedOrAssertedBecomesTheCondition() throws IOException {
    assertThat(
            said(
                last(
                    "By convexity, \\[ f(x) - f(y) \\le \\langle \\n"
                        + "abla f(x), x - y \\r"
                        + "angle \\]")))
        .isEqualTo("needs subgradient(f, ∇f)");
    assertThat(
            said(
                last(
                    "\\begin{align} \\|x\\|^2 + c &\\le R^2 + c \\tag{since $\\|x\\| \\le R$}"
                        + " \\end{align}")))
        .isEqualTo("needs norm(x) <= R");
    assertThat(
            said(
                last(
                    "By independence, \\[ \\mathbb{E}\\prod_{i=1}^n X_i = \\prod_{i=1}^n"
                        + " \\mathbb{E}[X_i] \\]")))
        .isEqualTo("needs independent(i = 1..n, X(i))");
  }

  @Test
  void aGradientIsKnownUnderItsShortName() throws IOException {
    String paper =
        """
        Let $d_t = \\nabla f(x_t)$. By convexity \\[ f(x_t) - f(u) \\le d_t^\\top (x_t - u) \\]
        """;

    assertThat(said(last(paper))).isEqualTo("needs subgradient(f, ∇f)");
  }

  @Test
  void aRuleUnderAConditionIsCarriedToOtherIndicesWithIt() throws IOException {
    String paper =
        """
        For $\\eta < 1$, the update rule is \\[ w_{t+1} = w_t - \\eta g_t. \\]
        Thus \\[ w_{s+1} - w_s = -\\eta g_s \\]
        """;

    assertThat(said(last(paper))).isEqualTo("needs eta < 1");
  }

  @Test
  void aStepThatIsRepeatedKeepsItsConditions() throws IOException {
    String paper =
        """
        Since $u = v + c w$, \\[ \\frac{u - v}{c} = w. \\] One sentence. Another one. A third.
        \\[ 1 + 1 = 2 \\] A fourth. A fifth. And so \\[ w = \\frac{u - v}{c} \\]
        """;

    assertThat(said(last(paper))).startsWith("needs").contains("c != 0", "u = v + c*w");
  }

  @Test
  void anEquationForAWordMayBeItsDefinition() throws IOException {
    String paper = "Hence \\[ \\text{BTL regret} = \\sum_{t=1}^T a_t \\]";

    assertThat(said(ReviewedPaper.steps(folder, paper).get(0))).isEqualTo("unknown");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Let $q > 0$, and assume for a sequence $(a_n)$ | Then it falls. | given
      Suppose that the terms are ordered             | , then it falls. | given
      Suppose that the terms are ordered             | It falls.      | unknown
      Suppose that $q > 0$, we have                  | Then it falls. | fails
      Suppose that $q > 0$. Now                      | Then it falls. | fails
      Let $q > 0$ be small                           | Then it falls. | fails
      """)
  void aDisplayBetweenAssumeAndThenIsAHypothesis(String before, String after, String status)
      throws IOException {
    String lemma = "\\begin{lemma} %s \\[ a_{n+1} \\le a_n^2 + 1 \\] %s \\end{lemma}";

    assertThat(ReviewedPaper.steps(folder, lemma.formatted(before, after)).at("/0/status").asText())
        .isEqualTo(status);
  }

  @Test
  void aPropertyThatWasNamedEarlierIsStillOnOffer() throws IOException {
    String paper =
        """
        This chapter is about convex functions. One sentence. Another. A third. \\[ 1 + 1 = 2 \\]
        One more. And another. A last one. So \\[ f(x/2 + y/2) \\le f(x)/2 + f(y)/2 \\]
        """;

    assertThat(said(last(paper))).isEqualTo("needs convex(f)");
  }

  @Test
  void aProjectionIsAConditionOfTheStepThatUsesIt() throws IOException {
    String paper =
        """
        We project: let $x_{t+1} = \\Pi_C(y_{t+1})$. Therefore
        \\[ \\|x_{s+1} - x^*\\|^2 + c \\le \\|y_{s+1} - x^*\\|^2 + c \\]
        """;

    assertThat(said(last(paper)))
        .startsWith("needs")
        .contains("norm(Pi_C(u_) - x_star) <= norm(u_ - x_star)");
  }

  @Test
  void rademacherVariablesAreSignsWithNoMean() throws IOException {
    String paper =
        """
        We turn to the Rademacher complexity. Clearly
        \\[ \\mathbb{E}\\Big[\\sum_{i=1}^n \\sigma_i^2\\Big] = n, \\]
        \\[ \\mathbb{E}_\\sigma\\Big[2 + \\sum_{i=1}^n 3 \\sigma_i\\Big] = 2. \\]
        """;

    assertThat(steps(paper))
        .extracting(UnannotatedReviewTest::said)
        .containsExactly(
            "needs forall(i_ = 1..n, sigma(i_)^2 = 1)",
            "needs forall(i_ = 1..n, E(sigma(i_)) = 0)");
  }

  @Test
  void aGradientThatIsWorkedOutIsNoSlipAndLaterStepsNeedIt() throws IOException {
    String paper =
        """
        We obtain \\[ \\nabla f(w) = 2(w - b). \\] Thus \\[ \\|\\nabla f(w)\\|^2 = 4\\|w - b\\|^2. \\]
        """;

    assertThat(steps(paper).findValuesAsText("status")).containsExactly("unknown", "needs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $c > 0$. We obtain \\[ m^2 \\ge c \\log(2/p) \\]",
        "We know that $|u| \\le c$. Thus \\[ \\Pr(|u| > c) \\le \\mathbb{E}[u^2]/(9 c^2) \\]",
        "Let $x_i := -1$. Thus \\[ \\sum_{i=1}^n w_i x_i = \\sum_{i=1}^n |w_i| + n \\]",
        "One sees $\\mathbb{E}[X] \\le 1/n^2$. So \\[ \\mathbb{E}[X] \\le \\frac{1}{n^2} \\]",
        "Let $j \\ge 2$. So \\[ \\Pr(|R| > 2^{j-1}) \\le 4/2^{2j} \\]"
      })
  void aConditionThatLeavesNothingToShowIsNotOffered(String paper) throws IOException {
    assertThat(said(last(paper))).doesNotStartWith("needs").doesNotStartWith("holds");
  }

  @Test
  void aRangeOfAnIndexIsNoClaim() throws IOException {
    String paper = "\\[ a^2 \\ge 0 \\] \\[ \\text{$x_i$, $i=1,\\dots,n$ are fixed} \\]";

    assertThat(said(last(paper))).isEqualTo("given");
  }

  @Test
  void whatAnotherCaseAssertsExcusesNoStep() throws IOException {
    String paper =
        """
        In the first case we know that $\\phi_k = 0$. \\[ 1 + 1 = 2 \\]
        That was easy. Now for the second. It is harder. We obtain
        \\[ 3 \\phi_k w^2 = \\phi_k w \\]
        """;

    assertThat(said(last(paper))).isEqualTo("fails");
  }

  @Test
  void aStepThatNoPointRefutesGetsTheSignsThatItsProofUses() throws IOException {
    assertThat(
            said(
                last(
                    "Let $f$ be convex. Then \\[ f\\Big(\\sum_{s=1}^t \\frac{2s}{t(t+1)} x_s\\Big)"
                        + " \\le \\sum_{s=1}^t \\frac{2s}{t(t+1)} f(x_s) \\]")))
        .isEqualTo("needs t >= 1");
  }

  @Test
  void aSignThatThePaperDeniesIsNoCondition() throws IOException {
    assertThat(said(last("Let $a_t < 0$. Then \\[ a_t x^2 + a_t \\ge 0 \\]"))).isEqualTo("fails");
  }

  @Test
  void aFailureProbabilityOfOneIsNoCondition() throws IOException {
    assertThat(said(last("We obtain \\[ \\Pr(X \\le c) \\ge 1 - \\delta \\]"))).isEqualTo("fails");
  }

  @Test
  void summingAStepNeedsItAtEveryIndex() throws IOException {
    String paper =
        """
        Let $r_t \\le c$ at this round. Then \\[ 2 r_t \\le 2c. \\]
        Summing over the rounds, \\[ \\sum_{s=1}^t 2 r_s \\le 2ct. \\]
        """;

    assertThat(said(last(paper))).isEqualTo("needs forall(s = 1..t, 2*r(s) <= 2*c)");
  }

  @Test
  void anEquationForANewSymbolIsNoSlipAndLaterStepsNeedIt() throws IOException {
    JsonNode steps = steps("We obtain \\[ S = a + b. \\] Thus \\[ 2S - a = a + 2b. \\]");

    assertThat(steps.findValuesAsText("status")).containsExactly("unknown", "needs");
    assertThat(steps.at("/1/condition").asText()).contains("paper.tex:1", "S = a + b");
  }

  @Test
  void aStepThatFollowsFromOneThatFailsStillFailsAndSaysSo() throws IOException {
    JsonNode steps = steps("We obtain \\[ u^2 + w \\le v z. \\] Thus \\[ w \\le v z + 1. \\]");

    assertThat(steps.findValuesAsText("status")).containsExactly("fails", "fails");
    assertThat(steps.at("/1/condition").asText()).isEqualTo("u^2 + w <= v*z");
  }

  @Test
  void aNewDefinitionOfAFunctionReplacesTheOld() throws IOException {
    JsonNode step =
        last(
            """
            Define $\\phi(w) = w^2$. That was the first choice. Next we choose
            \\[ \\phi(p) = p^3. \\]
            Hence \\[ \\phi(2) = 8. \\]
            """);

    assertThat(said(step)).isEqualTo("holds");
  }

  @Test
  void aSignOfDefinitionDefinesWhateverWordsStandAroundIt() throws IOException {
    assertThat(said(last("Using $s := a + b$, we can write \\[ s - a = b. \\]")))
        .isEqualTo("holds");
  }

  @Test
  void theLastOfAListOfCasesIsNotTheRule() throws IOException {
    String paper =
        """
        \\begin{enumerate} \\item (Large.) Set $z = 1$. \\item (Small.) Set $z = -1$. \\end{enumerate}
        Then \\[ z + 1 \\le z^2 - 1 \\]
        """;

    assertThat(last(paper).get("context")).isEmpty();
  }

  @Test
  void whatIsSaidOfIndicesThatOnlyWordsPickOutIsNotSaidOfAll() throws IOException {
    String paper =
        """
        Let $s_i = -1$ for $i$ in the first half and $s_i = 1$ in the second.
        Then \\[ \\left(\\sum_{i=1}^n s_i\\right)^2 = n^2 \\]
        """;

    assertThat(last(paper).get("context").toString()).doesNotContain("s(i)");
  }

  @Test
  void aStepServesTheLaterStepsOfItsCase() throws IOException {
    String paper =
        """
        If $q > 1$, then \\[ S = a + b, \\] and so \\[ 2S - a = a + 2b. \\]
        Otherwise \\[ 3S - a = 2a + 3b. \\]
        """;

    assertThat(steps(paper).findValuesAsText("status"))
        .containsExactly("unknown", "needs", "fails");
  }

  @Test
  void aHalfStepIsAnIndexLikeAnyOther() throws IOException {
    String paper =
        """
        Let $x_{k+1/2} = x_k - \\eta g_k$. Then \\[ \\|x_{k+1/2} - x_k\\|^2 = \\eta^2 \\|g_k\\|^2. \\]
        """;

    assertThat(said(last(paper))).isEqualTo("holds");
  }

  @Test
  void boundsOnTheHessianNameSmoothnessAndStrongConvexity() throws IOException {
    String paper =
        """
        Throughout, $\\mu I \\preceq \\nabla^2 f(y) \\preceq L I$. Hence
        \\[ \\frac{\\mu}{2} \\|x - x^*\\|^2 \\le f(x) - f(x^*). \\]
        """;

    assertThat(said(last(paper))).isEqualTo("needs strongly_convex(f, ∇f, mu) and ∇f(x_star) = 0");
  }

  @Test
  void aConditionIsListedOnceAndNotBesideAStrongerOne() throws IOException {
    String paper =
        """
        We know $u \\le v/c$. Hence \\[ \\frac{u}{c} + w \\le \\frac{v}{c^2} + w \\]
        """;

    assertThat(said(last(paper))).isEqualTo("needs c > 0 and u <= v/c");
  }
}
