package org.hardplus.prover.theory.polynomial;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Congruence;
import org.hardplus.prover.search.Tactic;

/** The tactics that treat a branch as a system of polynomial constraints. */
public final class PolynomialTactics {
  /** For clearing denominators and solving equations before a method starts. */
  private static final long ALGEBRA_FUEL = 600_000;

  private static final int HIGH_DEGREE = 6;

  private PolynomialTactics() {}

  public static Tactic written(long units) {
    return (branch, search) ->
        isFresh(branch, "as written")
            && branch.closeWithin(units, new WrittenSigns(branch)::refute);
  }

  /** Expands the goal at the bounds of its atoms, and completes squares. */
  public static Tactic expansion(long units) {
    return (branch, search) ->
        isFresh(branch, "expansion")
            && mayBeAbsurd(branch)
            && branch.closeWithin(ALGEBRA_FUEL, () -> byExpansion(branch, units));
  }

  private static Optional<Constraint> byExpansion(Branch branch, long units) {
    Proof proof = branch.proof();
    PolynomialSystem problem = new Algebra(branch).problem(branch.goals());
    return proof
        .fuel()
        .within(
            units,
            () ->
                problem.goals().stream()
                    .flatMap(goal -> BoundExpansion.refute(proof, goal, problem.facts()).stream())
                    .findFirst());
  }

  /**
   * Sums of squares and the other methods of {@link PolynomialSearch}, on the relevant relations.
   */
  public static LongFunction<Tactic> squares(int extraDegrees) {
    return units ->
        (branch, search) ->
            isFresh(branch, "squares " + units)
                && mayBeAbsurd(branch)
                && branch.closeWithin(4 * units, () -> bySquares(branch, units, extraDegrees));
  }

