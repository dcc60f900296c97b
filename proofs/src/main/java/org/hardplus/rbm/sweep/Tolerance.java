package org.hardplus.rbm.sweep;

import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;

/**
 * The greatest error that meets the targets.
 *
 * @param given whether the user chose it
 */
public record Tolerance(Rational value, boolean given) {
  /** A softplus network is never exact. The others must be. */
  public static Tolerance byDefault(Activation activation) {
    return new Tolerance(activation.isExact() ? Rational.ZERO : Rational.of(1, 1_000_000), false);
  }
}
