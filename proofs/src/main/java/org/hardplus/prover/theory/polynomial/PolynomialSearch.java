package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.theory.squares.Squares;

/** Tries the methods for polynomial systems on the relevant constraints, the cheapest first. */
final class PolynomialSearch {
  private static final int MAX_DEPTH = 5;
  private static final int MAX_NEW_EQUATIONS = 12;
  private static final long EXACT_FUEL = 100_000;
  private static final List<Integer> FACTORS = List.of(1, 2, 5);

  /** Finds one absurd constraint, or equations, or nothing. */
  private interface Method {
    List<Constraint> consequences();
  }

  private final Proof proof;
  private final Fuel fuel;
  private final long units;
  private final int extraDegrees;

  /** No single method gets more than the units, and an identity's degree is raised by so much. */
  PolynomialSearch(Proof proof, long units, int extraDegrees) {
    this.proof = proof;
    this.fuel = proof.fuel();
    this.units = units;
    this.extraDegrees = extraDegrees;
  }

  Optional<Constraint> refute(PolynomialSystem problem) {
    return refute(PassingAtoms.of(problem, fuel), 0);
  }

  private Optional<Constraint> refute(PolynomialSystem problem, int depth) {
    return Farkas.refute(problem.all(), fuel)
        .or(
            () ->
                depth > MAX_DEPTH
                    ? Optional.empty()
                    : Relevance.core(problem, fuel).flatMap(core -> refute(problem, core, depth)));
  }

  private Optional<Constraint> refute(PolynomialSystem problem, List<Constraint> core, int depth) {
    List<Constraint> wide = Relevance.widened(proof, problem, core);
    List<List<Constraint>> systems = core.containsAll(wide) ? List.of(core) : List.of(core, wide);
    List<Method> methods = new ArrayList<>();
    for (Constraint target : core) {
      if (target.value().degree() > 1 || problem.goals().contains(target)) {
        methods.add(refuting(EXACT_FUEL, () -> BoundExpansion.refute(proof, target, wide)));
      }
    }
    methods.addAll(squares(systems, 0));
    methods.add(refuting(EXACT_FUEL, () -> Products.refute(wide, Products.Reach.PAIRS, fuel)));
    methods.add(
        refuting(
            2 * units, () -> Radicals.refute(proof, problem, part -> refute(part, depth + 1))));
    for (Constraint goal : problem.restrictedTo(core).goals()) {
      methods.add(refuting(units, () -> Orderings.refute(proof, goal, wide)));
    }
    for (int extra = 1; extra <= extraDegrees; extra++) {
      methods.addAll(squares(systems, extra));
    }
    methods.add(() -> byLinked(problem, wide));
    List<Constraint> found = firstOf(methods, problem);
    return found.isEmpty() || found.get(0).isAbsurd()
        ? found.stream().findFirst()
        : refute(narrowed(problem, found), depth + 1);
  }

  private static List<Constraint> firstOf(List<Method> methods, PolynomialSystem problem) {
    return methods.stream()
        .map(Method::consequences)
        .map(found -> found.stream().filter(problem::lacks).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** For when the sampler missed a thin set of points, and so left out a needed constraint. */
  private List<Constraint> byLinked(PolynomialSystem problem, List<Constraint> tried) {
    List<Constraint> linked = Relevance.widened(proof, problem, Relevance.linked(problem, tried));
    List<Method> methods = new ArrayList<>();
    for (int extra = 0; extra <= extraDegrees / 2 && !tried.containsAll(linked); extra++) {
      methods.addAll(squares(List.of(linked), extra));
    }
    return firstOf(methods, problem);
  }

  private Method refuting(long limit, Supplier<Optional<Constraint>> refuter) {
    return () -> fuel.within(limit, refuter).stream().toList();
  }

  private List<Method> squares(List<List<Constraint>> systems, int extraDegree) {
    List<Method> methods = new ArrayList<>();
    for (int factors : FACTORS) {
      for (List<Constraint> system : systems) {
        int degree =
            extraDegree + system.stream().mapToInt(PolynomialSearch::degree).reduce(2, Math::max);
        Squares.Level level = new Squares.Level(degree, factors);
        if (hasNewProducts(system, degree, factors)) {
          methods.add(
              () ->
                  fuel.within(units, () -> Optional.of(Squares.consequences(proof, system, level)))
                      .orElse(List.of()));
        }
      }
    }
    return methods;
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
            .mapToInt(PolynomialSearch::degree)
            .sorted()
            .limit(least)
            .toArray();
    return degrees.length == least && Arrays.stream(degrees).sum() <= degree;
  }

  /** With the equations put to use, and without the inequalities that they make trivial. */
  private PolynomialSystem narrowed(PolynomialSystem problem, List<Constraint> found) {
    List<Constraint> equations = found.subList(0, Math.min(found.size(), MAX_NEW_EQUATIONS));
    Ideal ideal = new Ideal(equations, 0, fuel);
    return problem
        .map(each -> ideal.remainder(each.value()).isConstant() ? ideal.reduce(each) : each)
        .with(equations)
        .solved(proof);
  }
}
