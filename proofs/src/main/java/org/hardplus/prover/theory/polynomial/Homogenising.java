package org.hardplus.prover.theory.polynomial;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Takes an equation such as a*b*c = 1 or a^2 + b^2 = 2 into a goal, so that the goal holds without
 * it.
 */
record Homogenising(Proof proof, List<Constraint> facts) {
  static SortedMap<Integer, Polynomial> byDegree(Polynomial value) {
    SortedMap<Integer, Polynomial> parts = new TreeMap<>();
    Polynomials.monomials(value).stream()
        .map(Monomial::degree)
        .distinct()
        .forEach(
            degree ->
                parts.put(
                    degree, Polynomials.part(value, monomial -> monomial.degree() == degree)));
    return parts;
  }

  /** The denied goal in its best form, which is itself if no equation serves. */
  Constraint of(Constraint denial) {
    Set<Integer> atoms = Polynomials.variables(denial.value());
    return facts.stream()
        .filter(fact -> fact.isEquation() && atoms.containsAll(Polynomials.variables(fact.value())))
        .flatMap(
            equation ->
                toOneDegree(denial, equation).or(() -> withoutAnAtom(denial, equation)).stream())
        .findFirst()
        .orElse(denial);
  }

  /**
   * From high = low, the lowest part of the goal is multiplied by the one, and the rest by the
   * other.
   */
  private Optional<Constraint> toOneDegree(Constraint denial, Constraint equation) {
    SortedMap<Integer, Polynomial> sides = byDegree(equation.value());
    int step = sides.lastKey() - sides.firstKey();
    int top = denial.value().degree();
    if (sides.size() != 2
        || byDegree(denial.value()).keySet().stream()
            .anyMatch(degree -> (top - degree) % step != 0)) {
      return Optional.empty();
    }
    Polynomial low =
        Polynomials.part(equation.value(), monomial -> monomial.degree() == sides.firstKey());
    return positiveMultiple(low)
        .map(
            factor -> {
              Constraint raising = factor.value().equals(low) ? equation.negate() : equation;
              Constraint raised = denial;
              for (SortedMap<Integer, Polynomial> parts = byDegree(raised.value());
                  parts.size() > 1;
                  parts = byDegree(raised.value())) {
                proof.fuel().spend(4L * raised.value().size() * equation.value().size());
                raised = raised.times(factor).plus(raising.times(parts.values().iterator().next()));
              }
              return raised;
            });
  }

  /** From m*x = r with a monomial m, which leaves the other atoms free. */
  private Optional<Constraint> withoutAnAtom(Constraint denial, Constraint equation) {
    int atom = Polynomials.variables(equation.value()).last();
    Polynomial coefficient = Polynomials.coefficientOf(equation.value(), atom, 1);
    if (equation.value().size() != 2 || Polynomials.degreeIn(equation.value(), atom) != 1) {
      return Optional.empty();
    }
    return positiveMultiple(coefficient)
        .map(
            factor -> {
              Constraint removing =
                  factor.value().equals(coefficient) ? equation.negate() : equation;
              Constraint rest = denial;
              while (Polynomials.degreeIn(rest.value(), atom) > 0) {
                proof.fuel().spend(8L * rest.value().size());
                rest =
                    rest.times(factor)
                        .plus(
                            removing.times(Polynomials.cofactor(rest.value(), Monomial.of(atom))));
              }
              return Denominators.cancel(
                  proof, rest, facts.stream().filter(fact -> fact.value().size() == 1).toList());
            });
  }

  /** That the value or its negation is positive. */
  private Optional<Constraint> positiveMultiple(Polynomial value) {
    Polynomial upright = value.coefficient(0).signum() > 0 ? value : value.negate();
    return upright.isConstant()
        ? Optional.of(Constraint.plain(upright))
        : Constraint.byContradiction(
            proof, upright, Sign.POSITIVE, denial -> BoundExpansion.refute(proof, denial, facts));
  }
}
