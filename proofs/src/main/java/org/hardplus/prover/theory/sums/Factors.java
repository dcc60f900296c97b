package org.hardplus.prover.theory.sums;

import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;

/**
 * A product of atoms that vary with the index k, sorted by how they do.
 *
 * @param degree the exponent of k
 * @param geometric the factors that change by a constant ratio from each index to the next
 * @param factorial u, if there is a factor 1/u!
 * @param others the product of all other factors
 */
public record Factors(
    int degree,
    Polynomial geometric,
    Polynomial ratio,
    Optional<Polynomial> factorial,
    Polynomial others) {
  public static Factors of(Atoms atoms, Index index, Monomial product) {
    Polynomial geometric = Polynomial.ONE;
    Polynomial ratio = Polynomial.ONE;
    Polynomial others = Polynomial.ONE;
    Optional<Polynomial> factorial = Optional.empty();
    for (int atom : Polynomials.variables(product)) {
      int exponent = Polynomials.exponentOf(product, atom);
      Polynomial factor = Polynomial.variable(atom).pow(exponent);
      Optional<Term> step = ratio(atoms, index, atoms.term(atom));
      Optional<Polynomial> below = inverseFactorial(atoms, index, atoms.term(atom));
      if (step.isPresent()) {
        geometric = geometric.multiply(factor);
        ratio = ratio.multiply(atoms.polynomial(step.get()).pow(exponent));
      } else if (below.isPresent() && factorial.isEmpty() && exponent == 1) {
        factorial = below;
      } else if (atom != index.atom()) {
        others = others.multiply(factor);
      }
    }
    return new Factors(
        Polynomials.exponentOf(product, index.atom()), geometric, ratio, factorial, others);
  }

  public boolean isGeometric() {
    return !geometric.equals(Polynomial.ONE);
  }

  private static Optional<Term> ratio(Atoms atoms, Index index, Term factor) {
    if (factor.is(Op.DIVIDE)) {
      return ratio(atoms, index, factor.body()).map(step -> Op.DIVIDE.of(Terms.ONE, step));
    }
    if (!factor.is(Op.EXP)
        && !(factor.is(Op.POWER) && !index.varies(atoms.polynomial(factor.argument(0))))) {
      return Optional.empty();
    }
    Polynomial exponent = atoms.polynomial(factor.body());
    return Optional.of(index.shifted(exponent, 1).subtract(exponent))
        .filter(slope -> !index.varies(slope))
        .map(atoms::term)
        .map(
            slope -> factor.is(Op.EXP) ? Op.EXP.of(slope) : Op.POWER.of(factor.argument(0), slope));
  }

  private static Optional<Polynomial> inverseFactorial(Atoms atoms, Index index, Term factor) {
    return Optional.of(factor)
        .filter(term -> term.is(Op.DIVIDE))
        .flatMap(term -> Notions.factorialOf(term.body()))
        .map(atoms::polynomial)
        .filter(argument -> !index.varies(argument.subtract(index.value())));
  }
}
