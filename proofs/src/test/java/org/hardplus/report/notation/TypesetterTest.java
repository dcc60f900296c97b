package org.hardplus.report.notation;

import static org.assertj.core.api.Assertions.assertThat;

import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypesetterTest {
  private static Box set(String formula) {
    String text =
        "claim c for a, b, c, alpha, α, y1, w_max, rate: real; n: int; t, y: int -> real; f: real -> real show ";
    Statement statement =
        FileParser.parse(new Source("test", text + formula)).claims().get(0).statement();
    return new Typesetter(statement.variables()).of(statement.goal());
  }

  /** TeX without its spacing and the sizes of its brackets. */
  private static String tex(String formula) {
    return Tex.LATEX
        .of(set(formula))
        .replaceAll("\\\\enspace|\\\\left|\\\\right| ", "")
        .replace("{-}", "-");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a - (b - c); a-(b-c)
          (a - b) - c; a-b-c
          a + -b; a+(-b)
          -(a + b); -(a+b)
          -(-a); -(-a)
          a*(b + c); a(b+c)
          a*(-b); a(-b)
          (-a)*b; -ab
          2*3; 2\\cdot3
          2*(1/3); 2\\cdot\\frac{1}{3}
          a*rate; a\\cdot\\text{rate}
          (a + b)/(b*c); \\frac{a+b}{bc}
          -a^2; -{a}^{2}
          (-2)^n; {(-2)}^{n}
          (a^b)^c; {({a}^{b})}^{c}
          a^(b + c); {a}^{b+c}
          (a/b)^2; {(\\frac{a}{b})}^{2}
          (1/3)^n; {(\\frac{1}{3})}^{n}
          (2e-30)^n; {(2\\cdot{10}^{-30})}^{n}
          t(n + 1)^2; {t}_{n+1}^{2}
          f(a); f(a)
          w_max; {w}_{\\text{max}}
          y1 + y(1); {y}_{1}+y(1)
          alpha + α; \\alpha+\\text{$\\alpha$}
          sqrt(abs(a)); \\sqrt{\\lverta\\rvert}
          sum(k = 1..n, k + a); \\sum_{k=1}^{n}(k+a)
          sum(k = 1..n, k) + a; \\sum_{k=1}^{n}k+a
          sum(k = 1..n, k)*a; (\\sum_{k=1}^{n}k)a
          b*sum(k = 1..n, k)*a; (b\\sum_{k=1}^{n}k)a
          -sum(k = 1..n, k)*a; (-\\sum_{k=1}^{n}k)a
          sum(k = 1..n, k)^2; {(\\sum_{k=1}^{n}k)}^{2}
          """)
  void aTermHasTheBracketsThatItNeeds(String term, String expected) {
    assertThat(tex(term + " = 0")).isEqualTo(expected + "=0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a < b <= c; a<b\\lec
          a >= b and b <= c; a\\geb\\text{and}b\\lec
          a < b and b < 1 or c = 0; a<b<1\\text{or}c=0
          a < 1 and (b < 1 or c < 1); a<1\\text{and}(b<1\\text{or}c<1)
          not a < b; \\neg(a<b)
          (a < 1 implies b < 1) implies c < 1; (a<1\\impliesb<1)\\impliesc<1
          forall(k: int, k < a) implies b < 1; (\\forallk\\in\\mathbb{Z}{:}k<a)\\impliesb<1
          """)
  void aFormulaHasTheBracketsThatItNeeds(String formula, String expected) {
    assertThat(tex(formula)).isEqualTo(expected);
  }

  @Test
  void aLongNumberIsCutAndSaysSo() {
    assertThat(tex("a = " + "1234567891".repeat(10)))
        .isEqualTo("a=1234567891[\\text{80digits}]1234567891");
  }

  @Test
  void aLongFormulaCanBreakInsideBrackets() {
    assertThat(Pieces.of(set("2*(" + "a + ".repeat(50) + "b) = 0")))
        .allSatisfy(piece -> assertThat(piece.width()).isLessThan(30));
  }

  @Test
  void mathMlHasTheStructureOfTheTerm() {
    assertThat(MathMl.of(set("a^2/b < 1")).render())
        .contains("<mfrac><msup><mi>a</mi><mn>2</mn></msup><mi>b</mi></mfrac>", "&lt;");
  }
}
