package org.hardplus.report.narration;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** The left side of an equation minus its right side, as one fraction. It is only for display. */
final class Difference {
  private static final int MAX_SIZE = 60;
  private static final long FUEL = 300_000;

  private final Fuel fuel = new Fuel(Duration.ofDays(1));

  private final Atoms atoms = new Proof(List.of(), fuel).atoms();
  private final List<Polynomial> denominators = new ArrayList<>();
  private Polynomial numerator = Polynomial.ZERO;

  private Difference() {}

  /** Empty unless the result is short, free of sums, and not just the equation again. */
  static Optional<Term> of(Term equation) {
    Difference difference = new Difference();
    return difference
        .fuel
        .within(FUEL, () -> Optional.of(difference.simplified(equation)))
        .filter(term -> term.size() <= MAX_SIZE && !hasSum(term) && term.hasVariables())
        .filter(
            term ->
                !term.equals(equation.argument(0))
                    && !term.equals(Op.SUBTRACT.of(equation.argument(0), equation.body())));
  }

  private static boolean hasSum(Term term) {
    return Formulas.find(term, part -> part.head() instanceof Binder).isPresent();
  }

  private Term simplified(Term equation) {
    numerator =
        atoms.polynomial(
            Formulas.unfolded(
                Op.SUBTRACT.of(equation.argument(0), equation.argument(1)), definition -> true));
    for (OptionalInt atom = lastReciprocal(); atom.isPresent(); atom = lastReciprocal()) {
      clear(atom.getAsInt());
      cancel();
    }
    Map<Polynomial, Integer> powers = new LinkedHashMap<>();
    denominators.sort(Comparator.comparingInt(Polynomial::size));
    denominators.forEach(factor -> powers.merge(factor, 1, Integer::sum));
    Term top = written(numerator);
    return powers.entrySet().stream()
        .map(power -> raised(written(power.getKey()), power.getValue()))
        .reduce(Op.MULTIPLY::of)
        .map(bottom -> Op.DIVIDE.of(top, bottom))
        .orElse(top);
  }

  /** As a person would write it: the highest powers first, and with minus signs. */
  private Term written(Polynomial polynomial) {
    Term total = Terms.ZERO;
    for (int i = polynomial.size() - 1; i >= 0; i--) {
      Rational coefficient = polynomial.coefficient(i);
      if (total.equals(Terms.ZERO)) {
        total = product(coefficient, polynomial.monomial(i));
      } else {
        Op sign = coefficient.signum() < 0 ? Op.SUBTRACT : Op.ADD;
        total = sign.of(total, product(coefficient.abs(), polynomial.monomial(i)));
      }
    }
    return total;
  }

  private Term product(Rational coefficient, Monomial monomial) {
    List<Term> factors = new ArrayList<>();
    for (int i = 0; i < monomial.size(); i++) {
      factors.add(raised(atoms.term(monomial.variable(i)), monomial.exponent(i)));
    }
    if (factors.isEmpty() || !coefficient.abs().equals(Rational.ONE)) {
      factors.add(0, Terms.number(coefficient));
    } else if (coefficient.signum() < 0) {
      factors.set(0, Op.NEGATE.of(factors.get(0)));
    }
    return factors.stream().reduce(Op.MULTIPLY::of).orElseThrow();
  }

  private static Term raised(Term base, int exponent) {
    return exponent == 1 ? base : Op.POWER.of(base, Terms.number(exponent));
  }

  /** An atom's arguments hold only earlier atoms, so the last never comes back once cleared. */
  private OptionalInt lastReciprocal() {
    return Stream.concat(Stream.of(numerator), denominators.stream())
        .flatMap(polynomial -> Polynomials.variables(polynomial).stream())
        .filter(atom -> atoms.head(atom) == Op.DIVIDE)
        .mapToInt(Integer::intValue)
        .max();
  }

  private void clear(int reciprocal) {
    Polynomial inverted = atoms.arguments(reciprocal).get(0);
    int excess = Polynomials.degreeIn(numerator, reciprocal);
    numerator = cleared(numerator, reciprocal, inverted);
    for (int i = 0; i < denominators.size(); i++) {
      excess -= Polynomials.degreeIn(denominators.get(i), reciprocal);
      denominators.set(i, cleared(denominators.get(i), reciprocal, inverted));
    }
    numerator = numerator.multiply(inverted.pow(Math.max(0, -excess)));
    denominators.addAll(Collections.nCopies(Math.max(0, excess), inverted));
  }

  /** The polynomial in u = 1/p, times the least power of p that takes u away. */
  private Polynomial cleared(Polynomial polynomial, int reciprocal, Polynomial inverted) {
    Polynomial result = Polynomial.ZERO;
    for (int power = 0; power <= Polynomials.degreeIn(polynomial, reciprocal); power++) {
      fuel.spend(polynomial.size() + (long) result.size() * inverted.size());
      result =
          result.multiply(inverted).add(Polynomials.coefficientOf(polynomial, reciprocal, power));
    }
    return result;
  }

  private void cancel() {
    for (int i = denominators.size() - 1; i >= 0; i--) {
      if (!denominators.get(i).isZero()) {
        Optional<Polynomial> quotient = Powers.exactQuotient(numerator, denominators.get(i), fuel);
        if (quotient.isPresent()) {
          numerator = quotient.get();
          denominators.remove(i);
        }
      }
    }
  }
}
