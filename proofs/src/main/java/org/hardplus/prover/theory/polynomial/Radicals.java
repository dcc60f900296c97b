package org.hardplus.prover.theory.polynomial;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Squares both sides of a goal, to be rid of an atom s that an equation gives as s^2 = r. */
final class Radicals {
  private Radicals() {}

  /**
   * The goal a + b*s is multiplied by its conjugate, b*s - a or the negation of that, whichever is
   * positive. Of the three cases that the refuter gets, all but one are mostly trivial.
   */
  static Optional<Constraint> refute(
      Proof proof,
      PolynomialSystem problem,
      Function<PolynomialSystem, Optional<Constraint>> refuter) {
    List<Elimination.Solved> roots =
        problem.facts().stream().flatMap(fact -> asRoot(fact).stream()).toList();
    for (Constraint original : problem.goals()) {
      Constraint goal = reduce(proof, original, roots);
      Optional<Integer> root =
          roots.stream()
              .map(solved -> solved.pivot().variable(0))
              .filter(atom -> Polynomials.degreeIn(goal.value(), atom) == 1)
              .max(Integer::compare);
      if (root.isPresent() && goal.isInequality()) {
        Polynomial free = Polynomials.coefficientOf(goal.value(), root.get(), 0);
        Polynomial conjugate = goal.value().subtract(free).subtract(free);
        proof.fuel().spend(4L * conjugate.size() * conjugate.size());
        Function<Constraint, Optional<Constraint>> side =
            sign ->
                refuter.apply(
                    PolynomialSystem.of(
                        List.of(reduce(proof, goal.times(sign), roots)),
                        PolynomialSystem.plus(problem.all(), sign)));
        return PolynomialSystem.trichotomy(
            proof,
            conjugate,
            side,
            zero -> refuter.apply(problem.with(List.of(zero)).solved(proof)));
      }
    }
    return Optional.empty();
  }

  private static Constraint reduce(Proof proof, Constraint goal, List<Elimination.Solved> roots) {
    Constraint reduced = goal;
    for (Elimination.Solved root : roots) {
      reduced = Elimination.reduce(proof, reduced, root);
    }
    return reduced;
  }

  private static Optional<Elimination.Solved> asRoot(Constraint fact) {
    Polynomial value = fact.value();
    return Polynomials.variables(value).stream()
        .filter(atom -> fact.isEquation() && Polynomials.degreeIn(value, atom) == 2)
        .filter(atom -> Polynomials.coefficientOf(value, atom, 1).isZero())
        .filter(atom -> Polynomials.coefficientOf(value, atom, 2).isConstant())
        .max(Integer::compare)
        .map(atom -> new Elimination.Solved(fact, Monomial.of(atom, 2)));
  }
}
