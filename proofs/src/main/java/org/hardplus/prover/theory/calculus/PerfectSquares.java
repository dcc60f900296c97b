package org.hardplus.prover.theory.calculus;

import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;

/** Recognises a multiple of a square, whose exps may have been merged. */
final class PerfectSquares {

  private final RealLine line;
  private final Reducer reducer;

  PerfectSquares(RealLine line, Reducer reducer) {
    this.line = line;
    this.reducer = reducer;
  }

  Optional<Constraint> recognise(Polynomial f, OpenInterval range) {
    Polynomial spread = spread(f);
    if (spread.isZero() || Polynomials.leadingCoefficient(spread).signum() < 0) {
      return Optional.empty();
    }
    Rational scale = Polynomials.leadingCoefficient(spread);
    return Polynomials.squareRoot(spread.scale(scale.reciprocal()))
        .map(root -> Constraint.square(root).scale(scale))
        .flatMap(square -> reducer.vanishing(f.subtract(square.value()), range).map(square::plus));
  }

  /** Writes each exp(2*u) as exp(u)^2 where exp(u) occurs too. */
  private Polynomial spread(Polynomial f) {
    Polynomial result = f;
    for (int atom : Polynomials.variables(f)) {
      if (line.is(atom, Op.EXP)) {
        Polynomial half = line.apply(Op.EXP, line.argument(atom).scale(Rational.of(1, 2)));
        if (Polynomials.variables(f).containsAll(Polynomials.variables(half))) {
          Polynomial multiple = Polynomials.cofactor(result, Monomial.of(atom));
          result = result.add(multiple.multiply(half.pow(2).subtract(Polynomial.variable(atom))));
        }
      }
    }
    return result;
  }
}
