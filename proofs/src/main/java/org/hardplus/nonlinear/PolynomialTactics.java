package org.hardplus.nonlinear;

import java.util.List;
import java.util.Optional;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Fuel;
import org.hardplus.derive.Polynomials;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Congruence;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;
import org.hardplus.solver.Tactic;

/** The tactics that treat a branch as a system of polynomial constraints. */
public final class PolynomialTactics {
  private static final long ALGEBRA_FUEL = 600_000;

  private PolynomialTactics() {}

  /** Runs before all other tactics, since an identity is the cheapest proof. */
  public static Strategy.Part early() {
    return new Strategy.Part(List.of(), List.of(equations()), List.of());
  }

  public static Strategy.Part at(Effort effort) {
    return effort == Effort.QUICK
        ? new Strategy.Part(
            List.of(),
            List.of(products(Products.Reach.FAMILIAR, 150_000)),
            List.of(products(Products.Reach.PAIRS, 300_000)))
        : new Strategy.Part(
            List.of(),
            List.of(products(Products.Reach.PAIRS, 1_000_000)),
            List.of(products(Products.Reach.WIDE, 4_000_000)));
  }

  /** Whether a tactic has yet to see the branch with these relations, and they are not linear. */
  public static boolean isFresh(Branch branch, String tactic) {
    return !branch.arithmetic().nonlinearAtoms().isEmpty() && isChanged(branch, tactic);
  }

  private static boolean isChanged(Branch branch, String tactic) {
    return branch.firstTime(tactic, Polynomials.constant(branch.arithmetic().constraints().size()));
  }

  /** Substitutes equations and clears denominators, in relations and in the arguments of atoms. */
  public static Tactic equations() {
    return (branch, search) -> {
      boolean hasEquations =
          branch.arithmetic().constraints().stream()
              .anyMatch(
                  constraint ->
                      constraint.isEquation()
                          || branch.arithmetic().value(constraint.value()).signum() == 0);
      return hasEquations
          && isChanged(branch, "equations")
          && branch
              .proof()
              .fuel()
              .within(ALGEBRA_FUEL, () -> Optional.of(useEquations(branch)))
              .orElse(false);
    };
  }

  private static boolean useEquations(Branch branch) {
    Algebra algebra = new Algebra(branch);
    return branch.closeBy(algebra.refuteByEquations())
        || Congruence.close(branch, algebra::vanishes);
  }

  /** Products of the relations, first as they stand and then simplified. */
  public static Tactic products(Products.Reach reach, long units) {
    return (branch, search) ->
        isFresh(branch, "products " + reach) && branch.closeBy(byProducts(branch, reach, units));
  }

  private static Optional<Constraint> byProducts(Branch branch, Products.Reach reach, long units) {
    Fuel fuel = branch.proof().fuel();
    return fuel.within(
        2 * units,
        () -> {
          Algebra algebra = new Algebra(branch);
          List<Constraint> raw = algebra.unsimplified();
          return fuel.within(
                  units, () -> Products.refute(algebra.simplified(raw), List.of(), reach, fuel))
              .or(
                  () ->
                      raw.stream().anyMatch(Constraint::isEquation)
                          ? Products.refute(raw, List.of(), reach, fuel)
                          : Optional.empty());
        });
  }
}
