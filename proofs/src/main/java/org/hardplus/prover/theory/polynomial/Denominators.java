package org.hardplus.prover.theory.polynomial;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Multiplies constraints through by denominators whose signs are known. */
public final class Denominators {
  private static final int MAX_PASSES = 4;

  /**
   * An atom u that is 1/p.
   *
   * @param equation says p*u - 1 = 0
   * @param denominator says that p or -p is positive, or that p is not zero
   */
  public record Reciprocal(int atom, Constraint equation, Constraint denominator) {}

  private final Proof proof;
  private final List<Reciprocal> reciprocals;

  /** A reciprocal should come before those that occur in its denominator. */
  public Denominators(Proof proof, List<Reciprocal> reciprocals) {
    this.proof = proof;
    this.reciprocals = reciprocals.stream().filter(Denominators::isUsable).toList();
  }

  private static boolean isUsable(Reciprocal reciprocal) {
    Polynomial equation = reciprocal.equation().value();
    Polynomial p = Polynomials.coefficientOf(equation, reciprocal.atom(), 1);
    Polynomial signed = reciprocal.denominator().value();
    return equation.equals(
            p.multiply(Polynomial.variable(reciprocal.atom())).subtract(Polynomial.ONE))
        && (signed.equals(p) || signed.equals(p.negate()));
  }

  /** An equivalent constraint without the reciprocals. */
  public Constraint clear(Constraint constraint) {
    Constraint cleared = constraint;
    for (int pass = 0; pass < MAX_PASSES; pass++) {
      Constraint before = cleared;
      for (Reciprocal reciprocal : reciprocals) {
        cleared = clear(cleared, reciprocal);
      }
      if (cleared == before) {
        break;
      }
    }
    List<Constraint> factors = reciprocals.stream().map(Reciprocal::denominator).toList();
    return cleared == constraint ? constraint : cancel(proof, cleared, factors);
  }

  private Constraint clear(Constraint constraint, Reciprocal reciprocal) {
    int atom = reciprocal.atom();
    int degree = Polynomials.degreeIn(constraint.value(), atom);
    if (degree == 0) {
      return constraint;
    }
    Constraint factor = reciprocal.denominator();
    if (factor.sign() == Sign.NONZERO && constraint.isInequality()) {
      factor = factor.squared();
    }
    Polynomial p = Polynomials.coefficientOf(reciprocal.equation().value(), atom, 1);
    Polynomial cofactor =
        factor.value().equals(p)
            ? Polynomial.ONE
            : Powers.exactQuotient(factor.value(), p, proof.fuel()).orElseThrow();
    Constraint cleared = constraint;
    for (int left = degree; left > 0; left--) {
      // With c = a + u*b, where u is not in a: c*p - b*(p*u - 1) = a*p + b.
      Polynomial b = Polynomials.cofactor(cleared.value(), Monomial.of(atom));
      proof.fuel().spend(6L * cleared.value().size() * factor.value().size());
      cleared =
          cleared.times(factor).plus(reciprocal.equation().times(b.multiply(cofactor).negate()));
    }
    return cleared;
  }

  /** Divides the constraint by each positive or nonzero factor that goes into it properly. */
  public static Constraint cancel(Proof proof, Constraint constraint, List<Constraint> factors) {
    for (Constraint factor : factors) {
      int degree = factor.value().degree();
      boolean usable =
          factor.sign() == Sign.POSITIVE
              || (factor.sign() == Sign.NONZERO && !constraint.isInequality());
      if (usable && degree > 0 && degree < constraint.value().degree()) {
        Optional<Polynomial> quotient =
            Powers.exactQuotient(constraint.value(), factor.value(), proof.fuel());
        if (quotient.isPresent()) {
          return cancel(proof, constraint.divided(proof, factor, quotient.get()), factors);
        }
      }
    }
    return constraint;
  }
}
