package org.hardplus.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Polynomial;
import org.hardplus.nonlinear.PolynomialTactics;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;
import org.hardplus.solver.Tactic;

/** The tactics that find the signs of polynomials piece by piece. */
public final class SignTactics {
  private SignTactics() {}

  public static Strategy.Part at(Effort effort) {
    long units = effort == Effort.QUICK ? 300_000 : 5_000_000;
    return new Strategy.Part(List.of(), List.of(oneAtom(units)), List.of());
  }

  /** Decides each group of relations in one atom, with the bounds that the others give it. */
  private static Tactic oneAtom(long units) {
    return (branch, search) ->
        PolynomialTactics.isFresh(branch, "signs in one atom")
            && branch.closeBy(branch.proof().fuel().within(units, () -> refuteGroup(branch)));
  }

  private static Optional<Constraint> refuteGroup(Branch branch) {
    Map<Integer, List<Constraint>> groups = new TreeMap<>();
    for (Constraint constraint : branch.arithmetic().constraints()) {
      SortedSet<Integer> atoms = Polynomials.variables(constraint.value());
      if (atoms.size() == 1) {
        groups.computeIfAbsent(atoms.first(), atom -> new ArrayList<>()).add(constraint);
      }
    }
    for (Map.Entry<Integer, List<Constraint>> entry : groups.entrySet()) {
      List<Constraint> group = entry.getValue();
      if (group.stream().anyMatch(constraint -> constraint.value().degree() > 1)) {
        branch.arithmetic().signOf(Polynomial.variable(entry.getKey())).ifPresent(group::add);
        Optional<Constraint> absurd =
            Univariate.refute(branch.proof(), group, branch.arithmetic().integers());
        if (absurd.isPresent()) {
          return absurd;
        }
      }
    }
    return Optional.empty();
  }
}
