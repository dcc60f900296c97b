package org.hardplus.prover.algebra;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Treats a polynomial as one in a single atom, with polynomials for coefficients. */
public final class Powers {
  private Powers() {}

  /** The coefficients of the powers of the atom, from 0 to the degree. */
  public static List<Polynomial> of(Polynomial polynomial, int atom, int degree) {
    List<List<Polynomial>> parts = new ArrayList<>();
    for (int i = 0; i <= degree; i++) {
      parts.add(new ArrayList<>());
    }
    for (int i = 0; i < polynomial.size(); i++) {
      Monomial monomial = polynomial.monomial(i);
      int exponent = Polynomials.exponentOf(monomial, atom);
      Monomial rest = Polynomials.quotient(monomial, Monomial.of(atom, exponent));
      parts.get(exponent).add(Polynomial.of(rest, polynomial.coefficient(i)));
    }
    return new ArrayList<>(parts.stream().map(Polynomials::sum).toList());
  }

  public static List<Polynomial> of(Polynomial polynomial, int atom) {
    return of(polynomial, atom, Polynomials.degreeIn(polynomial, atom));
  }

  /** The highest power of each atom in any of the polynomials. */
  public static Map<Integer, Integer> degrees(List<Polynomial> polynomials) {
    Map<Integer, Integer> degrees = new TreeMap<>();
    for (Polynomial polynomial : polynomials) {
      for (int atom : Polynomials.variables(polynomial)) {
        degrees.merge(atom, Polynomials.degreeIn(polynomial, atom), Math::max);
      }
    }
    return degrees;
  }

  /** Whether the atom occurs only as its square times a number. */
  public static boolean isPureSquare(Polynomial polynomial, int atom) {
    List<Polynomial> powers = of(polynomial, atom);
    return powers.size() == 3 && powers.get(1).isZero() && powers.get(2).isConstant();
  }

  public static Polynomial substitute(
      Polynomial polynomial, int atom, Polynomial value, Fuel fuel) {
    int degree = Polynomials.degreeIn(polynomial, atom);
    if (degree == 0) {
      return polynomial;
    }
    List<Polynomial> coefficients = of(polynomial, atom, degree);
    Polynomial result = Polynomial.ZERO;
    for (int i = degree; i >= 0; i--) {
      result = add(multiply(result, value, fuel), coefficients.get(i), fuel);
    }
    return result;
  }

  /** The atom minus the multiple of the polynomial that cancels it: its zero, if that is linear. */
  public static Optional<Polynomial> root(Polynomial polynomial, int atom) {
    return Optional.of(Polynomials.coefficientOf(polynomial, Monomial.of(atom)))
        .filter(slope -> !slope.isZero())
        .map(slope -> Polynomial.variable(atom).subtract(polynomial.scale(slope.reciprocal())));
  }

  /** The value at a point that has all the atoms. */
  public static Rational evaluate(Polynomial polynomial, Map<Integer, Rational> point, Fuel fuel) {
    Polynomial rest = polynomial;
    for (int atom : Polynomials.variables(polynomial)) {
      Rational value = Objects.requireNonNull(point.get(atom));
      rest = substitute(rest, atom, Polynomial.constant(value), fuel);
    }
    return rest.constantTerm();
  }

  public static Polynomial add(Polynomial first, Polynomial second, Fuel fuel) {
    fuel.spend(1 + weight(first) + weight(second));
    return first.add(second);
  }

  public static Polynomial multiply(Polynomial first, Polynomial second, Fuel fuel) {
    fuel.spend(1 + weight(first) * second.size() + weight(second) * first.size());
    return first.multiply(second);
  }

  /** The greatest monomial that divides every term of a polynomial other than zero. */
  public static Monomial commonFactor(Polynomial polynomial) {
    Monomial common = Monomial.ONE;
    for (int atom : Polynomials.variables(polynomial.monomial(0))) {
      int exponent = Integer.MAX_VALUE;
      for (int i = 0; i < polynomial.size(); i++) {
        exponent = Math.min(exponent, Polynomials.exponentOf(polynomial.monomial(i), atom));
      }
      common = common.multiply(Monomial.of(atom, exponent));
    }
    return common;
  }

  /** The quotient if there is no remainder. It takes one term a step, so it fails early. */
  public static Optional<Polynomial> exactQuotient(
      Polynomial dividend, Polynomial divisor, Fuel fuel) {
    if (dividend.isZero()) {
      return Optional.of(dividend);
    }
    if (divisor.isZero() || !Polynomials.divides(divisor.monomial(0), dividend.monomial(0))) {
      return Optional.empty();
    }
    Monomial pivot = Polynomials.leading(divisor);
    Rational inverse = Polynomials.coefficientOf(divisor, pivot).reciprocal();
    if (divisor.isConstant()) {
      return Optional.of(multiply(dividend, Polynomial.constant(inverse), fuel));
    }
    List<Polynomial> terms = new ArrayList<>();
    for (Polynomial rest = dividend; !rest.isZero(); ) {
      Monomial top = Polynomials.leading(rest);
      if (!Polynomials.divides(pivot, top)) {
        return Optional.empty();
      }
      Rational factor = Polynomials.leadingCoefficient(rest).multiply(inverse);
      Polynomial term = Polynomial.of(Polynomials.quotient(top, pivot), factor);
      terms.add(term);
      fuel.spend(rest.size() / 4);
      rest = rest.add(multiply(divisor, term.negate(), fuel));
    }
    return Optional.of(Polynomials.sum(terms));
  }

  /** The fuel for one operation on each coefficient, where long numbers cost more. */
  public static long weight(Polynomial polynomial) {
    long weight = 0;
    for (int i = 0; i < polynomial.size(); i++) {
      long words = polynomial.coefficient(i).bitLength() / Integer.SIZE;
      weight += 1 + words + words * words / 64;
    }
    return weight;
  }
}
