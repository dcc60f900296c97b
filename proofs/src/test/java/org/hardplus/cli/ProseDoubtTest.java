package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hardplus.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bound that the prose may have left behind is a condition, and gives no pass. */
class ProseDoubtTest {
  private static final String FIRST = " \\[ s^2 > 9 \\] ";
  private static final String SECOND = " \\[ 2s > 6 \\] ";

  @TempDir Path folder;

  private static String proof(String text) {
    return "\\begin{proof} " + text + " \\end{proof}";
  }

  private static String theorem(String text) {
    return "\\begin{theorem} " + text + " \\end{theorem}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Suppose $s > 3$. | Otherwise,
          Suppose $s > 3$. | against our hypothesis. Hence
          Assume $s > 3$. | This is not needed for
          Assume $s$ is positive and $s > 3$. | Dropping the assumption,
          Let $s > 3$. | For general $s$, we get
          Let $s > 3$. | For every $s$ we have
          Let $s > 3$. | Next let $s > 0$. Then
          Assume for the moment that $s > 3$. | That helps. Next,
          Consider first $s > 3$. | The hard ones satisfy
          """)
  void aBoundEndsInAnyText(String supposition, String sequel) throws IOException {
    assertThat(statuses(folder, supposition + FIRST + sequel + SECOND))
        .containsExactly("holds", "needs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Assume $s > 3$. | Combining the two situations,
          Assume $s > 3$. | \\textit{Necessity.} We have
          Assume $s > 3$. | Letting $s \\to 0$, we get
          Assume $s - 3 > 0$. | Hence $s - 3 \\le 0$, and
          Let $s > 3$. | \\textbf{Necessity.} Here
          Let $s > 3$. | \\emph{(ii)} Here
          Let $s > 3$. | This contradicts minimality. Hence
          """)
  void aBoundEndsSoonerInAProof(String supposition, String sequel) throws IOException {
    assertThat(statuses(folder, proof(supposition + FIRST + sequel + SECOND)))
        .containsExactly("holds", "needs");
  }

  @Test
  void aPassNamesWhatItTookFromTheProse() throws IOException {
    Path paper = Files.writeString(folder.resolve("p.tex"), "Let $s > 3$.\n" + SECOND);
    assertThat(Commands.run("review", paper, "--out", folder.resolve("out")).out())
        .contains("using s > 3 (p.tex:1)");
  }

  @Test
  void aPremiseWithAlternativesIsBracketed() throws IOException {
    String text = "Let $s > 1$ and $u \\in \\{2, 4\\}$. \\[ su > 2 \\]";
    Path paper = Files.writeString(folder.resolve("p.tex"), text);
    assertThat(Commands.run("review", paper, "--out", folder.resolve("out")).out())
        .contains("using s > 1 and (u = 2 or u = 4) (p.tex:1)");
  }

  @ParameterizedTest
  @CsvSource({"and symmetrically, needs", "So altogether, needs", "and therefore, holds"})
  void aStepOfACaseServesOnlyWhileTheTextCalculates(String sequel, String status)
      throws IOException {
    assertThat(statuses(folder, proof("If $s > 3$ we have" + FIRST + sequel + SECOND)))
        .containsExactly("holds", status);
  }

