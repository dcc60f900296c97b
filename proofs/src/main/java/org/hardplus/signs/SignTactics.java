package org.hardplus.signs;

import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;

/** The tactics that find the signs of polynomials piece by piece. */
public final class SignTactics {
  private SignTactics() {}

  public static Strategy.Part at(Effort effort) {
    return Strategy.Part.NONE;
  }
}
