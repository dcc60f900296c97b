package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.theory.polynomial.Algebra;
import org.hardplus.prover.theory.polynomial.Products;

/** Shows the signs that a law asks for. */
final class Conditions {
  private static final long FUEL = 40_000;

  private Conditions() {}

  /** By linear reasoning, or by products of the relations among the atoms of this polynomial. */
  static Optional<Constraint> show(Branch branch, Polynomial value, Sign sign) {
    return show(branch, value, sign, "nearby", () -> byNearbyProducts(branch, value, sign));
  }

  /** That the argument of a log or the base of a power is positive, by all relations if need be. */
  static Optional<Constraint> positiveArgument(Branch branch, Polynomial value) {
    return show(branch, value, Sign.POSITIVE)
        .or(() -> show(branch, value, Sign.POSITIVE, "search", () -> bySearch(branch, value)));
  }

  /** Tries a nonlinear method only once on a path, and keeps what it shows on the branch. */
  private static Optional<Constraint> show(
      Branch branch,
      Polynomial value,
      Sign sign,
      String method,
      Supplier<Optional<Constraint>> nonlinear) {
    Optional<Constraint> linear = branch.arithmetic().entailed(value, sign);
    if (linear.isPresent()
        || isLinear(branch, value)
        || !branch.firstTime("condition " + method + sign, value)
        || branch.arithmetic().entailed(value.negate(), Sign.NONNEGATIVE).isPresent()) {
      return linear;
    }
    Optional<Constraint> shown = branch.proof().fuel().within(FUEL, nonlinear);
    shown.ifPresent(constraint -> add(branch, constraint));
    return shown;
  }

  private static Optional<Constraint> bySearch(Branch branch, Polynomial value) {
    Proof proof = branch.proof();
    Term relation = proof.atoms().relation(value, Sign.POSITIVE);
    return branch
        .setting()
        .forSigns()
        .prove(branch, relation, FUEL)
        .map(fact -> Constraint.given(value, Sign.POSITIVE, () -> proof.logic(relation, fact)));
  }

  private static Optional<Constraint> byNearbyProducts(Branch branch, Polynomial value, Sign sign) {
    Set<Integer> nearby = Relations.atomsOf(branch, value);
    List<Constraint> relations = new ArrayList<>();
    for (Constraint relation : branch.arithmetic().constraints()) {
      if (nearby.containsAll(Polynomials.variables(relation.value()))) {
        relations.add(relation);
      }
    }
    for (int atom : nearby) {
      for (Polynomial mark : List.of(Polynomial.ZERO, Polynomial.ONE)) {
        branch
            .arithmetic()
            .signOf(Polynomial.variable(atom).subtract(mark))
            .ifPresent(relations::add);
      }
    }
    Fuel fuel = branch.proof().fuel();
    return Constraint.byContradiction(
        branch.proof(),
        value,
        sign,
        opposite -> {
          relations.add(opposite);
          List<Constraint> system = new Algebra(branch, nearby::contains).simplified(relations);
          return Products.refute(system, List.of(), Products.Reach.FAMILIAR, fuel);
        });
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
