package org.hardplus.prover.theory.optima;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.MeanValue;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Guesses where a term is least or greatest in one variable. */
final class Stationary {
  private static final int MAX_KINKS = 2;

  private Stationary() {}

  /** The zeros of the derivative, on each side of each absolute value, and the kinks themselves. */
  static List<Term> points(Proof proof, Term term, Head.Variable x) {
    return points(proof, term, x, MAX_KINKS);
  }

  private static List<Term> points(Proof proof, Term term, Head.Variable x, int kinks) {
    Optional<Term> kink =
        Formulas.find(term, part -> part.is(Op.ABS) && part.isClosed() && part.mentions(x));
    if (kink.isEmpty()) {
      return slope(proof, term, x).map(slope -> zeros(proof, slope, x)).orElse(List.of());
    }
    Term inside = kink.get().body();
    List<Term> points = new ArrayList<>(Inversion.zeros(inside, x));
    for (Term side : kinks > 0 ? List.of(inside, Op.NEGATE.of(inside)) : List.<Term>of()) {
      points.addAll(points(proof, Formulas.replaced(term, kink.get(), side), x, kinks - 1));
    }
    return points;
  }

  static Optional<Polynomial> slope(Proof proof, Term term, Head.Variable x) {
    try {
      return Optional.of(
          proof
              .atoms()
              .polynomial(
                  Substitution.instantiate(
                      MeanValue.derivative(Terms.fun(x, term)).slope(), List.of(x.term()))));
    } catch (Rejection notSmooth) {
      return Optional.empty();
    }
  }

  private static List<Term> zeros(Proof proof, Polynomial slope, Head.Variable x) {
    Atoms atoms = proof.atoms();
    Polynomial rest = slope;
    for (int atom : Polynomials.variables(slope)) {
      if (atoms.head(atom) == Op.DIVIDE && atoms.argument(atom).size() == 1) {
        Polynomial law = atoms.inverseLaw(atom);
        rest =
            rest.subtract(
                law.multiply(
                    Polynomials.quotient(rest, law, Polynomials.leading(law), proof.fuel())));
      }
    }
    Term reduced =
        rest.isZero()
            ? Terms.ZERO
            : atoms.term(Polynomials.cofactor(rest, Powers.commonFactor(rest)));
    return reduced.mentions(x)
        ? Inversion.zeros(reduced, x).stream().map(zero -> withSimpleRoots(atoms, zero)).toList()
        : List.of();
  }

  /**
   * With squares taken out of the root of a product. Their signs do not matter, as both are tried.
   */
  private static Term withSimpleRoots(Atoms atoms, Term term) {
    Polynomial square = term.is(Op.SQRT) ? atoms.polynomial(term.body()) : Polynomial.ZERO;
    if (square.size() != 1) {
      return term.head() instanceof Op
          ? Term.of(
              term.head(),
              term.arguments().stream().map(part -> withSimpleRoots(atoms, part)).toList())
          : term;
    }
    Polynomial outside = Polynomial.ONE;
    Polynomial inside = Polynomial.constant(square.coefficient(0));
    for (int atom : Polynomials.variables(square)) {
      int exponent = Polynomials.degreeIn(square, atom);
      // The root of 1/a is that of a, over a.
      boolean inverse = atoms.head(atom) == Op.DIVIDE;
      outside = outside.multiply(Polynomial.variable(atom).pow((exponent + (inverse ? 1 : 0)) / 2));
      inside =
          inside.multiply(
              (inverse ? atoms.argument(atom) : Polynomial.variable(atom)).pow(exponent % 2));
    }
    return inside.equals(Polynomial.ONE)
        ? atoms.term(outside)
        : Op.MULTIPLY.of(atoms.term(outside), Op.SQRT.of(atoms.term(inside)));
  }
}
