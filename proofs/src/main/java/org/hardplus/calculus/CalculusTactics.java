package org.hardplus.calculus;

import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;

/** The tactics that bound a function by enclosures and derivatives. */
public final class CalculusTactics {
  private CalculusTactics() {}

  public static Strategy.Part at(Effort effort) {
    return Strategy.Part.NONE;
  }
}
