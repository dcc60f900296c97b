package org.hardplus.prover.theory.signs;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.polynomial.Algebra;
import org.hardplus.prover.theory.polynomial.PolynomialTactics;

/** The tactics that find the signs of polynomials piece by piece. */
public final class SignTactics {
  private static final int MAX_RELATIONS = 80;
  private static final int FEW_VARIABLES = 8;
  private static final int HIGH_DEGREE = 5;

  private SignTactics() {}

  /** Products of hypotheses rarely reach a high degree, so there this method goes first. */
  public static Tactic ofHighDegree(long units) {
    Tactic guarded = inFewVariables(units);
    return (branch, search) ->
        branch.arithmetic().constraints().stream()
                .anyMatch(constraint -> constraint.value().degree() >= HIGH_DEGREE)
            && !Search.needsSplit(branch)
            && guarded.advance(branch, search);
  }

  public static Tactic inFewVariables(long units) {
    Tactic tactic = system(units);
    return (branch, search) -> {
      List<Head> heads =
          Polynomials.variables(branch.arithmetic().constraints()).stream()
              .map(branch.proof().atoms()::head)
              .filter(head -> head != Op.DIVIDE && head != Op.SQRT)
              .toList();
      return heads.size() <= FEW_VARIABLES
          && heads.stream().allMatch(Head.Variable.class::isInstance)
          && tactic.advance(branch, search);
    };
  }

  /** Decides each group of relations in one atom, with the sign that the others give it. */
  public static Tactic oneAtom(long units) {
    return (branch, search) ->
        PolynomialTactics.isFresh(branch, "signs in one atom")
            && branch.closeWithin(units, () -> refuteGroup(branch));
  }

  private static Optional<Constraint> refuteGroup(Branch branch) {
    for (List<Constraint> group : Systems.groups(branch.arithmetic().constraints())) {
      int atom = Polynomials.variables(group.get(0).value()).first();
      branch.arithmetic().signOf(Polynomial.variable(atom)).ifPresent(group::add);
      Optional<Constraint> absurd =
          Univariate.refute(branch.proof(), group, branch.arithmetic().integers());
      if (absurd.isPresent()) {
        return absurd;
      }
    }
    return Optional.empty();
  }

  /** Adds the bounds that relations in one atom give it, for other methods to use. */
  public static Tactic hulls(long units) {
    return (branch, search) -> branch.isChangedBy(() -> addHulls(branch, units));
  }

  private static void addHulls(Branch branch, long units) {
    for (List<Constraint> group : Systems.groups(branch.arithmetic().constraints())) {
      Stream<Polynomial> nonlinear =
          group.stream().map(Constraint::value).filter(value -> value.degree() > 1);
      if (branch.firstTime("hull", nonlinear.toArray(Polynomial[]::new))) {
        branch
            .fuel()
            .within(units, () -> Optional.of(Hull.bounds(branch.proof(), group)))
            .orElse(List.of())
            .stream()
            .filter(bound -> branch.entails(bound.value(), bound.sign()).isEmpty())
            .forEach(bound -> branch.add(bound, Origin.QUIET));
      }
    }
  }

  public static Tactic system(long units) {
    return (branch, search) -> {
      Systems systems = new Systems(branch.proof(), branch.arithmetic().integers(), units);
      return branch.arithmetic().constraints().size() <= MAX_RELATIONS
          && PolynomialTactics.isFresh(branch, "signs of a system " + units)
          && branch.closeWithin(4 * units, () -> systems.refute(withoutDenominators(branch)));
    };
  }

  private static List<Constraint> withoutDenominators(Branch branch) {
    List<Constraint> relations = branch.arithmetic().constraints();
    if (!branch.atoms().has(Op.DIVIDE)) {
      return relations;
    }
    Algebra algebra = new Algebra(branch);
    return relations.stream().map(algebra::simplify).toList();
  }
}
