package org.hardplus.prover.theory.polynomial;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.SignCases;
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
        problem.facts().stream().flatMap(fact -> asRoot(fact, atom -> true).stream()).toList();
    for (Constraint original : problem.goals()) {
      Constraint goal = Elimination.reduce(proof, original, roots);
      Optional<Integer> root =
          roots.stream()
              .map(solved -> solved.pivot().variable(0))
              .filter(atom -> Polynomials.degreeIn(goal.value(), atom) == 1)
              .max(Integer::compare);
      if (root.isPresent() && goal.isInequality()) {
        Polynomial free = Polynomials.coefficientOf(goal.value(), root.get(), 0);
        Polynomial conjugate = goal.value().subtract(free).subtract(free);
        proof.fuel().spend(4L * conjugate.size() * conjugate.size());
        return SignCases.bySign(
            proof,
            conjugate.negate(),
            sign ->
                refuter.apply(
                    sign.isEquation()
                        ? problem.with(List.of(sign.negate())).solved(proof)
                        : PolynomialSystem.of(
                            List.of(Elimination.reduce(proof, goal.times(sign), roots)),
                            SignCases.with(problem.all(), sign))));
      }
    }
    return Optional.empty();
  }

  static Optional<Elimination.Solved> asRoot(Constraint fact, IntPredicate wanted) {
    return Polynomials.variables(fact.value()).stream()
        .filter(
            atom ->
                fact.isEquation() && wanted.test(atom) && Powers.isPureSquare(fact.value(), atom))
        .max(Integer::compare)
        .map(atom -> new Elimination.Solved(fact, Monomial.of(atom, 2)));
  }
}
