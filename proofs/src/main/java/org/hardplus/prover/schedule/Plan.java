package org.hardplus.prover.schedule;

import java.util.Set;

/** One try at a goal: what the search sees, how hard it works, and when it gives up. */
public record Plan(Set<View> view, Schedule.Effort effort, long fuel) {
  /** What the search sees beyond the facts in focus, with definitions as atoms. */
  public enum View {
    ALL_FACTS,
    /** In place of the others, only the facts that speak of nothing but the goal's variables. */
    NEAR_FACTS,
    UNFOLDED,
    LATE_LEMMAS
  }

  boolean sees(View part) {
    return view.contains(part);
  }
}
