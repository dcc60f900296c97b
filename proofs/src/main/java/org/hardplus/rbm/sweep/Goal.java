package org.hardplus.rbm.sweep;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.hardplus.exact.Rational;

/**
 * What outputs are compared with: a floor, a ceiling or both for each input. An input is the number
 * that its bit string spells. Inputs of one class have the same floor and ceiling, so only the
 * least and the greatest output of a class need to be compared.
 */
public sealed interface Goal extends Serializable {
  /** A function of an input that can be sent to another process. */
  interface BooleanFunction extends LongPredicate, Serializable {}

  /** The number of classes, or 0 if each input has to be compared. */
  default int classes() {
    return 0;
  }

  default int classOf(long input) {
    return 0;
  }

  Optional<Rational> floor(long input);

  default Optional<Rational> ceiling(long input) {
    return floor(input);
  }

  /** The values that outputs should equal. Empty if the goal is of another kind. */
  default List<Rational> targets() {
    return List.of();
  }

  default boolean hasTargets() {
    return !targets().isEmpty();
  }

  /** No goal: only the range of the outputs is wanted. */
  record Range() implements Goal {
    @Override
    public int classes() {
      return 1;
    }

    @Override
    public Optional<Rational> floor(long input) {
      return Optional.empty();
    }
  }

  /** A target for each number of ones, from 0 to n. */
  record Symmetric(List<Rational> targets) implements Goal {
    @Override
    public int classes() {
      return targets.size();
    }

    @Override
    public int classOf(long input) {
      return Long.bitCount(input);
    }

    @Override
    public Optional<Rational> floor(long input) {
      return Optional.of(targets.get(classOf(input)));
    }
  }

  /** A target for each input. */
  record Tabulated(List<Rational> targets) implements Goal {

    @Override
    public Optional<Rational> floor(long input) {
      return Optional.of(targets.get((int) input));
    }
  }

  /** Outputs above the threshold where a Boolean function is true, and below it elsewhere. */
  record Margin(BooleanFunction function, Rational threshold) implements Goal {
    @Override
    public int classes() {
      return 2;
    }

    @Override
    public int classOf(long input) {
      return function.test(input) ? 1 : 0;
    }

    @Override
    public Optional<Rational> floor(long input) {
      return function.test(input) ? Optional.of(threshold) : Optional.empty();
    }

    @Override
    public Optional<Rational> ceiling(long input) {
      return function.test(input) ? Optional.empty() : Optional.of(threshold);
    }
  }
}
