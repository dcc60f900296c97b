package org.hardplus.rbm.constants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Constants.Block;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstantsTest {
  private static Targets targets(String list) {
    return new Targets(Arrays.stream(list.split(",")).map(Rational::parse).toList());
  }

  private static Targets randomTargets(Random random) {
    return new Targets(
        Stream.generate(() -> Rational.of(random.nextInt(41) - 20, 1 + random.nextInt(6)))
            .limit(2 + random.nextInt(8))
            .toList());
  }

  @Test
  void parityOfFiveGivesFigure2() {
    Constants constants = Constants.of(Targets.parity(5));
    assertThat(constants.d()).hasToString("150");
    assertThat(constants.m()).hasToString("160");
    assertThat(constants.blocks().stream().map(block -> block.gamma().toString()))
        .containsExactly("227/2", "373/18", "533/72", "667/200", "151/25");
    assertThat(constants.blocks().stream().map(block -> block.e().toString()))
        .containsExactly("304/227", "888/373", "1848/533", "2920/667", "10");
  }

  @Test
  void valuesAreThoseOfTheLibrarysDefinitions() {
    Scope library = Loader.library("martens2013.constants").scope();
    Random random = new Random(7);
    for (int trial = 0; trial < 40; trial++) {
      Targets targets = randomTargets(random);
      Constants constants = Constants.of(targets);
      Table t = new Table("t", 0, List.of(targets.n() + 1), targets.values());
      Scope scope =
          library
              .with("t", Typed.of(Terms.function(t)))
              .with("n", Typed.of(Terms.number(targets.n())))
              .with("d", Typed.of(Terms.number(constants.d())));
      assertValue("2*n^2*total(t, n)", scope, Constants.boundOnD(targets));
      for (Block block : constants.blocks()) {
        Scope atJ = scope.with("j", Typed.of(Terms.number(block.j())));
        assertValue("gamma(t, n, d, j)", atJ, block.gamma());
        assertValue("e(t, n, d, j)", atJ, block.e());
        assertValue("a(t, n, d, j)", atJ, block.a());
        assertValue("b(t, n, d, j)", atJ, block.b());
      }
    }
  }

  private static void assertValue(String text, Scope scope, Rational expected) {
    Evaluator kernel = new Evaluator(Map.of(), 64, Evaluator.MAX_WORK);
    assertThat(kernel.enclose(TermParser.parse(new Source("test", text), scope).term()))
        .as(text)
        .isEqualTo(Interval.point(expected));
  }

  @Test
  void everyAcceptedChoiceGivesANetworkThatMeetsItsTargets() {
    Random random = new Random(11);
    int belowTheBound = 0;
    for (int trial = 0; trial < 400; trial++) {
      Targets targets = randomTargets(random);
      Rational d = Constants.defaultD(targets).multiply(Rational.of(random.nextInt(30) - 2, 100));
      try {
        Constants constants = Constants.of(targets, Optional.of(d), Optional.empty());
        assertThat(constants.meetsBoundOnD()).isFalse();
        for (int ones = 0; ones <= targets.n(); ones++) {
          assertThat(output(constants, ones)).isEqualTo(targets.at(ones));
        }
        belowTheBound++;
      } catch (InputError refused) {
        assertThat(refused).hasMessageContaining("fails");
      }
    }
    assertThat(belowTheBound).isBetween(50, 350);
  }

  /** The network's output from its weights, where the first bits are 1. */
  private static Rational output(Constants constants, int ones) {
    Rational x = Rational.of(ones);
    Rational m = constants.m();
    Rational zeroInput = constants.targets().at(0).add(constants.d()).subtract(m.multiply(x));
    Rational sum = zeroInput.max(Rational.ZERO).subtract(constants.d());
    for (Block block : constants.blocks()) {
      for (int i = 1; i <= constants.targets().n(); i++) {
        Rational input = block.gamma().multiply(block.e().subtract(x));
        sum = sum.add((i <= ones ? input : input.subtract(m)).max(Rational.ZERO));
      }
    }
    return sum;
  }

  @Test
  void zeroTargetsGetAPositiveD() {
    Constants constants = Constants.of(targets("0,0,0"));
    assertThat(constants.d()).isEqualTo(Rational.ONE);
    assertThat(constants.meetsBoundOnD()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,0,0   | 0   | 1   | γ_j > 0 fails at j = 1 (and at 1 more): γ_1 = 0, so e_1 is undefined
          0,0,9   | 1   | 1   | γ_j > 0 fails at j = 1: γ_1 = -3/2
          0,0,2   | 1   | 99  | j <= e_j <= j + 1 fails at j = 1: e_1 = -4
          -9,1,1  | 5   | 99  | t_0 + d >= 0 fails: t_0 + d = -4
          0,1,0,1 | 36  | 38  | M > γ_j e_j fails at j = 1: γ_1 e_1 = 38
          9,0,0   | 72  | 81  | M > t_0 + d fails: t_0 + d = 81
          """)
  void namesTheConditionThatFails(String list, String d, String m, String expected) {
    assertThatThrownBy(
            () ->
                Constants.of(
                    targets(list), Optional.of(Rational.parse(d)), Optional.of(Rational.parse(m))))
        .isInstanceOf(InputError.class)
        .hasMessageContaining(expected);
  }

  @Test
  void aTieIsNoMajority() {
    assertThat(Targets.majority(4)).isEqualTo(targets("0,0,0,1,1"));
  }

  @Test
  void refusesAnAbsurdSize() {
    assertThatThrownBy(() -> Targets.parity(Long.MAX_VALUE))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("limit of 100000");
  }
}
