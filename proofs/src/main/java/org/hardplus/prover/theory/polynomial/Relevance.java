package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.theory.polynomial.Sampler.Condition;

/** Chooses the constraints that a refutation is likely to need. */
final class Relevance {
  private static final int STARTS = 24;
  private static final int STARTS_TO_DROP = 16;
  private static final int MAX_SELECTED = 24;
  private static final int MAX_LINKED = 8;

  private Relevance() {}

  /**
   * A small subset for which no point is found, or nothing if all the constraints seem to hold at
   * some point. It grows by a constraint that the last point violates, and is then thinned out.
   */
  static Optional<List<Constraint>> core(PolynomialSystem problem, Fuel fuel) {
    Sampler sampler = new Sampler(problem.all(), fuel);
    List<Condition> waiting =
        new ArrayList<>(problem.all().stream().map(sampler::condition).toList());
    Set<Integer> near = Polynomials.variables(problem.goals());
    Comparator<Constraint> preference =
        Comparator.comparing((Constraint constraint) -> !problem.goals().contains(constraint))
            .thenComparing(Sampler::isEnclosure)
            .thenComparingLong(constraint -> foreignAtoms(constraint, near))
            .thenComparingInt(constraint -> constraint.value().degree())
            .thenComparingInt(constraint -> constraint.value().size());
    List<Condition> chosen = new ArrayList<>();
    for (Optional<double[]> point = sampler.find(chosen, STARTS);
        point.isPresent();
        point = sampler.find(chosen, STARTS)) {
      double[] at = point.get();
      fuel.spend(10L * waiting.size());
      Optional<Condition> violated =
          waiting.stream()
              .filter(condition -> !condition.holdsAt(at))
              .min(Comparator.comparing(Condition::constraint, preference));
      if (violated.isEmpty()) {
        return Optional.empty();
      }
      waiting.remove(violated.get());
      chosen.add(violated.get());
    }
    for (int i = chosen.size() - 2; i >= 0; i--) {
      Condition dropped = chosen.remove(i);
      if (sampler.find(chosen, STARTS_TO_DROP).isPresent()) {
        chosen.add(i, dropped);
      }
    }
    return Optional.of(chosen.stream().map(Condition::constraint).toList());
  }

  /** The system with the simplest of the constraints that share an atom with it. */
  static List<Constraint> linked(PolynomialSystem problem, List<Constraint> system) {
    Set<Integer> atoms = Polynomials.variables(system);
    List<Constraint> linked = new ArrayList<>(system);
    problem.all().stream()
        .filter(constraint -> !system.contains(constraint) && constraint.sign() != Sign.NONZERO)
        .filter(
            constraint -> !Collections.disjoint(Polynomials.variables(constraint.value()), atoms))
        .sorted(Comparator.comparingInt(constraint -> constraint.value().degree()))
        .limit(MAX_LINKED)
        .forEach(linked::add);
    return linked;
  }

  private static long foreignAtoms(Constraint constraint, Set<Integer> atoms) {
    return Polynomials.variables(constraint.value()).stream()
        .filter(atom -> !atoms.contains(atom))
        .count();
  }

  /**
   * The core with the goals and the constraints that speak only of their atoms. They may shorten a
   * proof, or be needed because of points that the sampler missed.
   */
  static List<Constraint> widened(Proof proof, PolynomialSystem problem, List<Constraint> core) {
    Set<Integer> atoms = Polynomials.variables(core);
    atoms.addAll(Polynomials.variables(problem.goals()));
    int degree = new PolynomialSystem(problem.goals(), core).degree();
    boolean needsValues = core.stream().anyMatch(Sampler::isEnclosure);
    List<Constraint> wide = new ArrayList<>(core);
    problem.all().stream()
        .filter(constraint -> !core.contains(constraint) && foreignAtoms(constraint, atoms) == 0)
        .filter(constraint -> constraint.sign() != Sign.NONZERO)
        .filter(constraint -> constraint.value().degree() <= Math.max(2, degree))
        .filter(constraint -> !Sampler.isEnclosure(constraint) || needsValues)
        .limit(MAX_SELECTED)
        .forEach(wide::add);
    return Farkas.irredundant(proof, wide);
  }
}
