package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether "for all t" belongs to a supposition, or to the statement around it. */
class QuantifierScopeTest {
  private static List<String> premisesAfter(String text) {
    return PaperText.premises(PaperText.last(text + " \\[ a_{t+1} \\le 1 \\]"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "For any $t \\ge 0$, if $a_t \\le 1$, then",
        "For each $t \\ge 1$, suppose that $a_t \\le 1$. Then",
        "For any $t$ where $a_t \\le 1$,",
        "For all $t$ and $a_t \\le 1$,",
        "If $a_t \\le 1$, then for all $t \\ge 0$",
        "Suppose that $a_t \\le 1$; we show that this persists for all $t$. Now",
        "For every $t$, let $c$ be such that $a_t \\le c$. Then"
      })
  void aRangeOfTheStatementLeavesItAboutOneIndex(String text) {
    assertThat(premisesAfter(text)).noneMatch(premise -> premise.contains("forall"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Assume that $a_t \\le 1$ for all $t$. Then",
        "Assume that for all $t$, $a_t \\le 1$. Then",
        "Suppose that for every $t$ we have $a_t \\le 1$. Then",
        "For each $t$, let $a_t \\le 1$. Then"
      })
  void itsOwnRangeMakesItALaw(String text) {
    assertThat(premisesAfter(text)).contains("forall(t: nat, a(t) <= 1)");
  }

  @Test
  void theRangeItselfIsNotAssumed() {
    assertThat(premisesAfter("Assume that for all $t \\ge 5$, $a_t \\le 1$. Then"))
        .isNotEmpty()
        .allMatch(premise -> premise.contains("t >= 5 implies a(t) <= 1"));
  }

  @Test
  void aFunctionKeepsItsDomainWithinALaw() {
    String paper =
        "Let $g(u) = 1/u$, and $g(u) \\le f(u)$ for all $u$. Then \\[ f(1) + f(2) < 0 \\]";

    assertThat(PaperText.premises(PaperText.last(paper)))
        .contains("forall(u: real, u != 0 implies g(u) = 1/u)", "forall(u: real, g(u) <= f(u))");
  }

  @Test
  void aBareRangeOfAnUndeclaredIndexIsAClauseUnderComments() {
    String paper = "%hp for T: nat; a: int -> real\n\\[ a_t \\le 1, \\quad 1 \\le t \\le T \\]";

    assertThat(PaperText.readAs(paper)).containsExactly("a(t) <= 1");
  }

  @Test
  void aQuantifierIsNotMeantForARelationThatBindsItsLetter() {
    String paper = "\\[ p_i \\ge 0, \\quad \\sum_{i=1}^n p_i = 1 \\quad \\forall i \\le n \\]";

    assertThat(PaperText.premises(PaperText.last(paper))).doesNotContain("i <= n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "%hp for k: nat; w: int -> real\n%hp given\n"})
  void aRangeMayStartBelowZero(String comments) {
    String paper =
        comments + "\\[ w_k := 2^k \\quad \\forall k \\ge -1 \\] \\[ \\sum_{j=-1}^k w_j > 0 \\]";

    assertThat(PaperText.premises(PaperText.last(paper)))
        .anyMatch(premise -> premise.startsWith("forall(k: int"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-n \\le k \\le n", "k < 0", "k \\ge -1", "k = -n, \\dots, n"})
  void aFreeIndexMayBeNegativeIfItsRangeSaysSo(String range) {
    String paper = "\\[ a_k + |k| = a_k + k \\quad \\text{for } " + range + " \\]";

    assertThat(PaperText.last(paper).variables()).contains("k: int");
  }

  @Test
  void aStepServesForEachOfItsIndicesWhateverElseItsCommentAssumes() {
    String paper =
        """
        %hp for t, T, i, n: nat; c: real; a: (int, int) -> real
        %hp assume c > 0 and 1 <= t <= T and 1 <= i <= n
        \\[ a_{t,i} \\le c \\]
        \\[ \\sum_{s=1}^T a_{s,i} \\le cT \\]
        """;

    assertThat(PaperText.premises(PaperText.last(paper)))
        .filteredOn(premise -> premise.contains("a("))
        .containsExactly("forall(t: nat, 1 <= t and t <= T implies a(t, i) <= c)");
  }

  @Test
  void anIndexInTheLimitOfASumOverItselfIsAParticularOne() {
    String paper =
        """
        %hp for t, T: nat; a: int -> real
        %hp assume 1 <= t <= T and sum(t = t..t, a(t)) <= 1
        \\[ a_t \\le 1 \\]
        \\[ \\sum_{s=1}^T a_s \\le T \\]
        """;

    assertThat(PaperText.premises(PaperText.last(paper)))
        .contains("a(t) <= 1")
        .noneMatch(premise -> premise.startsWith("forall"));
  }
}
