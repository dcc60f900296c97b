package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Solves equations for atoms that occur in them linearly, and puts the solutions in their place.
 */
public final class Elimination {
  /** An equation, and the monomial that it is used to remove. */
  record Solved(Constraint equation, Monomial pivot) {}

  private final Proof proof;
  private final List<Solved> solutions = new ArrayList<>();

  /** Takes the equations among the constraints, and solves only for atoms that pass the test. */
  public Elimination(Proof proof, List<Constraint> constraints, IntPredicate removable) {
    this.proof = proof;
    List<Constraint> unsolved =
        new ArrayList<>(constraints.stream().filter(Constraint::isEquation).toList());
    unsolved.sort(Comparator.comparingInt(equation -> equation.value().degree()));
    for (int before = -1; before != solutions.size(); ) {
      before = solutions.size();
      List<Constraint> left = new ArrayList<>();
      for (Constraint original : unsolved) {
        Constraint equation = reduce(original);
        solvableAtom(equation.value(), removable)
            .ifPresentOrElse(
                atom -> solutions.add(new Solved(equation, Monomial.of(atom))),
                () -> left.add(equation));
      }
      unsolved = left;
    }
  }

  /** Prefers a compound atom to a variable, and a later atom to an earlier one. */
  private Optional<Integer> solvableAtom(Polynomial value, IntPredicate removable) {
    return Polynomials.variables(value).stream()
        .filter(atom -> removable.test(atom) && Polynomials.degreeIn(value, atom) == 1)
        .filter(atom -> Polynomials.coefficientOf(value, atom, 1).isConstant())
        .filter(atom -> proof.atoms().head(atom) != Op.DIVIDE)
        .max(
            Comparator.<Integer, Boolean>comparing(
                    atom -> !(proof.atoms().head(atom) instanceof Head.Variable))
                .thenComparing(atom -> atom));
  }

  /** The constraint without any atom that was solved for. */
  public Constraint reduce(Constraint constraint) {
    return reduce(proof, constraint, solutions);
  }

  /** Applies each rule once, in order. */
  static Constraint reduce(Proof proof, Constraint constraint, List<Solved> rules) {
    Constraint reduced = constraint;
    for (Solved rule : rules) {
      reduced = reduced.reducedBy(rule.equation(), rule.pivot(), proof.fuel());
    }
    return reduced;
  }
}
