package org.hardplus.exponential;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Term;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Polynomials;
import org.hardplus.derive.Proof;
import org.hardplus.exact.Polynomial;
import org.hardplus.nonlinear.PolynomialTactics;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Origin;
import org.hardplus.solver.Search;
import org.hardplus.solver.Strategy;

/** Shows the signs that a law asks for. */
final class Conditions {
  private static final long FUEL = 60_000;
  private static final Search POLYNOMIAL =
      new Search(
          Strategy.of(List.of(PolynomialTactics.early(), PolynomialTactics.at(Effort.QUICK)), 2));

  private Conditions() {}

  /** Tries polynomial reasoning only once on a path, and keeps what it shows on the branch. */
  static Optional<Constraint> show(Branch branch, Polynomial value, Sign sign) {
    Optional<Constraint> linear = branch.arithmetic().entailed(value, sign);
    if (linear.isPresent()
        || isLinear(branch, value)
        || branch.arithmetic().entailed(value.negate(), Sign.NONNEGATIVE).isPresent()
        || !branch.firstTime("condition " + sign, value)) {
      return linear;
    }
    Proof proof = branch.proof();
    Term relation = proof.atoms().relation(value, sign);
    Optional<Constraint> shown =
        POLYNOMIAL
            .prove(branch, relation, FUEL)
            .map(fact -> Constraint.given(value, sign, () -> proof.logic(relation, fact)));
    shown.ifPresent(constraint -> branch.add(constraint, Origin.GIVEN));
    return shown;
  }

  static boolean isLinear(Branch branch, Polynomial value) {
    return value.degree() <= 1
        && Collections.disjoint(Polynomials.variables(value), branch.arithmetic().nonlinearAtoms());
  }

  /** Adds a relation unless it follows linearly. Returns whether it did. */
  static boolean add(Branch branch, Constraint constraint) {
    if (branch.isClosed()
        || !branch.firstTime("law " + constraint.sign(), constraint.value())
        || branch.arithmetic().entailed(constraint.value(), constraint.sign()).isPresent()) {
      return false;
    }
    branch.add(constraint, Origin.GIVEN);
    return true;
  }

  /** Whether this step has yet to see the branch with its present relations. */
  static boolean isFresh(Branch branch, String step) {
    return branch.firstTime(step, Polynomials.constant(branch.arithmetic().constraints().size()));
  }
}
