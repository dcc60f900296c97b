package org.hardplus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1/2 + 3/(2/4 - 1/2) + 1/0                      | 8
          log(2) + ln(log(1))                            | 10
          if(1 > 2, sqrt(-1), sqrt(-1))                  | 21
          2^2 + 0^-1^3                                   | 8
          sum(i = 1..2, sum(k = 1..i/2, k))              | 15
          sum(k = 1..3, 1/k + k/(k - 2))                 | 22
          if(forall(b: bit, forall(k = b..1/2, k > 0)), 1, 2) | 19
          """)
  void pointsAtTheUndefinedOperator(String text, int column) {
    assertThatThrownBy(() -> new Expression(new Source("test", text)).digits(5))
        .isInstanceOfSatisfying(
            SourceError.class, error -> assertThat(error.column()).isEqualTo(column))
        .hasMessageContaining("is undefined");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exp(1e-100) > 1 + 1e-100     | TRUE
          1 < 2 < 2                    | FALSE
          sqrt(2)^2 = 2                | UNDECIDED
          1/(sqrt(2)^2 - 2) = 1 or true | UNDECIDED
          forall(x: real, x^2 >= 0)    | UNDECIDED
          """)
  void decidesAFormulaOnlyIfItIsSurelyDefined(String text, Truth expected) {
    assertThat(new Expression(new Source("test", text)).truth()).isEqualTo(expected);
  }
}
