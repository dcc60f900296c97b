package org.hardplus.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What would make a refuted claim true. Each part comes with the proof of the claim so amended. */
public record Diagnosis(Optional<SideCondition> condition, Optional<Change> change) {
  public static final Diagnosis NONE = new Diagnosis(Optional.empty(), Optional.empty());

  /**
   * A further assumption under which the claim holds, and which some point meets.
   *
   * @param formula in the claim language, such as "eta > 0"
   */
  public record SideCondition(String formula, Outcome proof) {}

  /**
   * One changed symbol of the goal.
   *
   * @param what in words, such as "the sign '-' becomes '+'"
   * @param goal the whole goal after the change, in the claim language
   */
  public record Change(String what, String goal, Outcome proof) {}

  /** The amended claims, whose certificates are kept beside that of the claim. */
  public List<Outcome> proofs() {
    return Stream.concat(
            condition.map(SideCondition::proof).stream(), change.map(Change::proof).stream())
        .toList();
  }
}
