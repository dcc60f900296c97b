package org.hardplus.nonlinear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Fuel;
import org.hardplus.derive.Proof;
import org.hardplus.squares.Squares;

/** Tries the methods for polynomial systems on the relevant constraints, the cheapest first. */
final class Refuter {
  private static final int MAX_DEPTH = 3;
  private static final int MAX_NEW_EQUATIONS = 12;
  private static final long EXACT_FUEL = 100_000;
  private static final List<Integer> FACTORS = List.of(1, 2, 5);

  private final Proof proof;
  private final Fuel fuel;
  private final long units;
  private final int extraDegrees;

  /** No single method gets more than the units, and an identity's degree is raised by so much. */
  Refuter(Proof proof, long units, int extraDegrees) {
    this.proof = proof;
    this.fuel = proof.fuel();
    this.units = units;
    this.extraDegrees = extraDegrees;
  }

  Optional<Constraint> refute(Problem problem) {
    return refute(problem, 0);
  }

  private Optional<Constraint> refute(Problem problem, int depth) {
    return Farkas.refute(problem.all(), fuel)
        .or(
            () ->
                depth > MAX_DEPTH
                    ? Optional.empty()
                    : Relevance.core(problem, fuel).flatMap(core -> refute(problem, core, depth)));
  }

  private Optional<Constraint> refute(Problem problem, List<Constraint> core, int depth) {
    List<Constraint> wide = Relevance.widened(proof, problem, core);
    List<List<Constraint>> systems = core.containsAll(wide) ? List.of(core) : List.of(core, wide);
    List<Supplier<Optional<Constraint>>> methods = new ArrayList<>();
    for (Constraint target : core) {
      if (target.value().degree() > 1 || problem.goals().contains(target)) {
        methods.add(() -> fuel.within(EXACT_FUEL, () -> Expansion.refute(proof, target, wide)));
      }
    }
    methods.add(
        () ->
            fuel.within(
                EXACT_FUEL, () -> Products.refute(wide, List.of(), Products.Reach.PAIRS, fuel)));
    for (int extra = 0; extra <= extraDegrees; extra++) {
      for (int factors : FACTORS) {
        for (List<Constraint> system : systems) {
          int degree = extra + system.stream().mapToInt(Refuter::degree).reduce(2, Math::max);
          if (hasNewProducts(system, degree, factors)) {
            methods.add(
                () -> bySquares(problem, system, new Squares.Level(degree, factors), depth));
          }
        }
      }
      if (extra == 0) {
        methods.add(() -> Radicals.refute(proof, problem, part -> refute(part, depth + 1)));
        for (Constraint goal : problem.restrictedTo(core).goals()) {
          methods.add(() -> Orderings.refute(proof, goal, wide));
        }
      }
    }
    return methods.stream()
        .map(method -> fuel.within(units, method))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static int degree(Constraint constraint) {
    int degree = constraint.value().degree();
    return constraint.isEquation() || constraint.isInequality() ? degree : 2 * degree;
  }

  /** Whether a product of more factors than the level before allowed fits into the degree. */
  private static boolean hasNewProducts(List<Constraint> system, int degree, int factors) {
    int least = factors == 1 ? 0 : FACTORS.get(FACTORS.indexOf(factors) - 1) + 1;
    int[] degrees =
        system.stream()
            .filter(constraint -> !constraint.isEquation())
            .mapToInt(Refuter::degree)
            .sorted()
            .limit(least)
            .toArray();
    return degrees.length == least && Arrays.stream(degrees).sum() <= degree;
  }

  private Optional<Constraint> bySquares(
      Problem problem, List<Constraint> system, Squares.Level level, int depth) {
    List<Constraint> found = Squares.consequences(proof, system, level);
    if (found.isEmpty() || found.get(0).isAbsurd()) {
      return found.stream().findFirst();
    }
    Problem narrowed = problem.with(found.subList(0, Math.min(found.size(), MAX_NEW_EQUATIONS)));
    Elimination elimination = new Elimination(proof, narrowed.all(), atom -> true);
    return refute(narrowed.map(elimination::reduce), depth + 1);
  }
}
