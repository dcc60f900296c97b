package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.exact.Rational.MINUS_ONE;
import static org.hardplus.exact.Rational.ONE;
import static org.hardplus.exact.Rational.TWO;
import static org.hardplus.exact.Rational.ZERO;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RationalTest {
  @Provide
  Arbitrary<Rational> rationals() {
    return Samples.rationals();
  }

  /** Compares with top/bottom as reduced by the JDK alone. */
  private static void assertIs(Rational actual, BigInteger top, BigInteger bottom) {
    BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
    assertThat(List.of(actual.numerator(), actual.denominator()))
        .isEqualTo(List.of(top.divide(common), bottom.divide(common)));
    assertThat(actual).isEqualTo(Rational.of(top, bottom));
    assertThat(actual).hasSameHashCodeAs(Rational.of(top, bottom));
  }

  @Property(seed = Samples.SEED, tries = 3000)
  void arithmeticFollowsTheSchoolFormulas(
      @ForAll("rationals") Rational x, @ForAll("rationals") Rational y) {
    BigInteger left = x.numerator().multiply(y.denominator());
    BigInteger right = y.numerator().multiply(x.denominator());
    BigInteger bottom = x.denominator().multiply(y.denominator());
    assertIs(x.add(y), left.add(right), bottom);
    assertIs(x.subtract(y), left.subtract(right), bottom);
    assertIs(x.multiply(y), x.numerator().multiply(y.numerator()), bottom);
    assertIs(x.min(y), left.min(right), bottom);
    assertIs(x.max(y), left.max(right), bottom);
    if (!y.isZero()) {
      assertIs(x.divide(y), left, right);
    }
    assertThat(x.compareTo(y)).isEqualTo(left.compareTo(right));
    assertThat(x.equals(y)).isEqualTo(left.equals(right));
    assertThat(x.add(y).subtract(y)).isEqualTo(x);
    assertThat(x.subtract(x)).isEqualTo(ZERO);
  }

  @Test
  void boundaryValuesNeverOverflow() {
    List<Rational> partners =
        List.of(
            Rational.of(Integer.MAX_VALUE, Integer.MAX_VALUE - 1),
            Rational.of(-Integer.MAX_VALUE, Integer.MAX_VALUE - 2),
            Rational.of(Integer.MIN_VALUE, Integer.MAX_VALUE));
    for (BigInteger top : Samples.boundaries()) {
      for (BigInteger bottom : Samples.boundaries()) {
        if (bottom.signum() == 0) {
          continue;
        }
        Rational x = Rational.of(top, bottom);
        assertIs(x, top, bottom);
        if (top.bitLength() < Long.SIZE && bottom.bitLength() < Long.SIZE) {
          assertIs(Rational.of(top.longValue(), bottom.longValue()), top, bottom);
        }
        arithmeticFollowsTheSchoolFormulas(x, x);
        partners.forEach(partner -> arithmeticFollowsTheSchoolFormulas(x, partner));
      }
    }
  }

  @Property(seed = Samples.SEED)
  void unaryOperationsMeetTheirDefinitions(@ForAll("rationals") Rational x) {
    assertIs(x.negate(), x.numerator().negate(), x.denominator());
    assertIs(x.abs(), x.numerator().abs(), x.denominator());
    assertThat(x.signum()).isEqualTo(x.numerator().signum());
    assertThat(x.floor().denominator()).isOne();
    assertThat(x.floor()).isLessThanOrEqualTo(x).isGreaterThan(x.subtract(ONE));
    assertThat(x.ceil().denominator()).isOne();
    assertThat(x.ceil()).isGreaterThanOrEqualTo(x).isLessThan(x.add(ONE));
    assertThat(x.isInteger()).isEqualTo(x.floor().equals(x));
    assertThat(x.bitLength()).isEqualTo(x.numerator().abs().max(x.denominator()).bitLength());
    assertThat(Rational.parse(x.toString())).isEqualTo(x);
  }

  @Property(seed = Samples.SEED, tries = 300)
  void powersAndShifts(@ForAll("rationals") Rational x, @ForAll @IntRange(max = 40) int n) {
    assertIs(x.shiftLeft(n), x.numerator().shiftLeft(n), x.denominator());
    assertIs(x.shiftLeft(-n), x.numerator(), x.denominator().shiftLeft(n));
    assertIs(x.pow(n % 6), x.numerator().pow(n % 6), x.denominator().pow(n % 6));
    if (!x.isZero()) {
      assertThat(x.pow(-n).multiply(x.pow(n))).isEqualTo(ONE);
    }
  }

  @Test
  void powersOfUnitsAndZeroTakeAnyExponent() {
    assertThat(ZERO.pow(0)).isEqualTo(ONE);
    assertThat(ZERO.pow(Integer.MAX_VALUE)).isEqualTo(ZERO);
    assertThat(MINUS_ONE.pow(Integer.MAX_VALUE)).isEqualTo(MINUS_ONE);
    assertThat(MINUS_ONE.pow(Integer.MIN_VALUE)).isEqualTo(ONE);
    assertThat(ZERO.shiftLeft(Integer.MAX_VALUE)).isEqualTo(ZERO);
  }

  @ParameterizedTest
  @CsvSource({
    "-7/2, -7/2", "+6/04, 3/2", "0.1, 1/10", "-.50, -1/2", "5., 5", "1e-3, 1/1000",
    "2.5E+2, 250", "-0, 0", "0e999999999, 0", "007, 7", "0/5, 0", "1e10, 10000000000"
  })
  void parses(String text, String expected) {
    assertThat(Rational.parse(text)).hasToString(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", ".", "-", "1/0", "1/00", "1/-2", "1/2/3", "0.5/2", "1e", " 1", "NaN", "٣"})
  void refusesWhatIsNotANumber(String text) {
    assertThatThrownBy(() -> Rational.parse(text))
        .isInstanceOf(NumberFormatException.class)
        .hasMessageContaining("'" + text + "'");
  }

  @Test
  void refusesDivisionByZero() {
    assertThatThrownBy(() -> Rational.of(1, 0)).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> TWO.divide(ZERO)).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> ZERO.pow(-1)).isInstanceOf(ArithmeticException.class);
  }

  @Test
  void intValueIsExactOrRefused() {
    assertThat(Rational.of(-14, 2).intValueExact()).isEqualTo(-7);
    assertThat(Rational.of(Integer.MIN_VALUE).intValueExact()).isEqualTo(Integer.MIN_VALUE);
    assertThatThrownBy(Rational.of(1L << 31)::intValueExact)
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(Rational.of(7, 2)::intValueExact).isInstanceOf(ArithmeticException.class);
  }
}
