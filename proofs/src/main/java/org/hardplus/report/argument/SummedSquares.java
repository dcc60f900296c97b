package org.hardplus.report.argument;

import java.util.Optional;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Polynomials;

/** Sees a square under a sum or an expectation, where the prover has multiplied it out. */
final class SummedSquares {
  private static final int MAX_TERMS = 60;

  /** A positive multiple of the square of the root. */
  record Square(Rational factor, Polynomial root) {}

  private SummedSquares() {}

  /** The summand or the random term, if the term is a sum or an expectation of a square. */
  static Optional<Square> under(Term term, Normalizer normalizer) {
    return inside(term).flatMap(body -> of(normalizer.polynomial(body)));
  }

  /** Whether the value is a positive multiple of a sum or an expectation of squares. */
  static boolean addsUpSquares(Polynomial value, Normalizer normalizer) {
    if (value.size() != 1 || value.degree() != 1 || value.coefficient(0).signum() < 0) {
      return false;
    }
    Term atom = normalizer.origin(value.monomial(0).variable(0));
    return under(atom, normalizer).isPresent()
        || inside(atom)
            .filter(term -> addsUpSquares(normalizer.polynomial(term), normalizer))
            .isPresent();
  }

  private static Optional<Term> inside(Term term) {
    if (term.head().equals(Background.EXPECTATION.variable())) {
      return Optional.of(term.body().body());
    }
    return term.is(Binder.Kind.SUM) ? Optional.of(term.body()) : Optional.empty();
  }

  private static Optional<Square> of(Polynomial value) {
    if (value.isConstant()
        || value.size() > MAX_TERMS
        || Polynomials.leadingCoefficient(value).signum() < 0) {
      return Optional.empty();
    }
    return Polynomials.squareRoot(Polynomials.monic(value))
        .map(root -> new Square(Polynomials.leadingCoefficient(value), root));
  }
}