  @Test
  void aSupposedDisplayEndsToo() throws IOException {
    String text = "Suppose that \\[ s > 3 \\] Then" + FIRST + "which is absurd. Hence" + SECOND;
    assertThat(statuses(folder, proof(text))).containsExactly("given", "holds", "needs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Without assuming $s > 3$, we have",
        "Rather than taking $s > 3$, we write",
        "Unlike [3], where $s > 3$, we allow every value.",
        "Our aim is to find $s$ with $s > 3$.",
        "It is common to assume $s > 3$. We make no such assumption. We have"
      })
  void whatIsNotGrantedIsACondition(String text) throws IOException {
    assertThat(statuses(folder, text + SECOND)).containsExactly("needs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (i) Suppose $s > 3$. Then $A$ holds. (ii) $B$ holds. | We prove (ii).
          We have \\[ s^2 \\ge 0 \\] If $s > 3$, then $B$ holds. | First,
          $A$ holds. If moreover $s > 3$, then $B$ holds. | First,
          If $s > 3$, then $A$ holds. If $t > 3$, then $B$ holds. | For $B$:
          We have \\[ s^2 \\ge 0 \\] Choosing $s > 3$ gives $B$. | First,
          $A$ holds, with equality when $s > 3$. | First,
          We have \\[ s^2 \\ge 0 \\] With $s = 3 + \\sqrt{2}$ we get $B$. | First,
          If $s > 3$ then $P$ holds. | We show the contrapositive.
          """)
  void aProofOwesTheHypothesisOfOnePart(String statement, String text) throws IOException {
    assertThat(statuses(folder, theorem(statement) + proof(text + SECOND)))
        .last()
        .isEqualTo("needs");
  }

  @Test
  void theCasesOfATheoremAreKeptApart() throws IOException {
    assertThat(statuses(folder, theorem("For $s > 3$," + FIRST + "and for $s \\le 3$," + SECOND)))
        .containsExactly("holds", "fails");
  }

  @Test
  void aLaterPartOfATheoremDoesNotContradictAnEarlierOne() throws IOException {
    String parts =
        "We have \\[ s^2 \\ge 0 \\] Also, for $s - t > 0$, \\[ 2s > 2t \\] and for $s = t$, \\[ st \\ge 0 \\]";
    assertThat(statuses(folder, theorem(parts) + proof("First, \\[ s^2 + t^2 \\ge 2st \\]")))
        .containsOnly("holds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Assume $s > 3$. | Next, since $s > 3$, we get
          Suppose $s > 3$. | Rearranging and using the assumption on $s$,
          Let $s > 3$. | The last term is not tight, but
          Let $s > 3$. | The same goes for $x^{(i)}$, and
          Let $s > 3$. | For any $s > 3$ we also get
          Assume without loss of generality that $s > 3$. | That helps. Next,
          Without loss of generality, we can assume $s > 3$. | That helps. Next,
          """)
  void aBoundLastsWhileTheArgumentGoesOn(String supposition, String sequel) throws IOException {
    assertThat(statuses(folder, proof(supposition + FIRST + sequel + SECOND)))
        .containsExactly("holds", "holds");
  }

  @Test
  void theHypothesesOfATheoremServeEachPartOfItsProof() throws IOException {
    String paper =
        theorem("Suppose that (a) $t > 0$ and (b) $s > 3$. Then $P$ holds.")
            + proof("Step 1." + FIRST + "Step 2. It is not hard to see that" + SECOND);
    assertThat(statuses(folder, paper)).containsExactly("holds", "holds");
  }

  @ParameterizedTest
  @CsvSource({
    "We now dispense with Assumption 1., needs",
    "Assumption is no longer imposed., needs",
    "Without loss of generality we assume $t > 0$., holds"
  })
  void anAssumptionCanBeDropped(String sequel, String status) throws IOException {
    String assumption = "\\begin{assumption} It is scaled so that $u > 3$. \\end{assumption} ";
    assertThat(statuses(folder, assumption + sequel + " Then \\[ 2u > 6 \\]"))
        .containsExactly(status);
  }

  @Test
  void anEarlierCaseDoesNotSpoilTheNext() throws IOException {
    String cases =
        "Suppose $\\|g\\| \\le c$. Then \\[ \\|g\\| \\le 2c \\] If instead $\\|g\\| > c$, we have $h = 1$, and"
            + " \\[ c^2/2 - c\\|g\\| \\le -c\\|g\\|/2 \\]";
    assertThat(statuses(folder, proof(cases))).last().isEqualTo("needs");
  }

  @Test
  void otherwiseOffersTheOppositeOfTheLastCase() throws IOException {
    String cases = "Let $n > 0$. If $u > c$, then \\[ 2u > 2c \\] otherwise \\[ un \\le cn \\]";
    assertThat(statuses(folder, proof(cases))).containsExactly("holds", "needs");
  }

  @Test
  void aCaseBetweenTwoDisplaysBelongsToOneOfThem() throws IOException {
    String trailing = "We get \\[ a^2 \\ge a \\] for $a > 1$ and \\[ a^2 = 1 \\] for $a = 1$.";
    String leading =
        "We get \\[ b^2 \\ge b \\] when $b > 1$ and if $b = 1$ we have \\[ b^2 = 1 \\]";

    assertThat(statuses(folder, trailing)).containsExactly("holds", "holds");
    assertThat(statuses(folder, leading)).containsExactly("holds", "holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n\n\\noindent{\\bf Lemma 2.} We have",
        "\n\n\\textbf{Example:} We have",
        "\\end{frame} \\begin{frame}{Next} We have",
        "\\hfill$\\square$\n\nWe have",
        "Here the scale is arbitrary, and"
      })
  void aNewPassageLeavesABoundBehind(String between) throws IOException {
    assertThat(statuses(folder, "Let $s > 3$. Then" + FIRST + between + SECOND))
        .containsExactly("holds", "needs");
  }

  @Test
  void aReferenceInBoldIsNoNewPassage() throws IOException {
    assertThat(statuses(folder, "Let $s > 3$. Then" + FIRST + "\\textbf{Lemma 2} gives" + SECOND))
        .containsExactly("holds", "holds");
  }

  @Test
  void aTableSupposesNothing() throws IOException {
    String table = "\\begin{tabular}{ll} GD & for $s > 3$ \\end{tabular} We have";

    assertThat(statuses(folder, table + SECOND)).singleElement().isNotEqualTo("holds");
  }

  @Test
  void aListOfOppositeCasesIsNoContradiction() throws IOException {
    String cases = "Let $s > 0$. Consider two cases: (i) $s \\le 3$, and (ii) $s > 3$. We have";

    assertThat(statuses(folder, cases + SECOND + "\\[ (s + 1)^2 > 1 \\]"))
        .containsExactly("needs", "holds");
  }

  @Test
  void hypothesesThatClashOtherwiseAreVacuous() throws IOException {
    assertThat(statuses(folder, theorem("Let $s > 3$ and $s < 2$. Then" + SECOND)))
        .containsExactly("vacuous");
  }

  @Test
  void aChoiceEndsTheBoundThatItContradicts() throws IOException {
    String paper = "Let $q > p$. Then \\[ q - p > 0 \\] Setting $p = q$, we see \\[ p^2 = pq \\]";

    assertThat(statuses(folder, paper)).containsExactly("holds", "holds");
  }
}
