package org.hardplus.rbm.sweep;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;

/**
 * What is known of a set of inputs. Merging is associative and commutative, so the result does not
 * depend on who evaluates which cube.
 *
 * @param radius how far a computed output can be from the true one
 */
record Summary(Map<Measure, Peak> peaks, Rational radius) implements Serializable {
  static final Summary EMPTY = within(Rational.ZERO);

  static Summary within(Rational radius) {
    return new Summary(Map.of(), radius);
  }

  static Summary of(Goal goal, long input, Rational output) {
    Map<Measure, Peak> peaks = new EnumMap<>(Measure.class);
    peaks.put(Measure.OUTPUT, new Peak(output, input));
    peaks.put(Measure.NEGATED_OUTPUT, new Peak(output.negate(), input));
    goal.floor(input)
        .ifPresent(floor -> peaks.put(Measure.SHORTFALL, new Peak(floor.subtract(output), input)));
    goal.ceiling(input)
        .ifPresent(top -> peaks.put(Measure.EXCESS, new Peak(output.subtract(top), input)));
    return new Summary(peaks, Rational.ZERO);
  }

  Summary merge(Summary other) {
    Map<Measure, Peak> merged = new EnumMap<>(Measure.class);
    merged.putAll(peaks);
    other.peaks.forEach((measure, peak) -> merged.merge(measure, peak, Peak::higher));
    return new Summary(merged, radius.max(other.radius));
  }

  Optional<Peak> peak(Measure measure) {
    return Optional.ofNullable(peaks.get(measure));
  }

  /** The greater of shortfall and excess: an absolute error, or a negated margin. */
  Optional<Peak> worst() {
    return Stream.concat(peak(Measure.SHORTFALL).stream(), peak(Measure.EXCESS).stream())
        .reduce(Peak::higher);
  }
}
