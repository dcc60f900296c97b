package org.hardplus.rbm.partition;

import java.math.BigInteger;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** Turns what was computed of a machine's masses, with steps of 2^-bits, into enclosures. */
final class Drift {
  private final Machine machine;
  private final int bits;
  private final Logarithms logarithms;
  private final Rational bound;

  Drift(Machine machine, int bits) {
    this.machine = machine;
    this.bits = bits;
    this.logarithms = new Logarithms(bits);
    this.bound = Rational.of(machine.steps()).shiftLeft(-bits);
  }

  int bits() {
    return bits;
  }

  /** The drift of a mass or a sum of masses, with two steps to spare. */
  Rational bound() {
    return bound;
  }

  /** Encloses the log of the mass, or sum of masses, that was computed as this. */
  Interval log(BigFloat computed) {
    return withOffset(logarithms.log(computed));
  }

  /** Encloses the mean log of so many masses. The spare steps pay for multiplying them. */
  Interval meanLog(BigFloat product, BigInteger count) {
    return withOffset(
        logarithms.log(product).multiply(Interval.point(Rational.of(BigInteger.ONE, count))));
  }

  /**
   * What a mass with this log would be computed as, within a quarter of a step. A log past the
   * machine's reach is brought back to it, and so compares with each mass as before.
   */
  BigFloat threshold(Rational log) {
    Rational reach = machine.reach();
    return logarithms.exp(log.subtract(machine.rbm().offset()).min(reach).max(reach.negate()));
  }

  private Interval withOffset(Interval log) {
    Rational offset = machine.rbm().offset();
    return log.add(new Interval(offset.subtract(bound), offset.add(bound)));
  }
}
