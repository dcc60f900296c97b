package org.hardplus.rbm.network;

import java.util.Locale;
import java.util.Optional;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** What a hidden neuron makes of its input y. */
public enum Activation {
  /** max(0, y). */
  HARDPLUS,
  /** log(1 + exp(y)). */
  SOFTPLUS,
  /** 1 where y >= 0, else 0. */
  THRESHOLD;

  /** Knows the names in files, those in claims, and relu, in either case. */
  public static Optional<Activation> named(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "hardplus", "hard", "relu" -> Optional.of(HARDPLUS);
      case "softplus", "soft" -> Optional.of(SOFTPLUS);
      case "threshold", "thresh" -> Optional.of(THRESHOLD);
      default -> Optional.empty();
    };
  }

  /** The name in a network file. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether a rational input gives a rational output. */
  public boolean isExact() {
    return this != SOFTPLUS;
  }

  /** A point, except for softplus, which is enclosed to within about 2^-bits. */
  public Interval at(Rational y, int bits) {
    return switch (this) {
      case HARDPLUS -> Interval.point(y.max(Rational.ZERO));
      case THRESHOLD -> Interval.point(y.signum() >= 0 ? Rational.ONE : Rational.ZERO);
      case SOFTPLUS -> softplus(y, bits);
    };
  }

  private static Interval softplus(Rational y, int bits) {
    // Out here the excess over max(0, y) is below e^-bits, and its own digits would be very long.
    if (y.abs().compareTo(Rational.of(bits)) > 0) {
      Rational hard = y.max(Rational.ZERO);
      return new Interval(hard, hard.add(Rational.ONE.shiftLeft(-bits)));
    }
    return Enclosures.softplus(Interval.point(y), bits);
  }
}
