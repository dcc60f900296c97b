package org.hardplus.prover.proof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;

/** The operations on polynomials that only a search needs. */
public final class Polynomials {
  private Polynomials() {}

  public static Polynomial of(Monomial monomial) {
    return Polynomial.of(monomial, Rational.ONE);
  }

  public static Polynomial constant(long value) {
    return Polynomial.constant(Rational.of(value));
  }

  /** Adds by halves, so that each term takes part in only log(n) merges. */
  public static Polynomial sum(List<Polynomial> summands) {
    int count = summands.size();
    if (count <= 1) {
      return count == 0 ? Polynomial.ZERO : summands.get(0);
    }
    return sum(summands.subList(0, count / 2)).add(sum(summands.subList(count / 2, count)));
  }

  public static int exponentOf(Monomial monomial, int variable) {
    for (int i = 0; i < monomial.size(); i++) {
      if (monomial.variable(i) == variable) {
        return monomial.exponent(i);
      }
    }
    return 0;
  }

  public static Rational coefficientOf(Polynomial polynomial, Monomial monomial) {
    int low = 0;
    int high = polynomial.size();
    while (low < high) {
      int middle = (low + high) / 2;
      int order = polynomial.monomial(middle).compareTo(monomial);
      if (order == 0) {
        return polynomial.coefficient(middle);
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return Rational.ZERO;
  }

  public static List<Monomial> monomials(Polynomial polynomial) {
    List<Monomial> monomials = new ArrayList<>(polynomial.size());
    for (int i = 0; i < polynomial.size(); i++) {
      monomials.add(polynomial.monomial(i));
    }
    return monomials;
  }

  public static List<Integer> variables(Monomial monomial) {
    List<Integer> variables = new ArrayList<>(monomial.size());
    for (int i = 0; i < monomial.size(); i++) {
      variables.add(monomial.variable(i));
    }
    return variables;
  }

  public static SortedSet<Integer> variables(Polynomial polynomial) {
    SortedSet<Integer> variables = new TreeSet<>();
    for (int i = 0; i < polynomial.size(); i++) {
      variables.addAll(variables(polynomial.monomial(i)));
    }
    return variables;
  }

  public static SortedSet<Integer> variables(List<Constraint> constraints) {
    SortedSet<Integer> variables = new TreeSet<>();
    constraints.forEach(constraint -> variables.addAll(variables(constraint.value())));
    return variables;
  }

  /** The largest absolute value of a coefficient. */
  public static Rational largestCoefficient(Polynomial polynomial) {
    Rational largest = Rational.ZERO;
    for (int i = 0; i < polynomial.size(); i++) {
      largest = largest.max(polynomial.coefficient(i).abs());
    }
    return largest;
  }

  public static Monomial leastCommonMultiple(Monomial first, Monomial second) {
    Monomial multiple = first;
    for (int i = 0; i < second.size(); i++) {
      int variable = second.variable(i);
      int missing = Math.max(0, second.exponent(i) - exponentOf(first, variable));
      multiple = multiple.multiply(Monomial.of(variable, missing));
    }
    return multiple;
  }

  public static OptionalInt asVariable(Polynomial polynomial) {
    boolean plain =
        polynomial.size() == 1
            && polynomial.degree() == 1
            && polynomial.coefficient(0).equals(Rational.ONE);
    return plain ? OptionalInt.of(polynomial.monomial(0).variable(0)) : OptionalInt.empty();
  }

  public static int degreeIn(Polynomial polynomial, int variable) {
    int degree = 0;
    for (int i = 0; i < polynomial.size(); i++) {
      degree = Math.max(degree, exponentOf(polynomial.monomial(i), variable));
    }
    return degree;
  }

  /** What multiplies this power of the variable. */
  public static Polynomial coefficientOf(Polynomial polynomial, int variable, int exponent) {
    List<Polynomial> parts = new ArrayList<>();
    for (int i = 0; i < polynomial.size(); i++) {
      Monomial monomial = polynomial.monomial(i);
      if (exponentOf(monomial, variable) == exponent) {
        parts.add(
            Polynomial.of(
                quotient(monomial, Monomial.of(variable, exponent)), polynomial.coefficient(i)));
      }
    }
    return sum(parts);
  }

  public static Monomial leading(Polynomial polynomial) {
    return polynomial.monomial(polynomial.size() - 1);
  }

  /** The positive multiple whose leading coefficient is 1 or -1. */
  public static Polynomial direction(Polynomial polynomial) {
    return polynomial.isZero()
        ? polynomial
        : polynomial.scale(polynomial.coefficient(polynomial.size() - 1).abs().reciprocal());
  }

  /** The positive factor that makes the coefficients, but for the constant, coprime integers. */
  public static Rational integralScale(Polynomial polynomial) {
    BigInteger numerators = BigInteger.ZERO;
    BigInteger denominators = BigInteger.ONE;
    for (int i = 0; i < polynomial.size(); i++) {
      if (polynomial.monomial(i).degree() > 0) {
        BigInteger denominator = polynomial.coefficient(i).denominator();
        numerators = numerators.gcd(polynomial.coefficient(i).numerator());
        denominators = denominators.divide(denominators.gcd(denominator)).multiply(denominator);
      }
    }
    return numerators.signum() == 0 ? Rational.ONE : Rational.of(denominators, numerators);
  }

  public static boolean divides(Monomial divisor, Monomial monomial) {
    for (int i = 0; i < divisor.size(); i++) {
      if (exponentOf(monomial, divisor.variable(i)) < divisor.exponent(i)) {
        return false;
      }
    }
    return true;
  }

  public static Monomial quotient(Monomial monomial, Monomial divisor) {
    Monomial quotient = Monomial.ONE;
    for (int i = 0; i < monomial.size(); i++) {
      int variable = monomial.variable(i);
      quotient =
          quotient.multiply(
              Monomial.of(variable, monomial.exponent(i) - exponentOf(divisor, variable)));
    }
    return quotient;
  }

  /**
   * The q for which no term of dividend - q*divisor is a multiple of the pivot. The pivot is the
   * divisor's leading monomial, or a variable that occurs in no other of its terms.
   */
  public static Polynomial quotient(
      Polynomial dividend, Polynomial divisor, Monomial pivot, Fuel fuel) {
    Rational scale = coefficientOf(divisor, pivot).reciprocal();
    Polynomial quotient = Polynomial.ZERO;
    Polynomial rest = dividend;
    while (true) {
      List<Polynomial> parts = new ArrayList<>();
      for (int i = 0; i < rest.size(); i++) {
        if (divides(pivot, rest.monomial(i))) {
          parts.add(
              Polynomial.of(
                  quotient(rest.monomial(i), pivot), rest.coefficient(i).multiply(scale)));
        }
      }
      fuel.spend(1 + rest.size() / 2 + 3L * parts.size() * divisor.size());
      if (parts.isEmpty()) {
        return quotient;
      }
      Polynomial step = sum(parts);
      quotient = quotient.add(step);
      rest = rest.subtract(step.multiply(divisor));
    }
  }
}
