package org.hardplus.report.argument;

import java.util.Optional;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Polynomials;

/** Sees a square under a sum or an expectation, where the prover has multiplied it out. */
final class PerfectSquares {
  private static final int MAX_TERMS = 60;

  /** A positive multiple of the square of the root. */
  record Square(Rational factor, Polynomial root) {}

  private PerfectSquares() {}

  /** The summand or the random term, if the term is a sum or an expectation of a square. */
  static Optional<Square> under(Term term, Normalizer normalizer) {
    if (term.head().equals(Background.EXPECTATION.variable())) {
      return of(normalizer.polynomial(term.body().body()));
    }
    return term.is(Binder.Kind.SUM) ? of(normalizer.polynomial(term.body())) : Optional.empty();
  }

  private static Optional<Square> of(Polynomial value) {
    if (value.isConstant()
        || value.size() > MAX_TERMS
        || Polynomials.leadingCoefficient(value).signum() < 0) {
      return Optional.empty();
    }
    Polynomial monic = Polynomials.monic(value);
    Monomial top = Polynomials.leading(value);
    Monomial half = Monomial.ONE;
    for (int i = 0; i < top.size(); i++) {
      half =
          top.exponent(i) < 2
              ? half
              : half.multiply(Monomial.of(top.variable(i), top.exponent(i) / 2));
    }
    Polynomial root = Polynomials.of(half);
    for (int terms = 0; terms < value.size() && half.multiply(half).equals(top); terms++) {
      Polynomial rest = monic.subtract(root.multiply(root));
      if (rest.isZero()) {
        return Optional.of(new Square(Polynomials.leadingCoefficient(value), root));
      } else if (!Polynomials.divides(half, Polynomials.leading(rest))) {
        break;
      }
      root =
          root.add(
              Polynomial.of(
                  Polynomials.quotient(Polynomials.leading(rest), half),
                  Polynomials.leadingCoefficient(rest).shiftLeft(-1)));
    }
    return Optional.empty();
  }
}
