package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Combination;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Constraints to refute: those that deny the goal, and the rest. None is trivial or repeated. */
record PolynomialSystem(List<Constraint> goals, List<Constraint> facts) {
  static PolynomialSystem of(List<Constraint> goals, List<Constraint> facts) {
    Set<Combination.Signed> seen = new HashSet<>();
    List<Constraint> distinctGoals = unseen(goals, seen);
    return new PolynomialSystem(distinctGoals, unseen(facts, seen));
  }

  private static List<Constraint> unseen(List<Constraint> all, Set<Combination.Signed> seen) {
    List<Constraint> unseen = new ArrayList<>();
    for (Constraint constraint : all) {
      Polynomial value = constraint.value();
      if ((!value.isConstant() || constraint.isAbsurd())
          && seen.add(new Combination.Signed(Polynomials.direction(value), constraint.sign()))) {
        unseen.add(constraint);
      }
    }
    return unseen;
  }

  List<Constraint> all() {
    return Stream.concat(goals.stream(), facts.stream()).toList();
  }

  /** Whether the constraint is absurd, or says something that is not among the facts. */
  boolean lacks(Constraint constraint) {
    return constraint.isAbsurd() || with(List.of(constraint)).facts.size() > facts.size();
  }

  int degree() {
    return all().stream().mapToInt(constraint -> constraint.value().degree()).reduce(0, Math::max);
  }

  PolynomialSystem with(List<Constraint> more) {
    return of(goals, Stream.concat(facts.stream(), more.stream()).toList());
  }

  PolynomialSystem restrictedTo(List<Constraint> kept) {
    return new PolynomialSystem(
        goals.stream().filter(kept::contains).toList(),
        facts.stream().filter(kept::contains).toList());
  }

  PolynomialSystem map(UnaryOperator<Constraint> change) {
    return of(goals.stream().map(change).toList(), facts.stream().map(change).toList());
  }

  /** Without the atoms for which an equation can be solved. */
  PolynomialSystem solved(Proof proof) {
    return map(new Elimination(proof, all(), atom -> true)::reduce);
  }
}
