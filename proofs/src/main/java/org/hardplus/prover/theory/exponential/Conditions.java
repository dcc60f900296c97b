package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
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
    Supplier<Optional<Constraint>> search =
        () -> branch.setting().forSigns().prove(branch, value, Sign.POSITIVE, FUEL);
    return show(branch, value, Sign.POSITIVE)
        .or(() -> show(branch, value, Sign.POSITIVE, "search", search));
  }

  /** With the strict sign, where that follows linearly. */
  static Optional<Constraint> nonnegative(Branch branch, Polynomial value) {
    return branch.entails(value, Sign.POSITIVE).or(() -> show(branch, value, Sign.NONNEGATIVE));
  }

  /**
   * What a standard lemma shows of the values, if its assumptions can be {@linkplain #show shown}.
   */
  static Optional<Constraint> lemma(Branch branch, Standard name, Polynomial... values) {
    return new ExpGraph(branch.proof())
        .lemma(name, List.of(values), (value, sign) -> show(branch, value, sign));
  }

  /** Likewise, but only if they follow linearly. */
  static Optional<Constraint> linearLemma(Branch branch, Standard name, Polynomial... values) {
    return new ExpGraph(branch.proof()).lemma(name, List.of(values), branch::entails);
  }

  /** Tries a nonlinear method only once on a path, and keeps what it shows on the branch. */
  private static Optional<Constraint> show(
      Branch branch,
      Polynomial value,
      Sign sign,
      String method,
      Supplier<Optional<Constraint>> nonlinear) {
    Optional<Constraint> linear = branch.entails(value, sign);
    if (linear.isPresent()
        || isLinear(branch, value)
        || !branch.firstTime("condition " + method + sign, value)
        || branch.entails(value.negate(), Sign.NONNEGATIVE).isPresent()) {
      return linear;
    }
    Optional<Constraint> shown = branch.fuel().within(FUEL, nonlinear);
    shown.ifPresent(constraint -> add(branch, constraint));
    return shown;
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
    Fuel fuel = branch.fuel();
    return Constraint.byContradiction(
        branch.proof(),
        value,
        sign,
        opposite -> {
          relations.add(opposite);
          List<Constraint> system = new Algebra(branch, nearby::contains).simplified(relations);
          return Products.refute(system, Products.Reach.FAMILIAR, fuel);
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
        || branch.entails(constraint.value(), constraint.sign()).isPresent()) {
      return false;
    }
    branch.add(constraint, Origin.GIVEN);
    return true;
  }
}
