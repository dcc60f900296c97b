package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Guesses a simpler form of a polynomial. It proves nothing, and takes divisors to be nonzero. */
final class Cancelling {
  private Cancelling() {}

  /** Cancels reciprocals, and takes roots and absolute values out of squares. */
  static Polynomial simplify(Proof proof, Polynomial value) {
    List<Polynomial> parts = new ArrayList<>();
    for (int i = 0; i < value.size(); i++) {
      parts.add(simplify(proof, value.monomial(i)).scale(value.coefficient(i)));
    }
    Polynomial result = Polynomials.sum(parts);
    for (int atom : Polynomials.variables(result)) {
      if (proof.atoms().head(atom) == Op.DIVIDE) {
        result = divideOut(proof, result, atom);
      }
    }
    return result;
  }

  private static Polynomial simplify(Proof proof, Monomial monomial) {
    Atoms atoms = proof.atoms();
    proof.fuel().spend(5L * monomial.size());
    for (int atom : Polynomials.variables(monomial)) {
      Head head = atoms.head(atom);
      if (head == Op.DIVIDE) {
        Polynomial divisor = atoms.argument(atom);
        Monomial both = divisor.monomial(0).multiply(Monomial.of(atom));
        if (Polynomials.asVariable(divisor).isPresent() && Polynomials.divides(both, monomial)) {
          return simplify(proof, Polynomials.quotient(monomial, both));
        }
      } else if ((head == Op.SQRT || head == Op.ABS)
          && Polynomials.exponentOf(monomial, atom) > 1) {
        Polynomial square = atoms.argument(atom).pow(head == Op.ABS ? 2 : 1);
        Monomial rest = Polynomials.quotient(monomial, Monomial.of(atom, 2));
        return simplify(proof, square.multiply(Polynomials.of(rest)));
      }
    }
    return Polynomials.of(monomial);
  }

  private static Polynomial divideOut(Proof proof, Polynomial value, int reciprocal) {
    Polynomial divisor = proof.atoms().argument(reciprocal);
    Polynomial dividend = Polynomials.coefficientOf(value, reciprocal, 1);
    return Powers.exactQuotient(dividend, divisor, proof.fuel())
        .map(whole -> value.subtract(dividend.multiply(Polynomial.variable(reciprocal))).add(whole))
        .orElse(value);
  }
}
