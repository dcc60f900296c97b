package org.hardplus.nonlinear;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Fuel;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;

/**
 * Removes atoms that only pass on bounds, as abs(x) does in abs(x) &le; 1, by Fourier-Motzkin
 * elimination where that makes no more constraints than it removes.
 */
final class Projection {
  private Projection() {}

  static Problem of(Problem problem, Fuel fuel) {
    Set<Integer> atoms = Polynomials.variables(problem.facts());
    atoms.removeAll(Polynomials.variables(problem.goals()));
    List<Constraint> facts = problem.facts();
    for (int atom : atoms) {
      facts = without(atom, facts, fuel);
    }
    return Problem.of(problem.goals(), facts);
  }

  private static List<Constraint> without(int atom, List<Constraint> facts, Fuel fuel) {
    List<Constraint> lower = new ArrayList<>();
    List<Constraint> upper = new ArrayList<>();
    List<Constraint> rest = new ArrayList<>();
    for (Constraint fact : facts) {
      Polynomial value = fact.value();
      fuel.spend(1 + value.size() / 2);
      int degree = Polynomials.degreeIn(value, atom);
      if (degree == 0) {
        rest.add(fact);
      } else if (degree == 1
          && fact.isInequality()
          && Polynomials.coefficientOf(value, atom, 1).isConstant()) {
        Rational slope = Polynomials.coefficientOf(value, Monomial.of(atom));
        (slope.signum() > 0 ? lower : upper).add(fact.scale(slope.abs().reciprocal()));
      } else {
        return facts;
      }
    }
    if (lower.size() * upper.size() > lower.size() + upper.size()) {
      return facts;
    }
    lower.forEach(below -> upper.forEach(above -> rest.add(below.plus(above))));
    return rest;
  }
}
