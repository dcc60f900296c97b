package org.hardplus.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombinationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x > 0; x <= 0 | p0 + p1 | false
          x >= 1; 2*x <= 1 | 2*p0 + p1 | false
          x^2 + y^2 < 2*x*y | p0 + (x - y)^2 | false
          x > 0; y > 0; not x*y > 0 | p0*p1 + p2 | false
          x = 1; x*y > y | -y*p0 + p1 | false
          x != 0; x^2 <= 0 | p0^2 + p1 | false
          x = y; not x = y | p1 + -1*p0 | false
          x > 0; x <= 0 | p0 | ! not a constant: 1*(x) is left over
          x >= 0; x <= 0 | p0 + p1 | ! is 0 and its known sign is NONNEGATIVE
          not x < 0; not x > 0 | p0 + p1 | ! is 0 and its known sign is NONNEGATIVE
          x > 0; x > 1 | -1*p0 + p1 | ! is -1 and its known sign is ANY
          x > 0; x > 1 | p1 - p0 | ! not a constant
          x > 0; x < 1 | p0 + p1 | ! is 1 and its known sign is POSITIVE
          x > 0; x*y <= 0 | y*p0 + p1 | ! known sign is ANY
          x > 0; y >= 0; x*y <= 0 | p0*p1 + p2 | ! known sign is NONNEGATIVE
          x != 0; x <= 0 | p0 + p1 | ! known sign is ANY
          x > 0 | 0*p0 | ! is 0 and its known sign is ZERO
          x^3 < 0 | p0 + x^3 | ! known sign is ANY
          x^2 <= 0 | p0 + x^2 | ! known sign is NONNEGATIVE
          | -1 | ! is -1 and its known sign is NONZERO
          x > 0 | p0 + p1 | ! not a constant
          x^2/y > 0                      | p0                 | ! not a constant: 1*(x)^2/(y) is left over
          x/x < 1 | p0 | ! not a constant
          x > 0 or x < 0 | p0 | ! the premise is not a relation
          integer(x) | p0 | ! the premise is not a relation
          x > 0 | p0 > 0 | ! expected a number
          """)
  void combine(String premises, String terms, String outcome) {
    Steps.check(Rule.COMBINE, premises, terms, outcome);
  }

  @Test
  void signsAdmitEverySumProductAndSquare() {
    for (Sign left : Sign.values()) {
      for (Sign right : Sign.values()) {
        for (int a = -2; a <= 2; a++) {
          for (int b = -2; b <= 2; b++) {
            if (has(left, a) && has(right, b)) {
              assertThat(has(left.plus(right), a + b)).as("%s + %s", left, right).isTrue();
              assertThat(has(left.times(right), a * b)).as("%s * %s", left, right).isTrue();
              assertThat(has(left.squared(), a * a)).as("%s squared", left).isTrue();
            }
          }
        }
      }
    }
  }

  @Test
  void aSignAdmitsExactlyItsNumbers() {
    for (int signum = -1; signum <= 1; signum++) {
      assertThat(has(Sign.ofConstant(signum), signum)).isTrue();
      for (Sign sign : Sign.values()) {
        assertThat(sign.admits(signum)).isEqualTo(has(sign, signum));
      }
    }
  }

  private static boolean has(Sign sign, int value) {
    return switch (sign) {
      case ZERO -> value == 0;
      case POSITIVE -> value > 0;
      case NONNEGATIVE -> value >= 0;
      case NONZERO -> value != 0;
      case ANY -> true;
    };
  }
}
