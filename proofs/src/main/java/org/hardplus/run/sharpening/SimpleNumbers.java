package org.hardplus.run.sharpening;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;

/** Guesses the number that lies behind a few digits. A guess counts only once it is proved. */
final class SimpleNumbers {
  /** An interval holds a number this much simpler than its ends by chance once in 2^5 times. */
  private static final int SURPRISE_BITS = 5;

  private static final int BITS_OF_A_PART = 3;
  private static final double WIDENING = 1e-12;
  private static final List<String> OFFSETS = List.of("0", "1", "-1", "2", "-2", "1/2", "-1/2");

  private record Unit(String text, double value) {}

  private record Guess(String text, double bits) {}

  private static final List<Unit> UNITS =
      Stream.concat(
              IntStream.of(2, 3, 5, 6, 7, 10)
                  .mapToObj(n -> new Unit("sqrt(" + n + ")", Math.sqrt(n))),
              Stream.of(
                  new Unit("exp(1)", Math.E),
                  new Unit("exp(-1)", 1 / Math.E),
                  new Unit("exp(2)", Math.exp(2)),
                  new Unit("exp(-2)", Math.exp(-2)),
                  new Unit("exp(-1/2)", Math.exp(-0.5)),
                  new Unit("log(2)", Math.log(2)),
                  new Unit("log(3)", Math.log(3)),
                  new Unit("1/log(2)", 1 / Math.log(2)),
                  new Unit("pi", Math.PI),
                  new Unit("pi^2", Math.PI * Math.PI)))
          .toList();

  private SimpleNumbers() {}

  /** A fraction, or a + b times a common constant, between the two in either order. */
  static Optional<String> between(BigDecimal one, BigDecimal other) {
    double size = one.abs().max(other.abs()).doubleValue();
    double low = one.min(other).doubleValue() - WIDENING * size;
    double high = one.max(other).doubleValue() + WIDENING * size;
    Rational fraction = Fractions.simplestWithin(low, high);
    List<Guess> guesses = new ArrayList<>(List.of(new Guess(fraction.toString(), bits(fraction))));
    for (Unit unit : UNITS) {
      for (String offset : OFFSETS) {
        Rational start = Rational.parse(offset);
        double shift = start.numerator().doubleValue() / start.denominator().doubleValue();
        Rational factor =
            Fractions.simplestWithin((low - shift) / unit.value(), (high - shift) / unit.value());
        guesses.add(
            new Guess(
                spelled(start, factor, unit),
                bits(factor) + BITS_OF_A_PART * (start.isZero() ? 1 : 2)));
      }
    }
    double known = log2(size / (high - low));
    return guesses.stream()
        .min(Comparator.comparingDouble(Guess::bits))
        .filter(best -> best.bits() == 0 || best.bits() + SURPRISE_BITS <= known)
        .map(Guess::text);
  }

  private static String spelled(Rational offset, Rational factor, Unit unit) {
    BigInteger times = factor.numerator().abs();
    String size =
        (times.equals(BigInteger.ONE)
                ? unit.text()
                : times + ("*" + unit.text()).replace("*1/", "/"))
            + (factor.isInteger() ? "" : "/" + factor.denominator());
    if (factor.signum() < 0) {
      return (offset.isZero() ? "-" : offset + " - ") + size;
    }
    return size + (offset.isZero() ? "" : (offset.signum() < 0 ? " - " : " + ") + offset.abs());
  }

  private static double bits(Rational fraction) {
    return log2(
        Math.max(1, fraction.numerator().abs().multiply(fraction.denominator()).doubleValue()));
  }

  private static double log2(double x) {
    return Math.log(x) / Math.log(2);
  }
}
