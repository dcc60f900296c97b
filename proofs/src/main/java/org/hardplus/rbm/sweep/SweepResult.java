package org.hardplus.rbm.sweep;

import java.util.Optional;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.Table;

/** What a sweep found. For an exact network every enclosure is a point. */
public final class SweepResult {
  /** An extreme over all inputs, and an input whose own value lies in the same enclosure. */
  public record Extreme(Interval value, String input) {
    Extreme negate() {
      return new Extreme(value.negate(), input);
    }
  }

  /** The threshold that leaves the widest margin, and that margin. */
  public record Separation(Rational threshold, Interval margin) {}

  private final int n;
  private final String method;
  private final Summary summary;

  SweepResult(int n, String method, Summary summary) {
    this.n = n;
    this.method = method;
    this.summary = summary;
  }

  public String method() {
    return method;
  }

  public boolean isExact() {
    return summary.radius().isZero();
  }

  public Extreme least() {
    return extreme(summary.peak(Measure.NEGATED_OUTPUT).orElseThrow()).negate();
  }

  public Extreme greatest() {
    return extreme(summary.peak(Measure.OUTPUT).orElseThrow());
  }

  /** The greatest distance from the target, for a goal that has targets. */
  public Extreme error() {
    Extreme worst = extreme(summary.worst().orElseThrow());
    return new Extreme(worst.value().max(Interval.point(Rational.ZERO)), worst.input());
  }

  /** The least distance from the threshold, which is negative on the wrong side of it. */
  public Extreme margin() {
    return extreme(summary.worst().orElseThrow()).negate();
  }

  /** Empty for a constant function, where no threshold is best. */
  public Optional<Separation> bestSeparation(Goal.Margin goal) {
    Optional<Rational> shortfall = summary.peak(Measure.SHORTFALL).map(Peak::value);
    Optional<Rational> excess = summary.peak(Measure.EXCESS).map(Peak::value);
    if (shortfall.isEmpty() || excess.isEmpty()) {
      return Optional.empty();
    }
    Rational move = excess.get().subtract(shortfall.get()).shiftLeft(-1);
    return Optional.of(
        new Separation(goal.threshold().add(move), around(move.subtract(excess.get()))));
  }

  private Extreme extreme(Peak peak) {
    return new Extreme(around(peak.value()), Table.bits(peak.input(), n));
  }

  private Interval around(Rational value) {
    return new Interval(value.subtract(summary.radius()), value.add(summary.radius()));
  }
}
