package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.FourierMotzkin;
import org.hardplus.prover.algebra.FourierMotzkin.Bound;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * Removes an atom in which an equation is linear, or else every constraint (Fourier-Motzkin).
 * Coefficients that are polynomials are taken case by case.
 *
 * @param pivots the one equation, or all the inequalities with the atom
 */
record LinearAtom(int atom, List<Constraint> system, List<Constraint> pivots) {
  static Optional<LinearAtom> of(int atom, List<Constraint> system) {
    List<Constraint> own =
        system.stream()
            .filter(each -> each.sign() != Sign.NONZERO)
            .filter(each -> Polynomials.degreeIn(each.value(), atom) > 0)
            .toList();
    List<Constraint> linear =
        own.stream().filter(each -> Polynomials.degreeIn(each.value(), atom) == 1).toList();
    return linear.stream()
        .filter(Constraint::isEquation)
        .min(Comparator.comparingInt(each -> slope(each, atom).degree()))
        .map(List::of)
        .or(() -> linear.size() == own.size() ? Optional.of(own) : Optional.empty())
        .map(pivots -> new LinearAtom(atom, system, pivots));
  }

  private static Polynomial slope(Constraint constraint, int atom) {
    return Polynomials.coefficientOf(constraint.value(), atom, 1);
  }

  boolean isSolved() {
    return pivots.size() == 1 && pivots.get(0).isEquation();
  }

  /** The coefficients whose signs need cases. */
  long splits() {
    return pivots.stream().filter(pivot -> !slope(pivot, atom).isConstant()).count();
  }

  /** About how many more constraints there will be. */
  long growth() {
    long rising =
        pivots.stream().filter(each -> slope(each, atom).constantTerm().signum() > 0).count();
    return rising * (pivots.size() - rising) - pivots.size();
  }

  /** The highest power of the atom, which a solution will be raised to. */
  int degree() {
    return system.stream()
        .mapToInt(each -> Polynomials.degreeIn(each.value(), atom))
        .max()
        .orElse(0);
  }

  /** Refutes the system through systems without the atom. */
  Optional<Constraint> refute(Systems systems) {
    List<Constraint> others = new ArrayList<>(system);
    others.removeAll(pivots);
    return sort(systems, List.of(), 0, others);
  }

  private Optional<Constraint> sort(
      Systems systems, List<Bound> bounds, int next, List<Constraint> others) {
    if (next == pivots.size()) {
      return systems.refute(
          isSolved() && !bounds.isEmpty()
              ? others.stream()
                  .map(each -> substitute(each, bounds.get(0), systems.proof().fuel()))
                  .toList()
              : combine(bounds, others));
    }
    Constraint pivot = pivots.get(next);
    Polynomial slope = slope(pivot, atom);
    SignCases.Refuter inCase =
        sign -> {
          List<Constraint> known = SignCases.with(others, sign);
          if (sign.isEquation()) {
            Constraint level = pivot.plus(sign.times(Polynomial.variable(atom).negate()));
            return sort(systems, bounds, next + 1, SignCases.with(known, level));
          }
          Bound bound = new Bound(pivot, sign, sign.value().equals(slope));
          return sort(systems, SignCases.with(bounds, bound), next + 1, known);
        };
    if (slope.isConstant()) {
      Rational size = slope.constantTerm().abs();
      return inCase.apply(Constraint.plain(Polynomial.constant(size)));
    }
    return SignCases.bySign(
        systems.proof(),
        slope,
        sign -> systems.glance(SignCases.with(others, sign)).or(() -> inCase.apply(sign)));
  }

  private List<Constraint> combine(List<Bound> bounds, List<Constraint> others) {
    List<Constraint> result = new ArrayList<>(others);
    result.removeIf(each -> !isSolved() && Polynomials.degreeIn(each.value(), atom) > 0);
    result.addAll(FourierMotzkin.combine(bounds));
    return result;
  }

  private Constraint substitute(Constraint constraint, Bound equation, Fuel fuel) {
    Constraint positive = equation.slope();
    Rational scale =
        positive.value().isConstant() ? positive.value().constantTerm().reciprocal() : Rational.ONE;
    Rational signed = equation.rising() ? scale.negate() : scale;
    Constraint rest = constraint;
    for (int degree = Polynomials.degreeIn(rest.value(), atom);
        degree > 0;
        degree = Polynomials.degreeIn(rest.value(), atom)) {
      Polynomial factor =
          Polynomials.coefficientOf(rest.value(), atom, degree)
              .multiply(Polynomial.variable(atom).pow(degree - 1))
              .scale(signed);
      fuel.spend(
          (Powers.weight(rest.value()) + Powers.weight(factor))
              * equation.constraint().value().size());
      rest = positive.value().isConstant() ? rest : rest.times(positive);
      rest = rest.plus(equation.constraint().times(factor));
    }
    return rest;
  }
}
