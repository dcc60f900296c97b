package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.exact.Rational.ONE;
import static org.hardplus.exact.Rational.TWO;
import static org.hardplus.exact.Samples.at;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The build runs these in a heap of 512 MB. */
class LimitsTest {
  private static void assertRefused(ThrowingCallable work, String quantity, long bound) {
    assertThatThrownBy(work)
        .isInstanceOf(LimitException.class)
        .hasMessageContaining(quantity)
        .hasMessageEndingWith("past the limit of " + bound);
  }

  private static void assertTooLong(ThrowingCallable work) {
    assertRefused(work, "size in bits of a number", Rational.MAX_BITS);
  }

  private static Polynomial sumOfVariables(int from, int to) {
    return Samples.sum(IntStream.range(from, to).mapToObj(Polynomial::variable).toList());
  }

  @Test
  void sizeOfANumber() {
    Rational largest = TWO.pow(Rational.MAX_BITS - 1);
    assertThat(largest.bitLength()).isEqualTo(Rational.MAX_BITS);
    assertTooLong(() -> largest.add(largest));
    assertTooLong(() -> largest.reciprocal().divide(TWO));
    assertTooLong(() -> Rational.of(9).pow(387_420_489));
    assertTooLong(() -> TWO.pow(Integer.MIN_VALUE));
    assertTooLong(() -> TWO.shiftLeft(Integer.MAX_VALUE));
    assertTooLong(() -> ONE.shiftLeft(Integer.MIN_VALUE));
    assertTooLong(() -> Rational.parse("1e999999999"));
    assertTooLong(() -> Rational.parse("1e-999999999"));
    assertTooLong(() -> at("3").pow(Integer.MAX_VALUE, 64));
    assertTooLong(() -> Polynomial.constant(TWO).pow(Integer.MAX_VALUE));
  }

  @Test
  void costOfCancelling() {
    Random random = new Random(2013);
    BigInteger top = new BigInteger(Rational.MAX_GCD_BITS * 2, random);
    BigInteger bottom = new BigInteger(Rational.MAX_GCD_BITS * 2, random);
    assertRefused(() -> Rational.of(top, bottom), "gcd", Rational.MAX_GCD_BITS);
    assertThat(Rational.of(top.multiply(BigInteger.TEN), top)).isEqualTo(Rational.of(10));
  }

  @Test
  void decimalText() {
    int tooMany = Rational.MAX_DIGITS + 1;
    assertRefused(() -> Rational.parse("7".repeat(tooMany)), "length", Rational.MAX_DIGITS);

    assertRefused(() -> Rational.parse("1e99999999999"), "exponent", 9);
  }

  @Test
  void precision() {
    int bound = Interval.MAX_PRECISION;
    assertThat(at("1/3").rounded(bound)).isEqualTo(at("1/3"));
    assertRefused(() -> at("2").rounded(bound + 1), "precision", bound);
    assertRefused(() -> at("2").pow(2, Integer.MAX_VALUE), "precision", bound);
    assertRefused(() -> Enclosures.exp(at("2"), Integer.MAX_VALUE), "precision", bound);
    assertRefused(() -> Enclosures.log(at("2"), Integer.MAX_VALUE), "precision", bound);
    assertRefused(() -> Enclosures.sqrt(at("2"), Integer.MAX_VALUE), "precision", bound);
    assertRefused(() -> Enclosures.softplus(at("2"), Integer.MAX_VALUE), "precision", bound);
  }

  @Test
  void argumentOfExp() {
    int bound = Enclosures.MAX_EXP_ARGUMENT;
    assertRefused(() -> Enclosures.exp(at("1048577"), 30), "exp is 1048577", bound);
    assertRefused(() -> Enclosures.exp(at("1e1000"), 30), "exp is about 2^3321", bound);
  }

  @Test
  void degree() {
    Monomial highest = Monomial.of(0, Monomial.MAX_DEGREE);
    assertRefused(() -> highest.multiply(Monomial.of(1)), "degree", Monomial.MAX_DEGREE);
    assertRefused(() -> sumOfVariables(0, 2).pow(Integer.MAX_VALUE), "degree", Monomial.MAX_DEGREE);
  }

  @Test
  void sizeOfAPolynomial() {
    Polynomial wide = sumOfVariables(0, 600);
    assertRefused(() -> wide.multiply(sumOfVariables(600, 1200)), "terms", Polynomial.MAX_TERMS);
    assertRefused(() -> sumOfVariables(0, 10_000).pow(2), "work", Polynomial.MAX_PRODUCT_WORK);
    Rational huge = ONE.shiftLeft(Rational.MAX_BITS - 1);
    assertRefused(() -> wide.scale(huge), "words", Polynomial.MAX_WORDS);
  }
}
