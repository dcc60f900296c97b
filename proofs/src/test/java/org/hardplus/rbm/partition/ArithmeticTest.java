package org.hardplus.rbm.partition;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Floats;

class ArithmeticTest {
  @Property(tries = 3000, seed = "1")
  void wideNumbersRoundWithinAStep(@ForAll long seed) {
    check(Wide.ARITHMETIC, new Random(seed));
  }

  @Property(tries = 1000, seed = "2")
  void bigNumbersRoundWithinAStep(@ForAll long seed) {
    Random random = new Random(seed);
    check(new BigArithmetic(8 + random.nextInt(200)), random);
  }

  @Property(tries = 300, seed = "3")
  void logUndoesExpAtAnySize(@ForAll long seed) {
    Random random = new Random(seed);
    int bits = 20 + random.nextInt(200);
    int twos = random.nextBoolean() ? random.nextInt(14) : random.nextInt(2000) - 1000;
    Rational x = Floats.exact(Math.scalb(random.nextGaussian(), twos));
    Interval back = new Logarithms(bits + 40).log(new Logarithms(bits).exp(x));
    assertThat(back.subtract(Interval.point(x)).abs().upper())
        .isLessThan(Rational.ONE.shiftLeft(-bits - 2));
  }

  @Property(tries = 100, seed = "4")
  void digitwiseExpIsWithinItsDrift(@ForAll long seed) {
    Random random = new Random(seed);
    DigitwiseExp exp = new DigitwiseExp();
    Rational whole = Rational.of(random.nextInt(-3, 4));
    Rational drawn = Floats.exact(Math.scalb(random.nextGaussian(), random.nextInt(-70, 50)));
    for (Rational x : List.of(whole, drawn, whole.add(drawn), drawn.divide(Rational.of(3)))) {
      Interval back = new Logarithms(100).log(Wide.ARITHMETIC.exact(exp.at(x)));
      assertThat(back.subtract(Interval.point(x)).abs().upper())
          .isLessThan(Rational.ONE.shiftLeft(-59));
    }
  }

  private static <T> void check(Arithmetic<T> arithmetic, Random random) {
    BigFloat source = number(random);
    T left = arithmetic.of(source);
    T right = arithmetic.of(number(random));
    Rational a = value(arithmetic.exact(left));
    Rational b = value(arithmetic.exact(right));
    int bits = arithmetic.bits();
    assertNear(arithmetic.exact(left), value(source), bits + 2);
    assertNear(arithmetic.exact(arithmetic.times(left, right)), a.multiply(b), bits);
    assertNear(arithmetic.exact(arithmetic.plus(left, right)), a.add(b), bits);
    assertThat(arithmetic.isBelow(left, right)).isEqualTo(a.compareTo(b) < 0);
    assertThat(arithmetic.exact(arithmetic.plus(left, right)).mantissa().bitLength())
        .isEqualTo(arithmetic.exact(arithmetic.times(left, right)).mantissa().bitLength());
  }

  /** Mantissas of all ones, of one bit and in between, at every gap that alignment meets. */
  private static BigFloat number(Random random) {
    BigInteger top = BigInteger.ONE.shiftLeft(255);
    BigInteger rest = new BigInteger(random.nextInt(255), random);
    BigInteger mantissa = random.nextBoolean() ? top.add(rest) : top.subtract(rest);
    return new BigFloat(mantissa, BigInteger.valueOf(random.nextInt(1 << random.nextInt(9))));
  }

  private static Rational value(BigFloat number) {
    return Rational.of(number.mantissa()).shiftLeft(number.exponent().intValueExact());
  }

  private static void assertNear(BigFloat computed, Rational exact, int bits) {
    Rational value = value(computed);
    assertThat(value.subtract(exact).abs()).isLessThanOrEqualTo(value.min(exact).shiftLeft(-bits));
  }
}
