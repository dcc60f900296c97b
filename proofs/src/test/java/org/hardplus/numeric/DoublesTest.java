package org.hardplus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.MathContext;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoublesTest {
  @ParameterizedTest
  @ValueSource(strings = {"1/3", "-7/2", "2147483648/3", "-1/2147483659", "1e-300", "-3.7e250"})
  void agreesWithALongDecimal(String text) {
    Rational value = Rational.parse(text);
    double expected = Digits.decimal(value, MathContext.DECIMAL128).doubleValue();
    assertThat(Doubles.near(value)).isCloseTo(expected, withinPercentage(1e-13));
  }

  @Test
  void survivesHugeParts() {
    Rational huge = Rational.of(10).pow(5000);
    Rational quarter = huge.add(Rational.ONE).divide(huge.multiply(Rational.of(-4)));
    assertThat(Doubles.near(quarter)).isEqualTo(-0.25);
    assertThat(Doubles.near(huge)).isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(Doubles.near(huge.reciprocal())).isZero();
  }
}
