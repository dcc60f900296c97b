package org.hardplus.integers;

import java.util.List;
import org.hardplus.solver.Tactic;

/** The tactics for divisibility, floors and small ranges. */
public final class IntegerTactics {
  private IntegerTactics() {}

  /** These run before the search branches on single integers. */
  public static List<Tactic> beforeBranching() {
    return List.of(new Rounding(), new Residues());
  }

  public static Tactic lastResort() {
    return new Cases();
  }
}
