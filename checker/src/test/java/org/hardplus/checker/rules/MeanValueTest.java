package org.hardplus.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Operations;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.rules.MeanValue.Derivative;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeanValueTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | exp; y; z | y < z and forall(u: real, y <= u <= z implies true) implies exists(u: real, y < u < z and exp(z) - exp(y) = exp(u)*1*(z - y))
          | log; x; 2 | x < 2 and forall(u: real, x <= u <= 2 implies u > 0) implies exists(u: real, x < u < 2 and log(2) - log(x) = 1/u*(2 - x))
          | abs; -1; 1 | ! may have a kink or a jump
          | fun(u, u + hard(u)); -1; 1 | ! may have a kink or a jump
          | fun(u, exp(floor(u))); -1; 1 | ! may have a kink or a jump
          | fun(u, if(u > 0, 1, 0)); -1; 1 | ! may have a kink or a jump
          | fun(u, max(u, 0)^2); -1; 1 | ! may have a kink or a jump
          | fun(u, 2^thresh(u)); -1; 1 | ! may have a kink or a jump
          | fun(u, sum(k = 1..u, 1)); -1; 1 | ! may have a kink or a jump
          | f; -1; 1 | ! may have a kink or a jump
          | twice; -1; 1 | ! may have a kink or a jump
          | x^2; -1; 1 | ! expected a function of 1 argument, but found a number
          | w; -1; 1 | ! but found a function of 2 arguments
          | exp; 0; true | ! expected a number
          """)
  void meanValue(String premises, String terms, String outcome) {
    Steps.check(Rule.MEAN_VALUE, premises, terms, outcome);
  }

  @Test
  void theExponentZeroIsNotPositive() {
    assertThat(MeanValue.derivative(term("fun(u, u^0)")).smooth()).hasToString("#0 != 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fun(u, u^3 + abs(y)*u) | true
          fun(u, 1/(u - 1)) | forall(u: real, u - 1 != 0)
          fun(u, u^(-2)) | forall(u: real, u != 0)
          fun(u, u^(1/2)) | forall(u: real, u > 0)
          fun(u, u^n) | forall(u: real, u > 0)
          fun(u, y^u) | forall(u: real, y > 0)
          fun(u, sqrt(u)) | forall(u: real, u > 0)
          fun(u, exp(log(u))^2) | forall(u: real, u > 0)
          """)
  void excludesPolesAndTheEdgesOfDomains(String function, String condition) {
    Term expected = term(condition);
    assertThat(MeanValue.derivative(term(function)).smooth())
        .isEqualTo(expected.arguments().isEmpty() ? expected : expected.body());
  }

  /** By the theorem itself, a chord's slope lies in any enclosure of the derivative below it. */
  @Test
  void derivativesAgreeWithChords() {
    RandomTexts random = new RandomTexts(1, RandomTexts.SMOOTH, "x");
    Rational width = Rational.of(1, 1 << 20);
    int compared = 0;
    for (int i = 0; i < 1500; i++) {
      Term function = term("fun(x, " + random.number(3) + ")");
      Rational from = Rational.parse(random.literal());
      Rational to = from.add(width);
      Derivative derivative = MeanValue.derivative(function);
      Evaluator evaluator = new Evaluator(Map.of(term("y"), new Interval(from, to)), 80, 1_000_000);
      try {
        if (evaluator.truth(atY(derivative.smooth())) == Truth.TRUE) {
          Interval slope = evaluator.enclose(atY(derivative.slope()));
          Interval chord =
              evaluator
                  .enclose(at(function, to))
                  .subtract(evaluator.enclose(at(function, from)))
                  .multiply(Interval.point(width.reciprocal()));
          assertThat(Operations.compare(Op.EQUAL, slope, chord))
              .as("%s at %s", function, from)
              .isNotEqualTo(Truth.FALSE);
          compared++;
        }
      } catch (ArithmeticException | LimitException noEnclosure) {
        continue;
      }
    }
    assertThat(compared).isGreaterThan(700);
  }

  private static Term atY(Term open) {
    return Substitution.instantiate(open, List.of(term("y")));
  }

  private static Term at(Term function, Rational point) {
    return Substitution.apply(function, List.of(Terms.number(point)));
  }
}
