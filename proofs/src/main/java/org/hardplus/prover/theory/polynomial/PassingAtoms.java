package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.FourierMotzkin;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * Removes atoms that only pass on bounds, as abs(x) does in abs(x) &le; 1, by Fourier-Motzkin
 * elimination where that makes no more constraints than it removes.
 */
final class PassingAtoms {
  private PassingAtoms() {}

  static PolynomialSystem of(PolynomialSystem problem, Fuel fuel) {
    Set<Integer> atoms = Polynomials.variables(problem.facts());
    atoms.removeAll(Polynomials.variables(problem.goals()));
    List<Constraint> facts = problem.facts();
    for (int atom : atoms) {
      facts = without(atom, facts, fuel);
    }
    return PolynomialSystem.of(problem.goals(), facts);
  }

  private static List<Constraint> without(int atom, List<Constraint> facts, Fuel fuel) {
    List<FourierMotzkin.Bound> bounds = new ArrayList<>();
    List<Constraint> rest = new ArrayList<>();
    for (Constraint fact : facts) {
      Polynomial value = fact.value();
      fuel.spend(1 + value.size() / 2);
      int degree = Polynomials.degreeIn(value, atom);
      if (degree == 0) {
        rest.add(fact);
      } else if (Span.isBound(fact, atom)) {
        bounds.add(
            new FourierMotzkin.Bound(
                Span.unit(fact, atom), Constraint.plain(Polynomial.ONE), Span.isLower(fact, atom)));
      } else {
        return facts;
      }
    }
    long lower = bounds.stream().filter(FourierMotzkin.Bound::rising).count();
    if (lower * (bounds.size() - lower) > bounds.size()) {
      return facts;
    }
    rest.addAll(FourierMotzkin.combine(bounds));
    return rest;
  }
}
