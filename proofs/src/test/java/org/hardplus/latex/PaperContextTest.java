package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.latex.PaperText.last;
import static org.hardplus.latex.PaperText.premises;

import java.util.List;
import org.hardplus.checker.InputError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a step may use: comments, prose and earlier steps, each within its scope. */
class PaperContextTest {
  @Test
  void commentsHoldToTheEndOfTheirProofOrSection() {
    List<Paper.Step> steps =
        PaperText.steps(
            """
            %hp for a, b: real
            \\section{One}
            %hp assume a > 1
            \\begin{lemma}
            %hp assume a > 2
            \\end{lemma}
            \\begin{proof}
            %hp assume $b \\in (0, 1]$
            \\[ a > b \\]
            \\end{proof}
            \\[ a > 0 \\]
            \\section{Two}
            \\[ a \\ne 0 \\]
            """);

    assertThat(steps.stream().map(step -> premises(PaperText.stated(step))))
        .containsExactly(
            List.of("a > 1", "a > 2", "0 < b and b <= 1"), List.of("a > 1", "a > 2"), List.of());
  }

  @Test
  void aDeclarationHidesWhatWasAssumedOfItsNamesakeAndNoMore() {
    assertThat(
            premises(
                last(
                    """
                    %hp for a, b, t: real; r: int -> real
                    %hp assume 0 < a <= b and forall(t = 1..3, r(t) > a)
                    \\section{One}
                    %hp for b, t: real
                    \\[ a < b \\]
                    """)))
        .containsExactly("0 < a and forall(t = 1..3, r(t) > a)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|r(t + 1) = r(t)",
        "\\quad \\forall t|forall(t: nat, r(t + 1) = r(t))",
        ", \\quad t = 1, \\dots, 5|forall(t = 1..5, r(t + 1) = r(t))"
      })
  void aGivenIsAboutOneIndexUnlessItSaysOtherwise(String clause, String premise) {
    assertThat(
            premises(
                last(
                    "%hp for t: nat; r: int -> real\n%hp given\n\\[ r_{t+1} = r_t "
                        + clause
                        + " \\]\n\\[ r_t = r_{t-1} \\]")))
        .containsExactly(premise);
  }

