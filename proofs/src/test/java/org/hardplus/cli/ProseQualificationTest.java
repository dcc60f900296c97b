package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.ReviewedPaper.statuses;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** At which indices and points a supposition holds. */
class ProseQualificationTest {
  private static final String SUMMED = " Then \\[ \\sum_{t=1}^n c_t \\le n \\]";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $c_t = 0$ for $t > n$.",
        "Assume $c_t \\le 1$ for $t = 2, \\dots, n$.",
        "Assume $c_t \\le 1$ for all $t \\in S$.",
        "Assume $c_t \\le 1$ for some $t$.",
        "Let $c_t = 0$ for all $t \\in [n]$ and $t \\not= s$.",
        "Assume $c_t \\le 1$ for even $t$.",
        "Assume $c_t \\le 1$ eventually.",
        "Assume $c_t \\le 1$ on average.",
        "Assume $c_t \\le 1$ ($t \\ge 5$).",
        "Assume $c_t \\le 1$ with probability $1/2$.",
        "Assume that with probability $1/2$, $c_t \\le 1$.",
        "Assume $c_t \\le 1$ provided that $b_t > 0$.",
        "Assume that some round has $c_t \\le 1$.",
        "Assume $c_k \\le 1$ as the induction hypothesis.",
        "Let $c_t = 1$ if the coin shows heads.",
        "Let $s$ be the first $t$ with $c_t \\le 1$.",
        "Let $c_t = 1$ for the positive examples.",
        "Let $u = c_t$ and assume $u \\le 1$.",
        "\\begin{lemma} For $t \\in S$, suppose $c_t \\le 1$. \\end{lemma} \\begin{proof}"
      })
  void whatIsSupposedOfSomeIndicesDoesNotServeASum(String text) throws IOException {
    assertThat(statuses(folder, text + SUMMED)).singleElement().isIn("fails", "needs", "unknown");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $c_t \\le 1$.",
        "Assume $c_t \\le 1$ for all $t$.",
        "Assume $c_t \\le 1$ for all $t \\in [n]$.",
        "Assume $c_t \\le 1$ at every round $t \\ge 1$.",
        "Assume $c_t \\le 1$ as in Lemma 2."
      })
  void whatIsSupposedOfAllServesASumAndOneIndex(String text) throws IOException {
    assertThat(statuses(folder, text + SUMMED + " \\[ c_t + u \\le 1 + u \\]"))
        .containsExactly("holds", "holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $X$ and $Y$ be independent given $Z$. Then \\[ E[XY] = E[X] E[Y] \\]",
        "Let $f$ be convex (in each coordinate). Then \\[ 2f(\\frac{x+y}{2}) \\le f(x) + f(y) \\]",
        "Let me remark that \\[ (a + b)^2 = a^2 + b^2 \\]",
        "Expanding the square, \\[ r_{t+1} = r_t^2 + \\eta \\]"
      })
  void whatIsNotPlainlySupposedDoesNotPass(String paper) throws IOException {
    assertThat(statuses(folder, paper)).singleElement().isIn("fails", "needs", "unknown");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "all $i \\in [n]$ and $j \\in [n]$; true",
        "all $i \\in [n]$ and $j \\ne i$; false",
        "all $i \\in [n]$ and $j \\in S$; false",
        "all $i \\in [n]$, $k \\in [m]$ and all $j > k$; false",
        "$|i - j| > 1$; false",
        "$(i, j) \\notin E$; false",
        "$y_i = 1$; false"
      })
  void eachPartOfARangeCounts(String range, boolean holds) throws IOException {
    String paper = "Let $D_{ij} = 0$ for %s. \\[ \\sum_{i=1}^n \\sum_{j=1}^n D_{ij} = 0 \\]";
    assertThat(statuses(folder, paper.formatted(range)).equals(List.of("holds"))).isEqualTo(holds);
  }

  @Test
  void aRangeEndsWhereItIsSaidTo() throws IOException {
    assertThat(
            statuses(
                folder,
                "Assume $c_t \\le 1$ for $t \\in [n]$. \\[ \\sum_{t=1}^{n+1} c_t \\le n + 1 \\]"))
        .containsExactly("fails");
  }

  @Test
  void aDefinitionKeepsItsCondition() throws IOException {
    assertThat(
            statuses(folder, "Let $f(x) = x$ if $x > 0$. Then \\[ f(2) = 2 \\] \\[ f(-1) = -1 \\]"))
        .containsExactly("holds", "fails");
  }

  @Test
  void aLawForAllPointsServesAtEach() throws IOException {
    assertThat(
            statuses(
                folder, "Assume $\\|g(x)\\| \\le G$ for all $x$. \\[ \\|g(x_t)\\|^2 \\le G^2 \\]"))
        .containsExactly("holds");
  }

  @Test
  void oneIndexKeepsWhatIsSupposedOfIt() throws IOException {
    assertThat(statuses(folder, "Fix $t$ and assume $c_t \\le 1$. Then \\[ c_t + u \\le 1 + u \\]"))
        .containsExactly("holds");
  }

  @Test
  void aCaseReplacesItsOpposite() throws IOException {
    assertThat(
            statuses(folder, "Assume $u > 0$. \\[ |u| = u \\] Assume $u \\le 0$. \\[ |u| = -u \\]"))
        .containsExactly("holds", "holds");
  }
}
