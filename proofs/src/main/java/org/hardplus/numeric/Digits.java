package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/**
 * The kernel's enclosure of a closed term, made tight enough for {@code count} significant digits
 * where that is possible. It is not for a value that sits on zero or on a rounding boundary without
 * being evidently rational, such as log(exp(1)) - 1.
 */
public record Digits(Interval enclosure, int count) {
  public static final int MAX_COUNT = 100_000;

  private static final int GUARD_DIGITS = 12;
  private static final int EXTRA_DIGITS_OF_BOUNDS = 5;
  private static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);

  /** The exact value, rounded once as {@code context} directs. */
  public static BigDecimal decimal(Rational value, MathContext context) {
    LimitException.check("the number of digits", context.getPrecision(), Rational.MAX_DIGITS);
    BigDecimal dividend = new BigDecimal(value.numerator());
    BigDecimal divisor = new BigDecimal(value.denominator());
    // The JDK strips trailing zeros one at a time, so find a decimal that ends at low precision.
    if (context.getPrecision() > 2 * value.bitLength()) {
      BigDecimal brief = dividend.divide(divisor, new MathContext(2 * value.bitLength()));
      if (brief.multiply(divisor).compareTo(dividend) == 0) {
        return brief;
      }
    }
    return dividend.divide(divisor, context);
  }

  /**
   * Throws {@link ArithmeticException} if the term has no enclosure, as when it is undefined, and
   * {@link LimitException} if it is too large.
   */
  public static Digits of(Term number, int count) {
    return of(number, count, Oracle.NONE);
  }

  static Digits of(Term number, int count, Oracle oracle) {
    LimitException.check("the number of digits", count, MAX_COUNT);
    if (count < 1) {
      throw new IllegalArgumentException("the number of digits is " + count + ", not 1 or more");
    }
    int working = count + GUARD_DIGITS + Approximation.cancelledDigits(number);
    return Refinement.refine(
            number,
            oracle,
            (int) (working * BITS_PER_DIGIT),
            kernel -> new Digits(kernel.enclose(number), count),
            digits -> digits.exact().isPresent() || digits.rounded().isPresent())
        .orElseThrow(() -> new ArithmeticException("no precision gives an enclosure"));
  }

  /** The value of a closed term, if it is evidently rational. */
  public static Optional<Rational> exactly(Term number) {
    try {
      return of(number, 1).exact();
    } catch (ArithmeticException noEnclosure) {
      return Optional.empty();
    }
  }

  public Optional<Rational> exact() {
    return enclosure.isPoint() ? Optional.of(enclosure.lower()) : Optional.empty();
  }

  /** The value rounded to nearest, if the whole enclosure rounds to it. */
  public Optional<BigDecimal> rounded() {
    MathContext nearest = new MathContext(count, RoundingMode.HALF_EVEN);
    BigDecimal value = decimal(enclosure.lower(), nearest);
    if (enclosure.isPoint()) {
      return Optional.of(value);
    }
    return value.compareTo(decimal(enclosure.upper(), nearest)) == 0
        ? Optional.of(value.setScale(value.scale() + count - value.precision()))
        : Optional.empty();
  }

  /** A decimal that is at most the value. */
  public BigDecimal lower() {
    return bound(enclosure.lower(), RoundingMode.FLOOR);
  }

  /** A decimal that is at least the value. */
  public BigDecimal upper() {
    return bound(enclosure.upper(), RoundingMode.CEILING);
  }

  private BigDecimal bound(Rational end, RoundingMode outward) {
    return decimal(end, new MathContext(count + EXTRA_DIGITS_OF_BOUNDS, outward));
  }

  /** A decimal as the claim language spells it, such as 0.25 or 5.07e-435. */
  public static String spell(BigDecimal value) {
    return value.toString().replace("E+", "e").replace('E', 'e');
  }

  /** The exact value, or else the digits, or else the enclosure. */
  @Override
  public String toString() {
    return exact()
        .map(Rational::toString)
        .or(() -> rounded().map(Digits::spell))
        .orElseGet(this::bounds);
  }

  public String bounds() {
    return "between " + spell(lower()) + " and " + spell(upper());
  }
}
