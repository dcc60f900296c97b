package org.hardplus.prover.theory.calculus;

import java.util.Optional;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;

/** A way to prove that a function is positive throughout a range. */
interface PositivityProver {
  Optional<Constraint> positive(Polynomial f, OpenInterval range);

  /** That the function or its negation is positive. */
  default Optional<Constraint> signed(Polynomial f, OpenInterval range) {
    return positive(f, range).or(() -> positive(f.negate(), range));
  }
}
