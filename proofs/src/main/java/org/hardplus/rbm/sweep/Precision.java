package org.hardplus.rbm.sweep;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Function;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.Doubles;
import org.hardplus.rbm.network.Network;

/**
 * Chooses how finely to enclose softplus outputs, and runs the sweeps that this takes.
 *
 * @param maxSeconds the greatest estimate, for one core, at which a sweep is run
 */
public record Precision(Network network, Goal goal, Rational maxSeconds) {
  public static final int MAX_DIGITS = 1000;
  private static final int LEAST_BITS = 64;
  private static final int BITS_BELOW_TOLERANCE = 24;

  /** Encloses to so many decimal places. */
  public SweepResult toPlaces(int places, Function<Sweep, SweepResult> run) {
    return run.apply(admitted(Sweep.accurate(network, goal, places * 10 / 3 + 4)));
  }

  /** Encloses well within the tolerance, and finer while the error itself does not show. */
  public SweepResult within(Rational tolerance, Function<Sweep, SweepResult> run) {
    int smallness = tolerance.denominator().bitLength() - tolerance.numerator().bitLength();
    int bits = Math.min(Math.max(LEAST_BITS, smallness + BITS_BELOW_TOLERANCE), 4 * MAX_DIGITS);
    SweepResult result = run.apply(admitted(Sweep.fast(network, goal, bits)));
    // A network built to a tiny EPS would otherwise show an error of "at most 1e-19".
    while (isErrorLostInRounding(result, bits) && bits < Sweep.MAX_FAST_PRECISION) {
      bits = Math.min(4 * bits, Sweep.MAX_FAST_PRECISION);
      Sweep finer = Sweep.fast(network, goal, bits);
      if (isTooLong(finer)) {
        break;
      }
      result = run.apply(finer);
    }
    return result;
  }

  private boolean isErrorLostInRounding(SweepResult result, int bits) {
    return goal.hasTargets()
        && !result.isExact()
        && result.error().value().upper().shiftLeft(bits - 12).compareTo(Rational.ONE) < 0;
  }

  private boolean isTooLong(Sweep sweep) {
    return sweep.estimatedSeconds() > Doubles.near(maxSeconds);
  }

  private Sweep admitted(Sweep sweep) {
    if (isTooLong(sweep)) {
      String seconds =
          BigDecimal.valueOf(sweep.estimatedSeconds())
              .round(new MathContext(2, RoundingMode.CEILING))
              .toPlainString();
      throw new LimitException(
          ("a sweep of %d inputs would take one core about %s seconds, and the limit is %s;"
                  + " to run it, give --max-seconds %s")
              .formatted(
                  sweep.inputs(),
                  seconds,
                  Digits.spell(Digits.decimal(maxSeconds, MathContext.DECIMAL64)),
                  seconds));
    }
    return sweep;
  }
}
