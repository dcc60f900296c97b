package org.hardplus.prover.proof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;

/** The operations on polynomials that only a search needs. */
public final class Polynomials {
  private static final int MAX_ROOT_TERMS = 8;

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
    return IntStream.range(0, polynomial.size()).mapToObj(polynomial::monomial).toList();
  }

  public static List<Rational> coefficients(Polynomial polynomial) {
    return IntStream.range(0, polynomial.size()).mapToObj(polynomial::coefficient).toList();
  }

  public static Polynomial term(Polynomial polynomial, int position) {
    return Polynomial.of(polynomial.monomial(position), polynomial.coefficient(position));
  }

  public static Polynomial withoutConstant(Polynomial polynomial) {
    return polynomial.subtract(Polynomial.constant(polynomial.constantTerm()));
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
    Polynomial terms = part(polynomial, monomial -> exponentOf(monomial, variable) == exponent);
    return exponent == 0 ? terms : cofactor(terms, Monomial.of(variable, exponent));
  }

  /** The terms whose monomials pass the test. */
  public static Polynomial part(Polynomial polynomial, Predicate<Monomial> test) {
    return sum(
        IntStream.range(0, polynomial.size())
            .filter(i -> test.test(polynomial.monomial(i)))
            .mapToObj(i -> term(polynomial, i))
            .toList());
  }

  /** The terms with positive coefficients. */
  public static Polynomial positivePart(Polynomial polynomial) {
    return part(polynomial, monomial -> coefficientOf(polynomial, monomial).signum() > 0);
  }

  /** The terms that have none of these variables. */
  public static Polynomial freeOf(Polynomial polynomial, IntPredicate chosen) {
    return part(polynomial, monomial -> variables(monomial).stream().noneMatch(chosen::test));
  }

  /** The terms that the divisor goes into, divided by it. */
  public static Polynomial cofactor(Polynomial polynomial, Monomial divisor) {
    List<Polynomial> parts = new ArrayList<>();
    for (int i = 0; i < polynomial.size(); i++) {
      if (divides(divisor, polynomial.monomial(i))) {
        parts.add(
            Polynomial.of(quotient(polynomial.monomial(i), divisor), polynomial.coefficient(i)));
      }
    }
    return sum(parts);
  }

  /** The coefficient of each product of the chosen variables. */
  public static Map<Monomial, Polynomial> collect(Polynomial polynomial, IntPredicate chosen) {
    Map<Monomial, Polynomial> groups = new TreeMap<>();
    for (int i = 0; i < polynomial.size(); i++) {
      Monomial monomial = polynomial.monomial(i);
      Monomial key =
          variables(monomial).stream()
              .filter(chosen::test)
              .map(variable -> Monomial.of(variable, exponentOf(monomial, variable)))
              .reduce(Monomial.ONE, Monomial::multiply);
      groups.merge(
          key, Polynomial.of(quotient(monomial, key), polynomial.coefficient(i)), Polynomial::add);
    }
    return groups;
  }

  public static Monomial leading(Polynomial polynomial) {
    return polynomial.monomial(polynomial.size() - 1);
  }

  public static Rational leadingCoefficient(Polynomial polynomial) {
    return polynomial.coefficient(polynomial.size() - 1);
  }

  /** The positive multiple whose leading coefficient is 1 or -1. */
  public static Polynomial direction(Polynomial polynomial) {
    return polynomial.isZero()
        ? polynomial
        : polynomial.scale(leadingCoefficient(polynomial).abs().reciprocal());
  }

  public static Polynomial monic(Polynomial polynomial) {
    return polynomial.scale(leadingCoefficient(polynomial).reciprocal());
  }

  /** The positive factor that makes the coefficients, but for the constant, coprime integers. */
  public static Rational integralScale(Polynomial polynomial) {
    return polynomial.isConstant()
        ? Rational.ONE
        : content(withoutConstant(polynomial)).reciprocal();
  }

  /** The greatest number of which every coefficient is a whole multiple. */
  public static Rational content(Polynomial polynomial) {
    return content(coefficients(polynomial));
  }

  public static Rational content(List<Rational> numbers) {
    return Rational.of(
        numbers.stream().map(Rational::numerator).reduce(BigInteger.ZERO, BigInteger::gcd),
        numbers.stream().map(Rational::denominator).reduce(BigInteger.ONE, Polynomials::lcm));
  }

  public static BigInteger lcm(BigInteger a, BigInteger b) {
    return a.divide(a.gcd(b)).multiply(b);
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
      Polynomial step = cofactor(rest, pivot).scale(scale);
      fuel.spend(1 + rest.size() / 2 + 3L * step.size() * divisor.size());
      if (step.isZero()) {
        return quotient;
      }
      quotient = quotient.add(step);
      rest = rest.subtract(step.multiply(divisor));
    }
  }

  /** The square root of a monic polynomial, found term by term as in long division. */
  public static Optional<Polynomial> squareRoot(Polynomial f) {
    Monomial first = Monomial.ONE;
    Monomial leading = leading(f);
    for (int i = 0; i < leading.size(); i++) {
      first = first.multiply(Monomial.of(leading.variable(i), leading.exponent(i) / 2));
    }
    Polynomial root = of(first);
    for (int i = 0; i < MAX_ROOT_TERMS; i++) {
      Polynomial rest = f.subtract(root.pow(2));
      if (rest.isZero() || !divides(first, leading(rest))) {
        return Optional.of(root).filter(unused -> rest.isZero());
      }
      Monomial next = quotient(leading(rest), first);
      root = root.add(Polynomial.of(next, leadingCoefficient(rest).shiftLeft(-1)));
    }
    return Optional.empty();
  }
}
