package org.hardplus.sums;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.integers.IntegerTactics;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;
import org.hardplus.solver.Tactic;

/** The tactics for finite sums and products, whole powers and integers. */
public final class SumTactics {
  private static final long REWRITTEN_FUEL = 400_000;

  private SumTactics() {}

  public static Strategy.Part routine() {
    return new Strategy.Part(List.of(new Limits()), List.of(), List.of());
  }

  public static Strategy.Part at(Effort effort) {
    Termwise termwise =
        effort == Effort.QUICK
            ? new Termwise(1_000_000, GoalForms::promising)
            : new Termwise(4_000_000, GoalForms::plain);
    return new Strategy.Part(
        List.of(new Limits(), new WholePowers()), List.of(new Residuals(), termwise), List.of());
  }

  /** Opens sums up, which pays only after the polynomial tactics have failed. */
  public static Strategy.Part late() {
    List<Tactic> tactics = new ArrayList<>();
    tactics.add(new Summands());
    tactics.add(Findings.tactic(List.of(Reindexing::collect)));
    tactics.add(Findings.tactic(List.of(Expansion::collect)));
    tactics.add(Findings.tactic(List.of(ClosedForms::collect, Recurrences::collect)));
    tactics.add(
        Findings.tactic(
            List.of(
                CauchySchwarz::collect,
                Tangents::collect,
                SummedLaws::collect,
                Comparisons::collect)));
    tactics.add(new Termwise(REWRITTEN_FUEL, GoalForms::rewritten));
    tactics.add(Findings.tactic(List.of(PowerBounds::collect)));
    tactics.addAll(IntegerTactics.beforeBranching());
    return new Strategy.Part(List.of(), tactics, List.of(IntegerTactics.lastResort()));
  }
}
