package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.latex.PaperText.readAs;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How much of a sentence speaks of the display that ends it. */
class ClauseTest {
  private static final String STEP = " \\[ s^2 > 9 \\]";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The case when $s = 4$ holds true, and if it is true for some $s$, then",
        "The claim holds for $s = 4$, so by induction",
        "When $s = 4$ the bound is trivial, so we may write",
        "If $s = 4$ both sides vanish; otherwise",
        "The bound is known for $s > 3$, but we need",
        "Since the logarithm is positive for $s > 3$, we get",
        "The weights vanish for all $s > 3$ and the others satisfy",
        "If $s > 3$ we could stop here, yet we go on to",
        "when $s > 3$, whereas",
        "Let $p$ be the probability that $s > 3$. Then",
        "Split the rounds into those with $s > 3$ and the rest. Over all of them,",
        "Except when $s = 4$, we have",
        "As in the case $s > 3$, we get",
        "Assume that $u > 0$, the proof is the same for $s > 3$. Now"
      })
  void aCaseInAnotherClauseIsNotAssumed(String text) {
    for (String scope : List.of("proof", "theorem")) {
      String paper = "\\begin{" + scope + "}" + text + STEP + "\\end{" + scope + "}";
      assertThat(PaperText.premises(PaperText.last(paper))).as(scope).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"so if $s > 3$ we are done.", "and setting $s = 4$ ends the proof."})
  void whatIsConcludedFromADisplayIsNoPremiseOfIt(String sequel) {
    assertThat(PaperText.premises(PaperText.last(STEP + sequel))).isEmpty();
  }

  @Test
  void itsBoundIsStillOfferedAsACondition() {
    assertThat(PaperText.last("The bound is known for $s > 3$, but" + STEP).premises())
        .singleElement()
        .matches(premise -> premise.owed() && premise.formula().equals("s > 3"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "For $s > 3$, the square satisfies",
        "It holds for $s > 3$ that",
        "If $s > 3$ holds, then",
        "We have for $s > 3$, by monotonicity,",
        "Thus, when $s > 3$, the last term is positive, and so",
        "In the case $s > 3$, we get",
        "The following holds for all $s > 3$."
      })
  void aCaseThatOpensItsClauseIsAssumed(String text) {
    assertThat(PaperText.premises(PaperText.last(text + STEP))).containsExactly("s > 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $s > 0$ and remark that",
        "Let $s > 0$, it turns out that",
        "Let $s > 0$, a short calculation reveals that",
        "Let $s > 0$ and we end up with",
        "Assume that $s > 0$, the method produces points satisfying",
        "Suppose $u > 0$, there is an $s$ such that",
        "For all $u > 0$ the method outputs $s$ satisfying",
        "Assume $u > 0$ to guarantee that",
        "Let $s$ be the output, known to satisfy",
        "where the second term is bounded with",
        "The quantity defined above can be bounded as",
        "where we exploited that"
      })
  void aConclusionWithinASuppositionIsChecked(String text) {
    assertThat(readAs(text + STEP)).containsExactly("s^2 > 9");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let $s$ and $u$ be such that",
        "Assuming we have",
        "For any $s$ such that",
        "Suppose that $u > 0$, and that"
      })
  void aDisplayThatCompletesASuppositionIsGivenWhole(String text) {
    assertThat(readAs(text + " \\[ 0 < s \\le u \\]"))
        .containsExactly("given 0 < s", "given s <= u");
  }
}
