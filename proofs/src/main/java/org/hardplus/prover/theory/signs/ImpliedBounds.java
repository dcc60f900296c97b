package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** What a constraint says of one atom when its other terms are negative: a disc bounds x. */
final class ImpliedBounds {
  private ImpliedBounds() {}

  /** The system with these further constraints in one atom. */
  static List<Constraint> with(Proof proof, List<Constraint> system) {
    LinearArithmetic linear = new LinearArithmetic(proof);
    if (linear.addLinear(system).isPresent()) {
      return system;
    }
    List<Constraint> all = new ArrayList<>(system);
    for (Constraint constraint : Systems.inequalities(system)) {
      for (int atom : Polynomials.variables(constraint.value())) {
        proof.fuel().spend(4L * constraint.value().size());
        onto(atom, constraint, linear).ifPresent(all::add);
      }
    }
    return all;
  }

  private static Optional<Constraint> onto(
      int atom, Constraint constraint, LinearArithmetic linear) {
    Polynomial value = constraint.value();
    List<Constraint> parts = new ArrayList<>(List.of(constraint));
    for (int i = 0; i < value.size(); i++) {
      Monomial monomial = value.monomial(i);
      if (Polynomials.exponentOf(monomial, atom) < monomial.degree()) {
        Constraint signed = linear.signOf(monomial);
        Rational factor = value.coefficient(i).divide(signed.value().coefficient(0)).negate();
        if (!signed.sign().isNonnegative() || factor.signum() < 0) {
          return Optional.empty();
        }
        parts.add(signed.scale(factor));
      }
    }
    return parts.size() == 1 ? Optional.empty() : Optional.of(Constraint.sum(parts));
  }
}
