package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.theory.polynomial.Algebra;

/** Positive multiples of a goal, which may be smooth or have one variable where it does not. */
final class Multiples {
  private static final int MAX_DEGREE = 4;

  private final Branch branch;
  private final Atoms atoms;

  Multiples(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
  }

  /** The goal without its denominators, if it has any. */
  Optional<Constraint> cleared(Constraint goal) {
    return reciprocals(goal.value()).isEmpty()
        ? Optional.empty()
        : Optional.of(new Algebra(branch, atom -> false).simplify(goal))
            .filter(result -> !result.value().equals(goal.value()));
  }

  /** Times the powers of each positive factor of a quantity: x^2 < a^2 is (x/a)^2 < 1. */
  List<Constraint> towards(Constraint goal, Polynomial quantity) {
    Constraint whole = cleared(goal).orElse(goal);
    List<Constraint> multiples = new ArrayList<>(List.of(whole));
    for (int atom : Polynomials.variables(quantity)) {
      Optional<Constraint> factor = branch.entails(Polynomial.variable(atom), Sign.POSITIVE);
      Constraint multiple = whole;
      for (int degree = 1; degree <= MAX_DEGREE && factor.isPresent(); degree++) {
        multiple = cancelled(multiple.times(factor.get()));
        multiples.add(multiple);
      }
    }
    return multiples;
  }

  private Constraint cancelled(Constraint constraint) {
    Constraint result = constraint;
    for (int atom : reciprocals(constraint.value())) {
      Polynomial law = atoms.inverseLaw(atom);
      result = branch.reduce(result, law, Polynomials.leading(law));
    }
    return result;
  }

  private List<Integer> reciprocals(Polynomial f) {
    return Polynomials.variables(f).stream().filter(atom -> atoms.head(atom) == Op.DIVIDE).toList();
  }
}
