package org.hardplus.checker.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.fixtures.Texts;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  private static final Interval UNIT = new Interval(Rational.ZERO, Rational.ONE);

  private final Evaluator evaluator = over(UNIT, 64);

  @Test
  void enumerationCountsTowardsTheWorkForAFile() {
    Term formula = term("forall(k = 1..1e6, k > 0)");
    Evaluator patient = new Evaluator(Map.of(), 64, Evaluator.MAX_WORK);
    Supplier<Truth> nearTheLimit =
        () -> {
          Work.spend(Work.MAX_UNITS - 300_000);
          return patient.truth(formula);
        };
    assertThatThrownBy(() -> Work.counted(nearTheLimit)).hasMessageContaining("the work in units");
    assertThat(patient.work()).isBetween(50_000L, 101_000L);
  }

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
          twice(2) = 4 and twice(1/1000004) < 1                     | TRUE
          sum(i = 1..2, total(fun(j, i), 1)) = 3                    | TRUE
          sum(i = 1..2, at_half(fun(j, i + j))) = 4                 | TRUE
          floor(2*x) = 0 or ceil(x) = 1 or thresh(x - 1) = 0        | UNDECIDED
          0^x = 0                                                   | UNDECIDED
          (x - 1)^(1/3) < 1                                         | UNDECIDED
          2^(10^12/10^12) = 2 and 3^1000 = 3*3^999                  | TRUE
          0 <= (-1/2)^(2^30) < 1e-1000 and (-1/2)^(2^30 + 1) <= 0   | TRUE
          (-1/2)^(2^30 + 1) >= 0                                    | UNDECIDED
          forall(k: int, k = k)                                     | UNDECIDED
          integer(x)                                                | UNDECIDED
          integer(1/2 + x/2)                                        | UNDECIDED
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 + 2 > 0                      | 5
          sum(k = 1..10, k) > 0          | 15
          twice(1) = twice(1)            | 8
          exists(k = 1..9, twice(k) = 4) | 17
          2^1023 > 0                     | 69
          x + 1 > 0                      | 36
          1/0 > 0                        | 104
          """)
  void countsItsWork(String formula, long work) {
    Evaluator justEnough = new Evaluator(Map.of(term("x"), UNIT), 64, work);
    justEnough.truth(term(formula));
    assertThat(justEnough.work()).isEqualTo(work);
    assertThatThrownBy(
            () -> new Evaluator(Map.of(term("x"), UNIT), 64, work - 1).truth(term(formula)))
        .hasMessage("an evaluation may take %d operations, not more", work - 1);
  }

  @Test
  void functionsArePassedAlongAndApplied() {
    String definitions =
        """
        def again(g: real -> real, u) = g(g(u))
        def second(g: real -> real, h: real -> real, u) = again(h, u) - again(g, u)
        """;
    Term formula =
        term("second(fun(i, i + 1), fun(i, i^2), 3) = 76", Texts.file(definitions).scope());
    assertThat(evaluator.truth(formula)).isEqualTo(Truth.TRUE);
  }

  @Test
  void aRangeThatCannotBeFinishedIsNotStarted() {
    assertThatThrownBy(() -> evaluator.enclose(term("sum(k = 1..1e12, 1/0)")))
        .isInstanceOf(LimitException.class);
  }

  /** Each def doubles the depth at which the innermost function is applied. */
  @Test
  void depthIsLimitedAndBreadthIsNot() {
    assertThat(evaluator.truth(term("forall(k = 1..30000, k > 0)"))).isEqualTo(Truth.TRUE);
    StringBuilder definitions = new StringBuilder("def g0(h: real -> real) = h(0)");
    for (int i = 1; i <= 14; i++) {
      definitions.append(" def g%d(h: real -> real) = g%d(fun(u, g%2$d(h)))".formatted(i, i - 1));
    }
    Term deep = term("g14(abs)", Texts.file(definitions.toString()).scope());
    assertThatThrownBy(() -> LargeStack.call(() -> evaluator.enclose(deep)))
        .hasMessageContaining("the depth of an evaluation");
  }

  @Test
  void aPowerIsExactUpToAQuarterOfAMillionBits() {
    Evaluator patient = new Evaluator(Map.of(), 64, Evaluator.MAX_WORK);
    assertThat(patient.enclose(term("3^262144")).isPoint()).isTrue();
    assertThat(patient.enclose(term("3^262145")).isPoint()).isFalse();
  }

  @Test
  void aWatcherCanEndALongEvaluation() {
    Evaluator patient = new Evaluator(Map.of(), 64, Evaluator.MAX_WORK);
    Term slow = term("sum(k = 1..1e6, sqrt(k)) > 0");
    Runnable timeout =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> Work.watched(timeout, () -> patient.truth(slow)))
        .isInstanceOf(CancellationException.class);
    assertThat(patient.work()).isLessThan(1_000_000);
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
