package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.latex.PaperText.readAs;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Displays that are split, shortened or opened in some uncommon way. */
class DisplayFormTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\begin{myeq} a^2 \\le -1 \\end{myeq}",
        "\\beq a_1 = 2 \\eeq",
        "\\beq \\E[X] \\ne 0 \\eeq",
        "So \\eq{\\frac{1}{2} < 0} holds."
      })
  void aDisplayThatSomethingUnknownOpensIsUnread(String paper) {
    assertThat(readAs(paper)).singleElement().asString().startsWith("unread: it is not known");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See \\hyperref[fig:a_1]{this} \\includegraphics[width=8cm]{a_b.png}",
        "The set $\\{x : \\text{$x_j = 0$ for $j^2 < 3$}\\}$ is closed.",
        "With \\label{a_b} and speed = distance over time."
      })
  void proseIsNoDisplay(String paper) {
    assertThat(readAs(paper)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\[ u = \\] \\[ v - w \\]",
        "\\[ u = \\] \\[ = v - w \\]",
        "\\[ u = v - \\] $$ w $$",
        "\\[ u = v \\] \\[ - w \\]"
      })
  void aFormulaGoesOnInTheNextDisplay(String paper) {
    assertThat(readAs(paper)).containsExactly("u = v - w");
  }

  @Test
  void aMinusMayAlsoStartAFormulaOfItsOwn() {
    assertThat(readAs("\\[ u = v \\] \\[ -w \\le 0 \\]")).containsExactly("u = v", "-w <= 0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\begin{numcases}{|x| =} x & if $x \\ge 0$, \\label{a} \\\\ -x & otherwise \\end{numcases}",
        "\\[ |x| = \\begin{dcases*} x & $x \\ge 0$ \\\\ -x & otherwise. \\end{dcases*} \\]"
      })
  void conditionsOfCasesMayBeText(String paper) {
    assertThat(readAs(paper)).containsExactly("abs(x) = if(x >= 0, x, -x)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a_1 \\le \\dots \\le a_n | forall(k = 1..n - 1, a(k) <= a(k + 1))",
        "a_t < \\cdots < a_0 | forall(k = 0..t - 1, a(k + 1) < a(k))",
        "r a_t = \\cdots \\le r^{t+1} a_0 | r*a(t) <= r^(t + 1)*a(0)"
      })
  void dotsInAChainStandForItsSteps(String chain, String claim) {
    assertThat(readAs("\\[ " + chain + " \\]")).containsExactly(claim);
  }

  @Test
  void dotsBetweenOppositeSignsAreUnread() {
    assertThat(readAs("\\[ u < \\dots > v \\]"))
        .hasSize(2)
        .allMatch(one -> one.startsWith("unread"));
  }

  @Test
  void wordsThatLimitAConclusionAreNotDropped() {
    assertThat(
            PaperText.last("\\[ u^2 \\ge 0 \\text{ on this event we have } u \\ge 1 \\]")
                .standIns())
        .singleElement()
        .asString()
        .contains("on this event");
  }
}
