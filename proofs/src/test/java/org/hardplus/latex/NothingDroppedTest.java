package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.latex.PaperText.last;
import static org.hardplus.latex.PaperText.premises;
import static org.hardplus.latex.PaperText.readAs;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each part of a display is read, or is named as a choice, or makes a step unread. */
class NothingDroppedTest {
  private static final String DECLARED =
      "%hp for n, t, T: nat; a, b, \\alpha: real; u: int -> real; f: real -> real;"
          + " A: matrix(n, n); X: random\n";

  private static String paper(String display) {
    return DECLARED + "\\begin{align}" + display + "\\end{align}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      \\text{-}a^2 \\ge 0                       | -a^2 >= 0
      u_{t\\text{-}1} = u_{t\\text{+}1}         | u(t - 1) = u(t + 1)
      a \\ge b \\text{ + 1}                     | a >= b + 1
      a \\ge 2 \\text{\\alpha}                  | a >= 2*alpha
      a \\ge 2 \\text{\\(b\\)}                  | a >= 2*b
      a \\ge b \\text{ Var}(X)                  | a >= b*Var(X)
      1e-3 \\le 2.5\\mathrm{e}{+04}             | 1*10^(-3) <= 2.5*10^4
      2e-1 \\le 5e-3a                           | 2*exp(1) - 1 <= 5*exp(1) - 3*a
      A^\\top_{12} = A_{21}                     | A(2, 1) = A(2, 1)
      \\sum_{t \\in [0, T)} u_t = \\sum_{t=1}^{t=T} u_t | sum(t = 0..T - 1, u(t)) = sum(t = 1..T, u(t))
      \\left( a \\le b \\right).                | a <= b
      a \\le b \\displaybreak[3]              | a <= b
      \\MoveEqLeft[2] a \\\\ [+2mm] \\le b \\label[eq]{one} \\footnotemark[3] | a <= b
      \\underbracket[1pt][2pt]{a}_{c} \\le b   | a <= b
      \\max\\{b : a < 1/b\\} \\le 1           | sup(b: real where a < 1/b, b) <= 1
      \\sum_{i=1}^n \\\\ (a + 1) \\le b          | sum(i = 1..n, a + 1) <= b
      \\mathbb{E}(X - a)_+ \\le b               | E(max(X - a, 0)) <= b
      A'_{12} \\le b                            | A(2, 1) <= b
      \\underline{a \\le b}                     | a <= b
      \\text{Then $a \\le b$.}                  | a <= b
      \\begin{multlined}[t][5cm] a \\\\ \\le b \\end{multlined} | a <= b
      """)
  void isReadAsItShows(String display, String goal) {
    assertThat(readAs(paper(display))).containsExactly(goal);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\text{total cost} - a \\le 0",
        "\\text{twice } a \\le a",
        "\\text{not } 1 \\le 2",
        "1 \\le 2 \\text{ OPT}",
        "\\text{Claim: $a \\le b$}",
        "1 \\le 2, \\quad a \\perp b",
        "a > 0 \\implies \\begin{cases} a < 0 \\\\ b < 0 \\end{cases}",
        "|a| \\begin{cases} \\le 1 & a > 0 \\\\ \\ge 0 & a \\le 0 \\end{cases}"
      })
  void isUnread(String display) {
    assertThat(readAs(paper(display))).last().asString().startsWith("unread");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      \\text{total cost } a \\le 0               | as a heading
      1 \\le 2 \\text{ (by A) } a                | as a remark
      1 &\\le 2 \\\\ &\\quad \\mathrm{OPT}       | as a label
      \\sum_{t=1}^T u_t - u_t^2 \\le T           | with the later terms outside it
      A^{-1}_{11} \\le 1                         | not as an entry of the inverse
      (b - 3) \\\\ (a^2 + 1) \\ge 1               | as standing alone
      u^{(2)}_t \\le 1                           | as a power
      2e - 1 \\le 5                              | not with a power of ten
      """)
  void namesItsChoice(String display, String choice) {
    assertThat(last(paper(display)).choices()).singleElement().asString().contains(choice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\quad \\text{by A}, \\quad",
        "\\quad \\text{by A and} \\quad",
        "& \\text{by A} &",
        "\\text{ a.s.}, \\quad",
        "\\text{ for all } a, \\text{ and }",
        "\\text{ if } a > 0 \\text{ and }"
      })
  void aSecondClaimOfARowIsAStep(String between) {
    assertThat(readAs(paper("1 \\le a" + between + " f(0) = 2 \\text{ if } b > 0")))
        .containsExactly("1 <= a", "f(0) = 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\text{by } a \\ge 0, \\quad b \\ge 0",
        "\\text{by convexity of} \\quad f \\text{ and } b \\ge 0",
        "\\text{(by A, } a \\ge 0, b \\ge 0 \\text{)}"
      })
  void theFormulasOfAReasonAreNoSteps(String reason) {
    assertThat(readAs(paper("1 \\le a \\quad " + reason))).containsExactly("1 <= a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      \\forall t \\in \\mathbb{R} | forall(t: real, t^3 >= t)
      \\forall t \\in \\mathbb{Z} | forall(t: int, t^3 >= t)
      \\forall t \\in [0, 1]      | forall(t: real, 0 <= t and t <= 1 implies t^3 >= t)
      \\forall 0 < t < 1/2          | forall(t: real, 0 < t and t < 1/2 implies t^3 >= t)
      t = -1, 0, 1                    | forall(t = -1..1, t^3 >= t)
      t = -n, \\dots, 0             | forall(t = -n..0, t^3 >= t)
      """)
  void aRangeIsNotCutToTheDeclaredType(String range, String goal) {
    assertThat(readAs(paper("t^3 \\ge t \\quad " + range))).containsExactly(goal);
  }

  @Test
  void theIntegersIncludeNegativeOnes() {
    assertThat(last("Let $k \\in \\mathbb{Z}$. Then \\[ k^3 \\ge 0 \\]").variables())
        .containsExactly("k: int");
  }

  @Test
  void aLetterThatItsUseMakesAnIntegerIsNamed() {
    assertThat(last("\\[ \\binom{\\alpha}{2} \\ge 0 \\]").choices())
        .containsExactly("alpha is read as an integer, since it is used as one.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a : |a - 5| \\le 1; abs(a - 5) <= 1",
        "a, |a - 5| \\le 1; abs(a - 5) <= 1",
        "a, t \\ge 1; t >= 1"
      })
  void aBoundAfterAQuantifierIsNotOneOfItsVariable(String clause, String premise) {
    assertThat(premises(last(paper("a \\ge 1 \\quad \\forall " + clause))))
        .containsExactly(premise);
  }

  @ParameterizedTest
  @ValueSource(strings = {"eventually", "infinitely often", "(small enough)", "in expectation"})
  void aHypothesisThatWordsLimitIsNotAssumedOutright(String words) {
    String paper = DECLARED + "%hp given\n\\[ u_t \\le 1 \\quad \\text{" + words + "} \\]";

    assertThat(readAs(paper)).singleElement().asString().startsWith("unread");
  }

  @Test
  void aSecondAlternativeWidensAClause() {
    assertThat(premises(last(paper("a^2 \\le 1 \\text{ for } a = 0 \\text{ or } a = 3"))))
        .containsExactly("a = 0 or a = 3");
  }

  @Test
  void allBeforeAnArrowIsAssumedForAllAfterIt() {
    Reading.Stated second = last(paper("a > 0 \\text{ and } b > 0 \\implies ab > 0, a + b > 0"));

    assertThat(premises(second)).contains("a > 0", "b > 0");
  }

  @Test
  void ofTwoArrowsEachKeepsItsOwnCondition() {
    assertThat(premises(last(paper("a > 0 \\implies a^3 > 0, a < 0 \\implies a^5 > 0"))))
        .contains("a < 0")
        .doesNotContain("a > 0");
  }

  @Test
  void squareBracketsMarkAnIndexAsRoundOnesDo() {
    assertThat(readAs("\\[ W^{[l]} X_{[1]} \\le \\sum_{i=1}^n X_i \\]"))
        .containsExactly("W(l)*X_sub(1) <= sum(i = 1..n, X(i))");
  }

  @Test
  void anUpperZeroIsAPowerOnlyOfARate() {
    assertThat(readAs("\\[ \\beta^0 \\le \\gamma^0 \\]")).containsExactly("beta_sup_0 <= gamma^0");
  }

  @Test
  void aMomentIsNotAnAbsoluteValue() {
    assertThat(last(paper("\\|X\\|_2 \\le |X|")).standIns())
        .singleElement()
        .asString()
        .contains("_{2}");
  }

  @Test
  void aDerivativeIsNotAValueTimesAFactor() {
    assertThat(last(paper("f^{(t)}(a) = a f(t)")).standIns())
        .singleElement()
        .asString()
        .contains("f^{(t)}(a)");
  }

  @Test
  void aHyphenInANameIsNoMinus() {
    assertThat(readAs("\\[ \\mathrm{BIC\\text{-}cost} \\le 1 \\]"))
        .singleElement()
        .asString()
        .startsWith("unread");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\begin{center} %s \\end{center}",
        "\\centerline{%s}",
      })
  void aCentredFormulaIsADisplay(String centred) {
    String paper = "Let $a > 1$. Then " + centred + " where $b > 2$.";

    assertThat(premises(last(paper.formatted("$(a + b)^2 \\le a^2 + b^2$"))))
        .contains("a > 1", "b > 2");
    assertThat(readAs(paper.formatted("$\\eta = 0.1$"))).isEmpty();
  }

  @Test
  void anInlineFormulaWithRowsIsADisplay() {
    String paper =
        "\\resizebox{5cm}{!}{$\\begin{aligned} a &\\le b \\quad \\text{(by $X$)} \\\\ &< c \\end{aligned}$}";

    assertThat(readAs(paper)).containsExactly("a <= b", "b < c");
  }
}
