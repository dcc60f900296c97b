package org.hardplus.rbm.partition;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.hardplus.exact.Rational;

/**
 * exp for the path of doubles, as the product of the exponentials of an argument's whole part and
 * of its digits in base 32. So a few hundred enclosures serve any number of weights.
 *
 * <p>Cutting the argument adds a drift of 2^-60, each of at most 13 factors 2^-64, and each
 * multiplication 2^-120. In all that is below 2^-59.
 */
final class DigitwiseExp {
  private static final int FRACTION_BITS = 60;
  private static final int DIGIT_BITS = 5;
  private static final long DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private final Logarithms logarithms = new Logarithms(Long.SIZE);
  private final Map<BigInteger, Wide> ofWholes = new HashMap<>();
  private final Map<Long, Wide> ofDigits = new HashMap<>();

  /** For an argument below 2^60 in size. */
  Wide at(Rational x) {
    BigInteger units = x.numerator().shiftLeft(FRACTION_BITS).divide(x.denominator());
    Wide product =
        ofWholes.computeIfAbsent(units.shiftRight(FRACTION_BITS), whole -> exp(Rational.of(whole)));
    for (int place = 0; place < FRACTION_BITS; place += DIGIT_BITS) {
      long digit = units.longValue() & (DIGIT_MASK << place);
      product = Wide.ARITHMETIC.times(product, ofDigits.computeIfAbsent(digit, this::ofUnits));
    }
    return product;
  }

  private Wide ofUnits(long units) {
    return exp(Rational.of(units).shiftLeft(-FRACTION_BITS));
  }

  private Wide exp(Rational x) {
    return Wide.ARITHMETIC.of(logarithms.exp(x));
  }
}
