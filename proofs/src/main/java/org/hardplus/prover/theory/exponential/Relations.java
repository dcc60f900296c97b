package org.hardplus.prover.theory.exponential;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.theory.polynomial.Elimination;

/** The relations of a branch, with abs, max and the like replaced by the case that holds. */
final class Relations {
  private static final int MAX_RELATIONS = 40;
  private static final Set<Head> PIECEWISE = Set.of(Op.ABS, Op.MIN, Op.MAX, Op.HARD, Op.IF);

  private Relations() {}

  /** The inequalities that deny the goal. */
  static List<Constraint> goals(Branch branch) {
    return resolved(branch, branch.goals()).stream().filter(Constraint::isInequality).toList();
  }

  /** The oldest equations and inequalities. */
  static List<Constraint> all(Branch branch) {
    return resolved(branch, branch.arithmetic().constraints()).stream()
        .filter(relation -> relation.sign() != Sign.NONZERO)
        .limit(MAX_RELATIONS)
        .toList();
  }

  private static List<Constraint> resolved(Branch branch, List<Constraint> relations) {
    Proof proof = branch.proof();
    Elimination elimination =
        new Elimination(
            proof,
            branch.arithmetic().constraints(),
            atom -> PIECEWISE.contains(proof.atoms().head(atom)));
    return relations.stream()
        .map(elimination::reduce)
        .filter(relation -> !relation.value().isConstant())
        .toList();
  }

  /** The atoms of a polynomial and of its denominators. */
  static SortedSet<Integer> atomsOf(Branch branch, Polynomial value) {
    Atoms atoms = branch.proof().atoms();
    SortedSet<Integer> found = new TreeSet<>();
    for (int atom : Polynomials.variables(value)) {
      found.add(atom);
      if (atoms.head(atom) == Op.DIVIDE) {
        found.addAll(atomsOf(branch, atoms.argument(atom)));
      }
    }
    return found;
  }

  static boolean mentions(Branch branch, Polynomial value, Predicate<Head> wanted) {
    return atomsOf(branch, value).stream()
        .anyMatch(atom -> wanted.test(branch.proof().atoms().head(atom)));
  }

  static boolean inGoal(Branch branch, Op op) {
    return branch.goals().stream().anyMatch(goal -> mentions(branch, goal.value(), op::equals));
  }

  /** Adds a consequence of a goal as a goal, for the methods that start from there. */
  static boolean addGoal(Branch branch, Constraint goal) {
    return branch.add(goal.fact(branch.proof()), Origin.GOAL);
  }
}
