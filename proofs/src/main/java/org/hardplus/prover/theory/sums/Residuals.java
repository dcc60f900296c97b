package org.hardplus.prover.theory.sums;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Cancels the sums in a goal against what is known of them, as in the step of an induction, and
 * takes what is left as a goal of its own. The methods for exp and log work on goals only.
 */
public record Residuals(long fuel) implements Tactic {
  private static final int MAX_STEPS = 3;
  private static final int MAX_TRIED = 2;

  @Override
  public boolean advance(Branch branch, Search search) {
    Atoms atoms = branch.proof().atoms();
    if (Series.active(branch).size() < 2) {
      return false;
    }
    List<Constraint> residuals =
        branch.goals().stream()
            .filter(goal -> goal.isInequality() && firstSeries(atoms, goal).isPresent())
            .flatMap(goal -> cancelled(branch, goal, List.of()))
            .filter(residual -> isTranscendental(atoms.term(residual.value())))
            .limit(MAX_TRIED)
            .toList();
    for (Constraint residual : residuals) {
      Term denial = Terms.not(atoms.relation(residual.value(), residual.sign()));
      if (branch.firstTime("residual", residual.value())
          && Series.proveAside(branch, denial, fuel, search::refute)
              .map(fact -> branch.add(fact, Origin.GIVEN))
              .orElse(false)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTranscendental(Term term) {
    return Formulas.find(term, part -> (part.is(Op.LOG) || part.is(Op.EXP)) && part.hasVariables())
        .isPresent();
  }

  private static Optional<Integer> firstSeries(Atoms atoms, Constraint relation) {
    return Polynomials.variables(relation.value()).stream()
        .filter(atom -> atoms.head(atom) instanceof Binder)
        .findFirst();
  }

  /** The relation plus multiples of others, each used once, with no series left in it. */
  private static Stream<Constraint> cancelled(
      Branch branch, Constraint relation, List<Constraint> used) {
    Optional<Integer> series = firstSeries(branch.proof().atoms(), relation);
    if (series.isEmpty() || used.size() == MAX_STEPS) {
      return series.isEmpty() ? Stream.of(relation) : Stream.empty();
    }
    Monomial pivot = Monomial.of(series.get());
    int side = Polynomials.coefficientOf(relation.value(), pivot).signum();
    List<Constraint> known = List.copyOf(branch.arithmetic().constraints());
    branch.fuel().spend(4L * known.size());
    return known.stream()
        .filter(other -> !used.contains(other))
        .flatMap(
            other -> {
              int agreement = side * Polynomials.coefficientOf(other.value(), pivot).signum();
              return (other.isEquation() ? agreement != 0 : other.isInequality() && agreement < 0)
                  ? cancelled(
                      branch, relation.cancelling(pivot, other), SignCases.with(used, other))
                  : Stream.empty();
            });
  }
}
