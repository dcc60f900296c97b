package org.hardplus.rbm.partition;

import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** Some inputs' parts of the total variation, Σ max(0, q - p), and of KL, Σ q log(q/p). */
record Sums(Interval variation, Interval divergence) {
  static final Interval ZERO = Interval.point(Rational.ZERO);

  Sums add(Sums other, int bits) {
    return new Sums(
        variation.add(other.variation).rounded(bits),
        divergence.add(other.divergence).rounded(bits));
  }

  /** exp(x) for x at most 0, where anything below 2^-bits is not worth its many digits. */
  static Interval exp(Interval x, int bits) {
    Interval atMostZero = x.min(ZERO);
    if (atMostZero.upper().compareTo(Rational.of(-bits)) < 0) {
      return new Interval(Rational.ZERO, Rational.ONE.shiftLeft(-bits));
    }
    // As exp is convex, a tangent at the upper end lies below it.
    Interval atUpper = Enclosures.exp(Interval.point(atMostZero.upper()), bits);
    Rational share = Rational.ONE.subtract(atMostZero.width()).max(Rational.ZERO);
    return new Interval(atUpper.lower().multiply(share), atUpper.upper());
  }
}
