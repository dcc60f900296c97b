package org.hardplus.rbm.construction;

import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** Refuses a network that is too large, before any work is spent on it. */
public record SizeLimit(long weights) {
  public static final long DEFAULT = 250_000;

  /** A rough rate. Each formula is evaluated to build, to prove, and by the kernel. */
  private static final long OPERATIONS_A_SECOND = 2_000_000;

  /**
   * The size, if it is within the limits.
   *
   * @param operations about how many the kernel needs to evaluate one weight's formula
   */
  Size admit(Rational neurons, int inputs, int operations) {
    return admit("", neurons, inputs, operations);
  }

  Size admit(long neurons, int inputs, int operations) {
    return admit(Rational.of(neurons), inputs, operations);
  }

  /** For a count that is still growing. */
  void admitAtLeast(long neurons, int inputs, int operations) {
    admit("at least ", Rational.of(neurons), inputs, operations);
  }

  private Size admit(String bound, Rational neurons, int inputs, int operations) {
    Rational needed = neurons.multiply(Rational.of(inputs + 1L));
    long ceiling = Evaluator.MAX_WORK / operations;
    if (needed.compareTo(Rational.of(Math.min(weights, ceiling))) <= 0) {
      return new Size(neurons.intValueExact(), inputs);
    }
    Rational seconds = needed.multiply(Rational.of(operations, OPERATIONS_A_SECOND)).ceil();
    String cost =
        String.format(
            "the network needs %s%s neurons, with %s weights and biases, which would take about %s s"
                + " to certify; ",
            bound,
            Calculations.shown(neurons),
            Calculations.shown(needed),
            Calculations.roughly(seconds));
    throw new LimitException(
        needed.compareTo(Rational.of(ceiling)) > 0
            ? cost
                + "--max-weights goes up to "
                + ceiling
                + " for this construction, the most that the kernel evaluates in one step"
            : cost + "the limit is " + weights + ", and --max-weights " + needed + " lifts it");
  }
}
