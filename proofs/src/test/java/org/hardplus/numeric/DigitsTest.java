package org.hardplus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class DigitsTest {
  @Test
  void decimalsRoundAsDirected() {
    Random random = new Random(1);
    for (int digits = 1; digits <= 60; digits++) {
      Rational x = Rational.of(random.nextLong(), random.nextLong()).pow(1 + digits % 4);
      BigDecimal below = Digits.decimal(x, new MathContext(digits, RoundingMode.FLOOR));
      BigDecimal above = Digits.decimal(x, new MathContext(digits, RoundingMode.CEILING));
      assertThat(x).isBetween(Rational.of(below), Rational.of(above));
      assertThat(Rational.of(above.subtract(below)))
          .isLessThanOrEqualTo(x.abs().multiply(Rational.of(10).pow(1 - digits)));
    }
  }

  @Test
  void aDecimalThatEndsGetsNoPadding() {
    MathContext longest = new MathContext(Rational.MAX_DIGITS);
    assertThat(Digits.decimal(Rational.of(-7, 64), longest)).hasToString("-0.109375");
    assertThatThrownBy(() -> Digits.decimal(Rational.ONE, new MathContext(Rational.MAX_DIGITS + 1)))
        .hasMessageContaining("digits");
  }

  static Term term(String text) {
    return TermParser.parse(new Source("test", text), Scope.EMPTY).term();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exp(1)                | 2.718281828
          -sqrt(2)              | -1.414213562
          soft(800) - 800       | 3.667874584e-348
          exp(-1000)            | 5.075958898e-435
          exp(1000)             | 1.970071114e434
          log(1 - 1e-60)        | -1.000000000e-60
          exp(1e-200) - 1       | 1.000000000e-200
          1/(exp(1e-200) - 1)   | 1.000000000e200
          sqrt(2)^2             | 2.000000000
          sum(k = 1..4, 1/k)    | 25/12
          floor(exp(10))        | 22026
          """)
  void givesTheExactValueOrCorrectDigits(String text, String expected) {
    assertThat(Digits.of(term(text), 10)).hasToString(expected);
  }

  @Test
  void enclosesWhatItCannotTellFromZero() {
    Digits digits = Digits.of(term("log(exp(1)) - 1"), 30);
    assertThat(digits.rounded()).isEmpty();
    assertThat(digits.lower()).isNegative().isGreaterThan(new BigDecimal("-1e-1000"));
    assertThat(digits.upper()).isPositive().isLessThan(new BigDecimal("1e-1000"));
  }

  @Test
  void enclosesWhatItCannotTellFromARoundingBoundary() {
    Digits digits = Digits.of(term("sqrt(2)^2 + 1/2"), 1);
    assertThat(digits.enclosure().contains(Rational.of(5, 2))).isTrue();
    assertThat(digits).hasToString("between 2.49999 and 2.50001");
  }

  @Test
  void refusesATower() {
    assertThatThrownBy(() -> Digits.of(term("9^9^9^9"), 30)).isInstanceOf(LimitException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "log(1 - 1e-60)",
        "log(1 + 1e-25) + log(1e-9)*1e-25",
        "soft(-800)*soft(3)*soft(800)",
        "exp(-1000)*exp(700.5)",
        "sqrt(10000000000000005)",
        "(-3/2)^(-7) + 2^(1/3) + 0^0",
        "log(exp(-100000))",
        "sum(k = 1..5, prod(j = 1..k, if(j < 3 or j = 5, log(j + 1), ceil(-j/2))))",
        "if(forall(k = 1..3, exists(b: bit, k + b > 1)), max(1/3, hard(-2)), 7) + thresh(0)"
      })
  void bothLibrariesAgreeWithTheKernel(String text) {
    Term term = term(text);
    BigDecimal correct = Digits.of(term, 20).rounded().orElseThrow();
    assertThat(SecondOpinion.of(term, 20).orElseThrow()).isEqualByComparingTo(correct);
    BigDecimal bigMath =
        Approximation.inDecimals(term, Decimals.ofBigMath(70), 1_000_000).orElseThrow();
    assertThat(bigMath.round(new MathContext(20))).isEqualByComparingTo(correct);
  }

  @ParameterizedTest
  @ValueSource(strings = {"soft(800) - 800", "log(1 - 1e-200)", "1/(exp(1e-100) - 1)"})
  void theSecondOpinionOutlastsCancellation(String text) {
    assertThat(SecondOpinion.of(term(text), 20).orElseThrow())
        .isEqualByComparingTo(Digits.of(term(text), 20).rounded().orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1/0", "log(0)", "(-1)^(1/2)", "9^9^9^9", "sum(k = 1..1e15, k)"})
  void thereIsNoSecondOpinionOfWhatIsUndefinedOrTooLarge(String text) {
    assertThat(SecondOpinion.of(term(text), 10)).isEmpty();
  }

  @Test
  void estimatesCancellation() {
    assertThat(Approximation.cancelledDigits(term("exp(1e-50) - 1"))).isEqualTo(50);
    assertThat(Approximation.cancelledDigits(term("exp(1) + 1"))).isZero();
  }
}