  private static Optional<Constraint> bySquares(Branch branch, long units, int extraDegrees) {
    Proof proof = branch.proof();
    PolynomialSearch search = new PolynomialSearch(proof, units, extraDegrees);
    return problems(branch).stream()
        .map(problem -> proof.fuel().within(3 * units, () -> search.refute(problem)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** For goals of at least this degree. From about 8, sums of squares grow too large. */
  public static LongFunction<Tactic> differences(int leastDegree) {
    return units ->
        (branch, search) ->
            isAboutFewNumbers(branch)
                && isFresh(branch, "differences " + leastDegree)
                && branch.closeWithin(
                    units,
                    () ->
                        Optional.of(unnormalised(branch))
                            .filter(
                                problem ->
                                    problem.goals().stream()
                                        .anyMatch(goal -> goal.value().degree() >= leastDegree))
                            .flatMap(problem -> byDifferences(branch.proof(), problem)));
  }

  private static boolean isAboutFewNumbers(Branch branch) {
    List<Term> atoms =
        Polynomials.variables(branch.goals()).stream().map(branch.proof().atoms()::term).toList();
    long numbers = atoms.stream().flatMap(atom -> atom.variables().stream()).distinct().count();
    boolean mayBeHigh =
        atoms.stream().filter(atom -> atom.is(Op.DIVIDE)).count() > 1
            || branch.goals().stream().anyMatch(goal -> goal.value().degree() > 2);
    return mayBeHigh
        && numbers > 1
        && numbers <= Orthant.MAX_COORDINATES
        && atoms.stream()
            .allMatch(
                atom ->
                    Formulas.find(
                            atom,
                            part ->
                                !(part.head() instanceof Op) && !part.arguments().isEmpty()
                                    || part.is(Op.EXP)
                                    || part.is(Op.LOG)
                                    || part.is(Op.POWER) && part.body().hasVariables())
                        .isEmpty());
  }

  /** An equation such as a + b + c = 1 is not solved, which would spoil the symmetry. */
  private static PolynomialSystem unnormalised(Branch branch) {
    PolynomialSystem problem = new Algebra(branch, atom -> false).problem(branch.goals());
    List<Constraint> substitutions =
        problem.facts().stream()
            .filter(fact -> fact.value().degree() == 1 && fact.value().constantTerm().isZero())
            .toList();
    return problem.map(new Elimination(branch.proof(), substitutions, atom -> true)::reduce);
  }

  private static Optional<Constraint> byDifferences(Proof proof, PolynomialSystem problem) {
    return Farkas.refute(problem.all(), proof.fuel())
        .or(
            () ->
                problem.goals().stream()
                    .filter(goal -> goal.isInequality() && !goal.value().isConstant())
                    .flatMap(
                        goal ->
                            Differences.refute(
                                proof,
                                new Homogenising(proof, problem.facts()).of(goal),
                                problem.facts())
                                .stream())
                    .findFirst())
        .or(() -> Radicals.refute(proof, problem, part -> byDifferences(proof, part)));
  }

  /** Solving an equation that is not needed can raise degrees, so it is also tried unsolved. */
  private static List<PolynomialSystem> problems(Branch branch) {
    PolynomialSystem solved = new Algebra(branch).problem(branch.goals());
    PolynomialSystem unsolved = new Algebra(branch, atom -> true, 1).problem(branch.goals());
    if (solved.degree() <= unsolved.degree()) {
      return List.of(solved);
    }
    return solved.degree() > 2 * unsolved.degree() || solved.degree() > HIGH_DEGREE
        ? List.of(unsolved, solved)
        : List.of(solved, unsolved);
  }

  /** Whether a tactic has yet to see the branch with these relations, and they are not linear. */
  public static boolean isFresh(Branch branch, String tactic) {
    return !branch.arithmetic().nonlinearAtoms().isEmpty() && branch.isFresh(tactic);
  }

  /** False if a point seems to meet all the relations, so that no algebra can refute them. */
  private static boolean mayBeAbsurd(Branch branch) {
    Fuel fuel = branch.fuel();
    String satisfiable = "satisfiable " + branch.arithmetic().constraints().size();
    if (branch.isFresh("sampled")) {
      fuel.within(
              ALGEBRA_FUEL,
              () ->
                  Optional.of(new Algebra(branch).problem(List.of()).facts())
                      .filter(facts -> Sampler.seemsSatisfiable(facts, fuel)))
          .ifPresent(facts -> branch.firstTime(satisfiable));
    }
    return !branch.hasMark(satisfiable);
  }

  /** Substitutes equations and clears denominators, in relations and in the arguments of atoms. */
  public static Tactic equations(long units) {
    return (branch, search) -> {
      boolean hasEquations =
          branch.arithmetic().constraints().stream()
              .anyMatch(
                  constraint ->
                      constraint.isEquation()
                          || branch.arithmetic().value(constraint.value()).signum() == 0);
      return hasEquations
          && branch.isFresh("equations")
          && branch.fuel().within(units, () -> Optional.of(useEquations(branch))).orElse(false);
    };
  }

  private static boolean useEquations(Branch branch) {
    Algebra algebra = new Algebra(branch);
    return branch.closeBy(algebra.refuteByEquations())
        || Congruence.close(branch, algebra::vanishes);
  }

  /** Products of the relations, first as they stand and then simplified. */
  public static LongFunction<Tactic> products(Products.Reach reach) {
    return units ->
        (branch, search) ->
            isFresh(branch, "products " + reach + units)
                && (reach == Products.Reach.FAMILIAR || mayBeAbsurd(branch))
                && branch.closeWithin(2 * units, () -> byProducts(branch, reach, units));
  }

  private static Optional<Constraint> byProducts(Branch branch, Products.Reach reach, long units) {
    Fuel fuel = branch.fuel();
    Algebra algebra = new Algebra(branch);
    List<Constraint> raw = algebra.unsimplified();
    return fuel.within(units, () -> Products.refute(algebra.simplified(raw), reach, fuel))
        .or(
            () ->
                raw.stream().anyMatch(Constraint::isEquation)
                    ? Products.refute(raw, reach, fuel)
                    : Optional.empty());
  }
}