  @Test
  void aStepHoldsAtEveryIndexOnlyIfNothingButBoundsIsAssumedOfThat() {
    String paper =
        "%hp for t, T: nat; r: int -> real\n"
            + "%hp assume ASSUMED\n"
            + "\\[ r_t \\le r_t^2 + 1 \\]\n"
            + "\\[ \\sum_{s=1}^T r_s \\le \\sum_{s=1}^T r_s^2 + T \\]";

    assertThat(premises(last(paper.replace("ASSUMED", "t <= T"))))
        .contains("forall(t: nat, t <= T implies r(t) <= r(t)^2 + 1)");
    assertThat(premises(last(paper.replace("ASSUMED", "r(t) = 0"))))
        .noneMatch(premise -> premise.startsWith("forall"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\begin{proof}",
        "\\begin{remark} It is sharp. \\end{remark} \\begin{proof}",
        "\\begin{lemma} Another. \\end{lemma} \\begin{proof}[Proof of Theorem 1]"
      })
  void aProofNeverUsesItsStatement(String opening) {
    String statement = "%hp for a: real\n\\begin{theorem} \\[ a > 1 \\] \\end{theorem}";

    assertThat(premises(last(statement + opening + "\\[ a > 0 \\] \\end{proof}"))).isEmpty();
    assertThat(premises(last(statement + opening + "\\end{proof} \\[ a > 0 \\]")))
        .containsExactly("a > 1");
  }

  @Test
  void aClauseIsAssumedOfItsStepAndStaysWithIt() {
    List<Paper.Step> steps =
        PaperText.steps(
            "%hp for a: real\n\\[ |a| = a \\quad \\text{if } a \\ge 0 \\] \\[ |a| \\le a \\]");

    assertThat(premises(PaperText.stated(steps.get(0)))).containsExactly("a >= 0");
    assertThat(premises(PaperText.stated(steps.get(1))))
        .containsExactly("a >= 0 implies abs(a) = a");
  }

  @Test
  void aRandomClauseIsNotAssumedOfEveryOutcome() {
    Reading.Stated step =
        last("%hp for X: random\n\\[ \\mathbb{E}[X] \\ge 0 \\quad \\text{if } X \\ge 0 \\]");

    assertThat(step.goal()).isEqualTo("X >= 0 implies E(X) >= 0");
    assertThat(step.premises()).isEmpty();
  }

  @Test
  void aDefinitionIsUsedAtThePointsOfTheStep() {
    String defined = "%hp for a: real; g: real -> real\n\\[ g(u) := 1/u \\]";

    assertThat(premises(last(defined + "\\[ g(a + 1) \\le a \\]")))
        .containsExactly("(a + 1) != 0 implies g(a + 1) = 1/(a + 1)");
    assertThat(premises(last(defined + "\\[ a \\le 1 \\]"))).isEmpty();
  }

  @Test
  void aDefinitionIsWrittenOutOnlyWhereThatKeepsItsMeaning() {
    String declared = "%hp for a: real; k: nat; X: random; g: real -> real\n";
    String summed = "\\[ \\sum_{k=1}^3 g(g(k - a)) \\le a \\]";

    assertThat(last(declared + "\\[ g(u) := 2\\log u \\]" + summed).goal())
        .isEqualTo("sum(k = 1..3, (2*log((2*log(k - a))))) <= a");
    for (String definition :
        List.of("\\log u, \\quad \\forall u > 1", "k \\log u", "\\sum_{k=1}^2 e^{ku}")) {
      assertThat(last(declared + "\\[ g(u) := " + definition + " \\]" + summed).goal())
          .contains("g(g(k - a))");
    }
    assertThat(premises(last(declared + "\\[ g(u) := \\mathbb{E} e^{uX} \\] \\[ g(X) \\ge 0 \\]")))
        .containsExactly("forall(u: real, g(u) = E(exp(u*X)))");
  }

  @Test
  void noStepIsBlamedForTheLackOfAHypothesisThatCouldNotBeRead() {
    String given = "%hp for a, b: real\n%hp given\n\\[ a \\ll 1 \\]";

    assertThat(last(given + "\\[ a < 1 \\]").standIns()).containsExactly("the hypothesis a \\ll 1");
    assertThat(last(given + "\\[ b < 1 \\]").standIns()).isEmpty();
  }

  @Test
  void aProofHasWhatItsTheoremSupposesButNotWhatTheAuthorOwes() {
    String paper =
        "\\begin{theorem} Let $0 < \\eta \\le 1/L$. \\end{theorem} \\begin{proof} Since $L > 1$,"
            + " \\[ \\eta L \\le 1 \\] \\end{proof}";

    assertThat(premises(last(paper))).containsExactly("0 < eta", "L != 0 and eta <= 1/L");
    assertThat(premises(last(paper + "\\[ \\eta \\le 1 \\]"))).isEmpty();
    assertThat(premises(last("%hp for \\eta, L: real\n" + paper))).isEmpty();
  }

  @Test
  void anInductionHypothesisIsNotTakenForEveryIndex() {
    assertThat(premises(last("Assume $a_t \\le 1$. Then \\[ a_{t+1} \\le 1 \\]")))
        .containsExactly("a(t) <= 1");
    assertThat(premises(last("Assume $a_t \\le 1$. Then \\[ \\sum_{t=1}^T a_t \\le T \\]")))
        .containsExactly("forall(t: nat, a(t) <= 1)");
  }

  @Test
  void aFactAboutAMeanIsNotUsedWhereItsSymbolIsFixed() {
    assertThat(premises(last("Assume $\\mathbb{E}[X] = 0$. Then \\[ X = 0 \\]"))).isEmpty();
  }

  @Test
  void skippedDisplaysAndExpectationsKeepTheirPlaces() {
    List<Paper.Step> steps =
        PaperText.steps(
            """
            %hp skip
            \\[ a = b \\]
            %hp off
            \\[ a = b \\]
            %hp on
            \\begin{align} a &= b \\label{first} \\\\
              &= c = d %hp expect fails
            \\end{align}
            """);

    assertThat(steps)
        .extracting(Paper.Step::id)
        .containsExactly("paper_2_1", "paper_4_1", "paper_6_1", "paper_7_1", "paper_7_2");
    assertThat(steps)
        .extracting(PaperText::readAs)
        .containsExactly("skipped", "skipped", "a = b", "b = c", "c = d");
    assertThat(steps)
        .extracting(step -> step.expected().orElse(""))
        .containsExactly("", "", "", "fails", "fails");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "for x|has no type",
        "for x: vector(m)|unknown name 'm'",
        "for x + y: real|is not one symbol",
        "for x, x: real|declared twice",
        "assume $b > 0$|b is not declared",
        "assume b > 0|unknown name 'b'",
        "assume $a > 0|dollar sign",
        "assume $a$|no relation",
        "expect holds|end of a line",
        "given|no display follows",
        "suppose a > 0|no such comment"
      })
  void aMalformedCommentIsAnErrorAtItsLine(String comment, String cause) {
    assertThatThrownBy(() -> PaperText.steps("%hp for a: real\n%hp " + comment + "\n"))
        .isInstanceOf(InputError.class)
        .hasMessageContaining("paper.tex:2")
        .hasMessageContaining(cause);
  }

