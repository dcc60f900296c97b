package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * The value of one variable at a point.
 *
 * @param number the value if it is exact, and otherwise very close to it
 * @param term the value itself, if it can be written with radicals
 */
record Coordinate(Rational number, boolean exact, Optional<Term> term) {
  static Coordinate of(Rational number) {
    return new Coordinate(number, true, Optional.of(Terms.number(number)));
  }

  /** The root of a polynomial in the variable that is near a number, given the other variables. */
  static Coordinate solving(
      Polynomial equation, int variable, Rational near, Map<Integer, Coordinate> point, Fuel fuel) {
    List<Polynomial> powers = Powers.of(equation, variable);
    Rational scale = powers.get(powers.size() - 1).coefficient(0).reciprocal().negate();
    List<Coordinate> coefficients = new ArrayList<>();
    for (Polynomial coefficient : powers) {
      coefficients.add(evaluate(coefficient.scale(scale), point, fuel));
    }
    while (coefficients.size() > 1 && coefficients.get(coefficients.size() - 1).isZero()) {
      coefficients.remove(coefficients.size() - 1);
    }
    int degree = coefficients.size() - 1;
    Coordinate lead = coefficients.get(degree);
    if (degree == 0 || lead.number.isZero()) {
      return new Coordinate(near, false, Optional.empty());
    }
    Coordinate constant = coefficients.get(0).over(lead.times(of(Rational.MINUS_ONE)));
    Optional<Term> term = Optional.empty();
    if (coefficients.subList(1, degree).stream().allMatch(Coordinate::isZero)) {
      term = constant.radical(degree, near.signum() < 0);
    } else if (degree == 2) {
      Coordinate centre = coefficients.get(1).over(lead.times(of(Rational.of(-2))));
      Op side = near.compareTo(centre.number) < 0 ? Op.SUBTRACT : Op.ADD;
      term = both(side, centre.term, centre.times(centre).plus(constant).radical(2, false));
    }
    return new Coordinate(near, false, term);
  }

  private static Coordinate evaluate(
      Polynomial polynomial, Map<Integer, Coordinate> point, Fuel fuel) {
    for (int variable : Polynomials.variables(polynomial)) {
      Coordinate value = Objects.requireNonNull(point.get(variable));
      if (value.exact) {
        Polynomial number = Polynomial.constant(value.number);
        return evaluate(Powers.substitute(polynomial, variable, number, fuel), point, fuel);
      }
    }
    Coordinate sum = of(Rational.ZERO);
    for (int i = 0; i < polynomial.size(); i++) {
      Coordinate product = of(polynomial.coefficient(i));
      for (int variable : Polynomials.variables(polynomial.monomial(i))) {
        for (int j = Polynomials.exponentOf(polynomial.monomial(i), variable); j > 0; j--) {
          fuel.spend(10 + product.number.bitLength() / 8);
          product = product.times(Objects.requireNonNull(point.get(variable)));
        }
      }
      sum = sum.isZero() ? product : sum.plus(product);
    }
    return sum;
  }

  private boolean isZero() {
    return exact && number.isZero();
  }

  private Optional<Term> radical(int degree, boolean negative) {
    if (degree == 1) {
      return term;
    }
    Coordinate base = negative && degree % 2 == 1 ? times(of(Rational.MINUS_ONE)) : this;
    Term exponent = Terms.number(Rational.of(1, degree));
    return base.term
        .map(value -> degree == 2 ? Op.SQRT.of(value) : Op.POWER.of(value, exponent))
        .map(root -> negative ? Op.NEGATE.of(root) : root);
  }

  private Coordinate plus(Coordinate other) {
    return combined(Op.ADD, other, number.add(other.number));
  }

  private Coordinate times(Coordinate other) {
    return equals(of(Rational.ONE))
        ? other
        : combined(Op.MULTIPLY, other, number.multiply(other.number));
  }

  private Coordinate over(Coordinate other) {
    return other.equals(of(Rational.ONE))
        ? this
        : combined(Op.DIVIDE, other, number.divide(other.number));
  }

  private Coordinate combined(Op op, Coordinate other, Rational result) {
    return exact && other.exact
        ? of(result)
        : new Coordinate(result, false, both(op, term, other.term));
  }

  private static Optional<Term> both(Op op, Optional<Term> left, Optional<Term> right) {
    return left.flatMap(first -> right.map(second -> op.of(first, second)));
  }
}
