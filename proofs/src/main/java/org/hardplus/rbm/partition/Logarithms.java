package org.hardplus.rbm.partition;

import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** exp and log for numbers of any size, with the power of two split off. A step is 2^-bits. */
final class Logarithms {
  private static final Rational DIRECT = Rational.of(512);

  private final int bits;
  private final Map<Integer, Interval> logsOfTwo = new ConcurrentHashMap<>();

  Logarithms(int bits) {
    this.bits = bits;
  }

  /**
   * exp(x) with a drift below a quarter of a step: taking off a multiple of log 2, the enclosure
   * and the cut each add about a sixteenth.
   */
  BigFloat exp(Rational x) {
    BigInteger twos = BigInteger.ZERO;
    Rational rest = x;
    if (x.abs().compareTo(DIRECT) > 0) {
      Rational logOfTwo = logOfTwo(x.abs().ceil().bitLength() + 1).lower();
      twos = x.divide(logOfTwo).floor().numerator();
      rest = x.subtract(logOfTwo.multiply(Rational.of(twos)));
    }
    Rational lower = Enclosures.exp(Interval.point(rest), bits + 4).lower();
    return BigFloat.below(lower, bits + 4).shiftLeft(twos);
  }

  /** Encloses log(x), within a quarter of a step. */
  Interval log(BigFloat x) {
    int point = x.mantissa().bitLength() - 1;
    Rational significand = Rational.of(x.mantissa()).shiftLeft(-point);
    Rational twos = Rational.of(x.exponent().add(BigInteger.valueOf(point)));
    return Enclosures.log(Interval.point(significand), bits + 4)
        .add(logOfTwo(twos.bitLength()).multiply(Interval.point(twos)));
  }

  /** So tight that a multiple by a number of that many bits is within a sixteenth of a step. */
  private Interval logOfTwo(int factorBits) {
    int precision = bits + 4 + (factorBits | 63);
    return logsOfTwo.computeIfAbsent(
        precision, wanted -> Enclosures.log(Interval.point(Rational.TWO), wanted));
  }
}
