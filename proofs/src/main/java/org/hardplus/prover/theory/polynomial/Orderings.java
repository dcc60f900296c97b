package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Splits on the signs of atoms and on the order of those that play alike, then expands. */
final class Orderings {
  private static final int MAX_ATOMS = 4;
  private static final long FUEL_FOR_A_CASE = 150_000;

  private final Proof proof;
  private final Constraint target;
  private final List<Polynomial> differences = new ArrayList<>();

  private Orderings(Proof proof, Constraint target) {
    this.proof = proof;
    this.target = target;
    List<Integer> atoms = List.copyOf(Polynomials.variables(target.value()));
    atoms.forEach(atom -> differences.add(Polynomial.variable(atom)));
    for (int i = 0; i < atoms.size(); i++) {
      for (int other : atoms.subList(0, i)) {
        int atom = atoms.get(i);
        if (Polynomials.degreeIn(target.value(), atom)
            == Polynomials.degreeIn(target.value(), other)) {
          differences.add(Polynomial.variable(atom).subtract(Polynomial.variable(other)));
        }
      }
    }
  }

  static Optional<Constraint> refute(Proof proof, Constraint target, List<Constraint> system) {
    return Polynomials.variables(target.value()).size() > MAX_ATOMS
        ? Optional.empty()
        : new Orderings(proof, target).cases(system, 0);
  }

  private Optional<Constraint> cases(List<Constraint> system, int next) {
    if (next == differences.size()) {
      List<Constraint> chain = new ArrayList<>(system);
      chain.remove(target);
      return proof
          .fuel()
          .within(
              FUEL_FOR_A_CASE,
              () -> BoundExpansion.refute(proof, target, Farkas.irredundant(proof, chain)));
    }
    Polynomial difference = differences.get(next);
    if (Farkas.entailed(proof, system, difference, Sign.NONNEGATIVE).isPresent()
        || Farkas.entailed(proof, system, difference.negate(), Sign.NONNEGATIVE).isPresent()) {
      return cases(system, next + 1);
    }
    return SignCases.bySide(
        proof, difference.negate(), side -> cases(SignCases.with(system, side), next + 1));
  }
}