  @Test
  void whatTheProseOnlyAssertsIsOwed() {
    assertThat(last("Since $a > 1$, \\[ a^2 > a \\] by $b < a$.").premises())
        .allMatch(Reading.Premise::owed)
        .extracting(Reading.Premise::formula)
        .containsExactly("a > 1", "b < a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"The base case $T = 1$ is clear. Now", "If $T = 1$, we are done. In general"})
  void aCaseThatIsOverIsNotSupposed(String prose) {
    assertThat(premises(last(prose + " \\[ T^2 \\le 2^T + 1 \\]"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\begin{proof}[Proof of \\hyperref[t]{Theorem~\\ref{t}}.] STEP \\end{proof}",
        "\\begin{lemma} Under the assumptions of Theorem~\\ref{t}, STEP \\end{lemma}"
      })
  void aReferenceBringsTheHypothesesOfItsStatement(String later) {
    assertThat(
            premises(
                last(
                    "\\begin{theorem}\\label{t} Let $a > 2$. \\end{theorem} \\begin{lemma} Let $a >"
                        + " 3$. \\end{lemma}"
                        + later.replace("STEP", "\\[ a^2 > a \\]"))))
        .containsExactly("a > 2");
  }

  @Test
  void anUpdateRuleAndAnAssumptionOutlastTheirSectionAndAChoiceDoesNot() {
    assertThat(
            premises(
                last(
                    """
                    \\section{Method} $x_{t+1} \\gets x_t - h g_t$. Let $h = 1$.
                    \\begin{assumption} $h > 0$. \\end{assumption}
                    \\section{Proofs} \\[ x_{t+1} - x_t = -h g_t \\]
                    """)))
        .containsExactly("x(t + 1) = x(t) - h*g(t)", "h > 0");
  }

  @Test
  void aBoldEAveragesWhatFollowsAndAMaximumWithNoIndexIsOverTheReals() {
    assertThat(last("\\[ \\mathbf{E} f(x) \\le \\max_t (t - t^2) \\]").goal())
        .matches("E\\(f\\(x\\)\\) <= sup\\(t: real, .*");
  }

  @Test
  void aTheoremThatBoundsANumberIsNotAboutAnEarlierChoiceOfIt() {
    assertThat(
            premises(
                last(
                    "Let $h = 1$. \\begin{theorem} Let $h > 0$. Then \\[ h^2 \\le h \\]"
                        + " \\end{theorem}")))
        .containsExactly("h > 0");
  }

  @Test
  void capitalsBeforeABracketAreOneName() {
    assertThat(last("\\[ RNN(x) \\le 1 \\]").goal()).isEqualTo("RNN(x) <= 1");
  }
}
