package org.hardplus.prover.algebra;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.prover.proof.Constraint;

/** Removes an atom from inequalities that are linear in it. */
public final class FourierMotzkin {
  /** An inequality, and that its coefficient or the negation of that is positive. */
  public record Bound(Constraint constraint, Constraint slope, boolean rising) {}

  private FourierMotzkin() {}

  /** That each lower bound is below each upper one. */
  public static List<Constraint> combine(List<Bound> bounds) {
    List<Constraint> combined = new ArrayList<>();
    for (Bound lower : bounds) {
      for (Bound upper : bounds) {
        if (lower.rising() && !upper.rising()) {
          combined.add(
              lower
                  .constraint()
                  .times(upper.slope())
                  .plus(upper.constraint().times(lower.slope())));
        }
      }
    }
    return combined;
  }
}
