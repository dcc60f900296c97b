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
  private static final int MAX_TERMS = 8;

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
    return root(spread.scale(scale.reciprocal()))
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

  /** The square root of a monic polynomial, found term by term as in long division. */
  private static Optional<Polynomial> root(Polynomial f) {
    Monomial first = Monomial.ONE;
    Monomial leading = Polynomials.leading(f);
    for (int i = 0; i < leading.size(); i++) {
      first = first.multiply(Monomial.of(leading.variable(i), leading.exponent(i) / 2));
    }
    Polynomial root = Polynomials.of(first);
    for (int i = 0; i < MAX_TERMS; i++) {
      Polynomial rest = f.subtract(root.pow(2));
      if (rest.isZero() || !Polynomials.divides(first, Polynomials.leading(rest))) {
        return Optional.of(root).filter(unused -> rest.isZero());
      }
      Monomial next = Polynomials.quotient(Polynomials.leading(rest), first);
      root = root.add(Polynomial.of(next, Polynomials.leadingCoefficient(rest).shiftLeft(-1)));
    }
    return Optional.empty();
  }
}
