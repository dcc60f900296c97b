package org.hardplus.sums;

import java.util.List;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;

/** The tactics for finite sums and products. */
public final class SumTactics {
  private SumTactics() {}

  public static Strategy.Part routine() {
    return new Strategy.Part(List.of(new Limits()), List.of(), List.of());
  }

  public static Strategy.Part at(Effort effort) {
    long termwiseFuel = effort == Effort.QUICK ? 1_000_000 : 4_000_000;
    return new Strategy.Part(List.of(new Limits()), List.of(new Termwise(termwiseFuel)), List.of());
  }

  /** Opens sums up, which pays only after the polynomial tactics have failed. */
  public static Strategy.Part late() {
    return new Strategy.Part(List.of(), List.of(new Summands()), List.of());
  }
}
