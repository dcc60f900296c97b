package org.hardplus.prover.schedule;

import java.util.List;

/** One way to go at a goal of a claim that has no script. */
public sealed interface Move {
  /** Denies the goal and looks for a contradiction. */
  record Direct(List<Plan> plans) implements Move {}

  /** If persistent, it goes on to more base cases, general variables and invariants. */
  record Induct(List<Plan> plans, boolean persistent) implements Move {}

  /** Follows how the goal is written, and uses the plans on the parts that are left. */
  record Strip(List<Plan> plans, boolean onlyIfLarge) implements Move {}

  /** Works out what follows of the functions that the assumptions define, and tries again. */
  record Derive(List<Plan> plans) implements Move {}

  /** With earlier claims about the same definitions, or else with those that rest on cites. */
  record WithLemmas(boolean cited) implements Move {}

  /** Bounds the integer variables, and evaluates the goal at all their values. */
  record Enumerate() implements Move {}

  /** Evaluates a goal without variables at the highest precision. */
  record Evaluate() implements Move {}
}
