package org.hardplus.exponential;

import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;

/** The tactics that use the laws of exp, log, softplus, roots and real powers. */
public final class ExponentialTactics {
  private ExponentialTactics() {}

  public static Strategy.Part at(Effort effort) {
    return Strategy.Part.NONE;
  }
}
