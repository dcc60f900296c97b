package org.hardplus.prover.theory.calculus;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;

/** A function with the sign of an earlier one, and the way from its sign to the earlier one's. */
record Reduction(Polynomial value, UnaryOperator<Constraint> back) {
  static Reduction of(Polynomial f) {
    return new Reduction(f, UnaryOperator.identity());
  }

  Reduction then(Polynomial next, UnaryOperator<Constraint> step) {
    return new Reduction(next, shown -> back.apply(step.apply(shown)));
  }

  /** Takes away something that is zero. */
  Reduction minus(Constraint equation) {
    return equation.value().isZero()
        ? this
        : then(value.subtract(equation.value()), shown -> shown.plus(equation));
  }

  Reduction times(RealLine line, Constraint factor) {
    return then(
        value.multiply(factor.value()), shown -> shown.divided(line.proof(), factor, value));
  }

  Optional<Constraint> by(Function<Polynomial, Optional<Constraint>> prover) {
    return prover.apply(value).map(back);
  }
}
