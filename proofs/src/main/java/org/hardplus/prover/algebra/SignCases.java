package org.hardplus.prover.algebra;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Proof;

/** Case splits on the sign of a polynomial. */
public final class SignCases {
  /** Looks for a contradiction with one more constraint. */
  public interface Refuter extends Function<Constraint, Optional<Constraint>> {}

  private SignCases() {}

  /** Refutes -value > 0, and then value >= 0. */
  public static Optional<Constraint> bySide(Proof proof, Polynomial value, Refuter refuter) {
    return Constraint.byContradiction(proof, value, Sign.NONNEGATIVE, refuter).flatMap(refuter);
  }

  /** Refutes -value > 0, value > 0 and value = 0. */
  public static Optional<Constraint> bySign(Proof proof, Polynomial value, Refuter refuter) {
    return bySide(
        proof,
        value,
        side ->
            side.sign() == Sign.POSITIVE
                ? refuter.apply(side)
                : Constraint.byContradiction(proof, value.negate(), Sign.NONNEGATIVE, refuter)
                    .flatMap(below -> refuter.apply(side.zero(proof, below))));
  }

  /** What is known in a case: a copy of the list with one more member. */
  public static <T> List<T> with(List<T> list, T further) {
    List<T> longer = new ArrayList<>(list);
    longer.add(further);
    return longer;
  }
}
