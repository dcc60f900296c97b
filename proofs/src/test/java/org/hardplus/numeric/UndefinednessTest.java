package org.hardplus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.numeric.DigitsTest.term;

import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UndefinednessTest {
  private static final Scope DEFS =
      FileParser.parse(
              new Source("defs", "def f(n: int, unused) = 1/(n - 2)\ndef g(t: bit -> bit) = t(0)"))
          .scope();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          log(1 + 1/0)                              | 1/0 is undefined: division by zero
          sqrt(1 - exp(1))                          | is given about -1.71828
          0^(-1/2)                                  | zero to a negative power
          (-8)^(1/3)                                | needs an integer exponent, and is given 1/3
          sum(k = 1..5/2, k)                        | the upper limit is 5/2, which is not an integer
          sum(i = 1..9, prod(j = 1..9, 1/(i*j - 6))) | 1/(i*j - 6) is undefined at i = 1, j = 6
          exists(k = 0..2, 1/(k - 2) < 0)           | at k = 2
          forall(b: bit, log(b) < 1)                | log(b) is undefined at b = 0
          if(1 > 2, 1/0, log(0))                    | log(0) is undefined
          1 > 2 or 1/0 = 1                          | 1/0 is undefined
          f(1/2, 0)                                 | argument 1 of f is 1/2, which is not an integer
          f(1, log(-1))                             | log(-1) is undefined
          sum(k = 1..3, f(k, 0))                    | 1/(k - 2) is undefined at k = 2
          g(fun(i, i + 1))                          | is not a function of type bit -> bit
          """)
  void namesTheInnermostUndefinedPart(String text, String expected) {
    assertThat(
            Undefinedness.find(TermParser.parse(new Source("test", text), DEFS).term())
                .orElseThrow())
        .asString()
        .contains(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0^0",
        "if(1 < 2, 1, 1/0)",
        "1 < 2 or 1/0 = 1",
        "1 > 2 implies 1/0 = 1",
        "2 < 1 < 1/0",
        "sum(k = 1..0, 1/0)"
      })
  void aPartThatIsNotReachedNeedNotBeDefined(String text) {
    assertThat(Undefinedness.isDefined(term(text))).isEqualTo(Truth.TRUE);
    assertThat(Undefinedness.find(term(text))).isEmpty();
  }

  @Test
  void blamesNothingWhereEnclosuresCannotTell() {
    assertThat(Undefinedness.isDefined(term("1/(sqrt(2)^2 - 2)"))).isEqualTo(Truth.UNDECIDED);
    assertThat(Undefinedness.find(term("1/(sqrt(2)^2 - 2)"))).isEmpty();
  }
}
