package org.hardplus.run.sharpening;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.report.Outcome;

/**
 * A place where a claim turns from false to true, or back, as one variable grows.
 *
 * @param failsAt the last value at which it is refuted
 * @param holdsAt the first value at which it is proved
 * @param attained false if it is proved for all values past holdsAt, and fails at that one
 * @param simple whether holdsAt is so simple a number that it is likely to be the threshold itself
 * @param beyond the proof that it fails at failsAt and at every value further out
 * @param exactness the proof that it fails at every value short of holdsAt
 */
public record Threshold(
    Side side,
    String failsAt,
    Outcome failing,
    String holdsAt,
    boolean attained,
    boolean simple,
    Outcome holding,
    Optional<Outcome> beyond,
    Optional<Outcome> exactness) {
  /** Whether the values that fail lie below those that hold, or above. */
  public enum Side {
    LEAST("<", ">"),
    GREATEST(">", "<");

    public final String outwards;
    public final String inwards;

    Side(String outwards, String inwards) {
      this.outwards = outwards;
      this.inwards = inwards;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public List<Outcome> certified() {
    return Stream.of(Optional.of(holding), Optional.of(failing), beyond, exactness)
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }
}
