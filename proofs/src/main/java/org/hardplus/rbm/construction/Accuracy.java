package org.hardplus.rbm.construction;

import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;

/** Whether a construction ends in hardplus neurons, which are exact, or in softplus ones. */
public record Accuracy(Rational error, boolean doubles) {
  public static final Accuracy EXACT = new Accuracy(Rational.ZERO, false);

  public boolean isExact() {
    return error.isZero();
  }

  /** A whole K such that neurons with inputs of magnitude K or more use half of the error. */
  Rational margin(Size size) {
    if (isExact()) {
      return Rational.ZERO;
    }
    Rational ratio = Rational.of(2L * size.neurons()).divide(error);
    return Calculations.log(ratio, Long.SIZE).upper().max(Rational.ZERO).floor().add(Rational.ONE);
  }

  /** Doubles may use the other half. */
  Rounding rounding() {
    return doubles ? new Rounding.Doubles(error.shiftLeft(-1)) : new Rounding.None();
  }

  /** Completes a construction's text with the claim that its tables compute its target. */
  Blueprint plan(Size size, String purpose, Template construction) {
    Template text =
        construction
            .inside(Template.named(isExact() ? "exact" : "softplus"))
            .with("K", margin(size))
            .with("eps", error);
    Activation activation = isExact() ? Activation.HARDPLUS : Activation.SOFTPLUS;
    return new Blueprint(activation, size, purpose, error, rounding(), text);
  }
}
