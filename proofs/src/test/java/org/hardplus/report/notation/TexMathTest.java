package org.hardplus.report.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexMathTest {
  private static final List<String> PIECES =
      List.of(
          "{",
          "}",
          "_",
          "^",
          "&",
          "\\\\",
          "\\left",
          "\\right",
          "(",
          ")",
          "[",
          "]",
          "x",
          "1",
          "+",
          "\\frac",
          "\\sqrt",
          "\\begin{cases}",
          "\\end",
          "\\text",
          "\\stackrel",
          "\\substack",
          "\\big",
          "\\mathbb",
          "\\sum",
          "<b>",
          "\\",
          " ",
          "𝔼",
          "\\operatorname",
          "\\limits");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      x^23                 | <msup><mi>x</mi><mn>2</mn></msup><mn>3</mn>
      \\frac12x            | <mfrac><mn>1</mn><mn>2</mn></mfrac><mi>x</mi>
      \\sqrt[3]x           | <mroot><mi>x</mi><mrow><mn>3</mn></mrow></mroot>
      \\sum_i^n            | <munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover>
      \\mathbb R           | <mi>ℝ</mi>
      \\mathbf u           | <mi>𝐮</mi>
      \\text{a<b}          | <mtext>a&lt;b</mtext>
      \\mystery x          | >\\mystery</mtext><mi>x</mi>
      """)
  void aFormulaIsSetAsTexSetsIt(String tex, String expected) {
    assertThat(TexMath.of(tex).render()).contains(expected);
  }

  @Test
  void theRelationOfAStepIsOutsideAllBrackets() {
    String step = "\\sum_{i=1}^n \\Pr(X \\ge i) \\le 1";

    assertThat(step.substring(TexOutline.relationIn(step))).isEqualTo("\\le 1");
  }

  @Test
  void anyTextGivesAFormulaAndStaysText() {
    Random random = new Random(1);
    for (int i = 0; i < 3_000; i++) {
      String tex =
          random.ints(12, 0, PIECES.size()).mapToObj(PIECES::get).collect(Collectors.joining());
      assertThat(TexMath.of(tex).render()).as(tex).doesNotContain("<b>");
    }
  }
}
