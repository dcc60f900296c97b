package org.hardplus.rbm.sweep;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/** Whether the result of a sweep meets its goal. */
public enum Finding {
  MET("met"),
  MISSED("missed"),
  /** An enclosure straddles the tolerance, or a margin of zero. */
  TOO_CLOSE("undecided"),
  /** The default tolerance is met, but a constant would be as near to these tiny targets. */
  TOO_COARSE("undecided");

  private final String word;

  Finding(String word) {
    this.word = word;
  }

  public String word() {
    return word;
  }

  /** Empty if there is no goal. */
  public static Optional<Finding> of(Goal goal, SweepResult result, Tolerance tolerance) {
    if (goal.hasTargets()) {
      Interval error = result.error().value();
      Finding finding =
          of(
              error.upper().compareTo(tolerance.value()) <= 0,
              error.lower().compareTo(tolerance.value()) > 0);
      boolean coarse =
          finding == MET && !tolerance.given() && aConstantDoesAsWell(goal.targets(), error);
      return Optional.of(coarse ? TOO_COARSE : finding);
    } else if (goal instanceof Goal.Margin) {
      Interval margin = result.margin().value();
      return Optional.of(of(margin.lower().signum() > 0, margin.upper().signum() <= 0));
    }
    return Optional.empty();
  }

  private static Finding of(boolean surelyMet, boolean surelyMissed) {
    return surelyMet ? MET : surelyMissed ? MISSED : TOO_CLOSE;
  }

  private static boolean aConstantDoesAsWell(List<Rational> targets, Interval error) {
    Rational spread = Collections.max(targets).subtract(Collections.min(targets));
    return !spread.isZero() && error.upper().shiftLeft(1).compareTo(spread) >= 0;
  }
}
