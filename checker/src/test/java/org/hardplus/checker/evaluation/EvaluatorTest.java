package org.hardplus.checker.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  private final Evaluator evaluator = over(new Interval(Rational.ZERO, Rational.ONE), 64);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0^0 = 1 and 0^(1/2) = 0 and 0^1e12 = 0 | TRUE
          (-2)^3 = -8 and (-2)^(-2) = 1/4 and 4^(-3/2) = 1/8 | TRUE
          (-1)^(10^12 + 1) = -1 and (-1)^(10^12) = 1 | TRUE
          1.99 < 8^(1/3) < 2.01 | TRUE
          0 <= x^(1/3) <= 1 | TRUE
          x^x > 0 | UNDECIDED
          0^(-1) = 0 | UNDECIDED
          (-8)^(1/3) < 0 | UNDECIDED
          floor(-1/2) = -1 and ceil(-1/2) = 0 and thresh(0) = 1 | TRUE
          sum(k = 3..2, 1/0) = 0 and prod(k = 3..2, 0) = 1 | TRUE
          sum(k = 1/2..2, 1) = 2 | UNDECIDED
          sum(i = 1..3, total(fun(j, i*j), i)) = 25 | TRUE
          if(x > 1/2, 1, 2) = 1 | UNDECIDED
          1 <= if(x > 1/2, 1, 2) <= 2 | TRUE
          if(true, 1, 1/0) = 1 | TRUE
          1/0 = 0 or true | TRUE
          1/0 = 0 and false | FALSE
          1/0 = 0 implies false | UNDECIDED
          not log(0) = 0 | UNDECIDED
          exists(k = 0..1, 1/k = 1) | TRUE
          forall(k = 0..1, 1/k = 1) | UNDECIDED
          integer(1/4 + x/2) | FALSE
          """)
  void decidesOnlyWhatHoldsThroughoutTheBox(String formula, Truth truth) {
    assertThat(evaluator.truth(term(formula))).isEqualTo(truth);
  }

  @ParameterizedTest
  @ValueSource(strings = {"9^9^9^9", "sum(k = 1..1e12, k)", "exp(1e9)", "prod(k = 1..1e5, 9^k)"})
  void refusesWhatIsPastALimit(String number) {
    assertThatThrownBy(() -> evaluator.enclose(term(number))).isInstanceOf(LimitException.class);
  }

  @Test
  void aCoarseEnclosureOfABoxMeetsAFineOneAtEachPoint() {
    int compared = 0;
    for (List<String> patterns : List.of(RandomTexts.SMOOTH, RandomTexts.PIECEWISE)) {
      RandomTexts random = new RandomTexts(4, patterns, "x");
      for (int i = 0; i < 1000; i++) {
        Term number = term(random.number(3));
        Interval point = Interval.point(Rational.parse(random.literal()));
        Interval box = point.hull(Interval.point(Rational.parse(random.literal())));
        Interval coarse;
        try {
          coarse = over(box, 2 + i % 30).enclose(number);
        } catch (ArithmeticException | LimitException noEnclosure) {
          continue;
        }
        assertThat(Operations.compare(Op.EQUAL, coarse, over(point, 128).enclose(number)))
            .as("%s on %s", number, box)
            .isNotEqualTo(Truth.FALSE);
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(1000);
  }

  private static Evaluator over(Interval x, int bits) {
    return new Evaluator(Map.of(term("x"), x), bits, 1_000_000);
  }
}
