package org.hardplus.prover.theory.signs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.jspecify.annotations.Nullable;

/** A polynomial in one variable up to a positive factor: coprime integers, the constant first. */
final class DensePolynomial {
  static final DensePolynomial ONE = new DensePolynomial(BigInteger.ONE);
  static final DensePolynomial VARIABLE = new DensePolynomial(BigInteger.ZERO, BigInteger.ONE);

  private static final long PRIME = Integer.MAX_VALUE;

  private final BigInteger[] coefficients;

  private DensePolynomial(BigInteger... multiple) {
    int length = multiple.length;
    while (length > 0 && multiple[length - 1].signum() == 0) {
      length--;
    }
    BigInteger content = BigInteger.ZERO;
    for (int i = length - 1; i >= 0 && !content.equals(BigInteger.ONE); i--) {
      content = content.gcd(multiple[i]);
    }
    coefficients = new BigInteger[length];
    for (int i = 0; i < length; i++) {
      coefficients[i] = multiple[i].divide(content);
    }
  }

  static DensePolynomial of(Polynomial univariate) {
    BigInteger common = Polynomials.content(univariate).denominator();
    BigInteger[] scaled = new BigInteger[univariate.degree() + 1];
    Arrays.fill(scaled, BigInteger.ZERO);
    for (int i = 0; i < univariate.size(); i++) {
      scaled[univariate.monomial(i).degree()] = times(univariate.coefficient(i), common);
    }
    return new DensePolynomial(scaled);
  }

  private static BigInteger times(Rational value, BigInteger multipleOfDenominator) {
    return value.numerator().multiply(multipleOfDenominator.divide(value.denominator()));
  }

  Polynomial in(int atom) {
    List<Polynomial> terms = new ArrayList<>();
    for (int i = 0; i <= degree(); i++) {
      terms.add(Polynomial.of(Monomial.of(atom, i), Rational.of(coefficients[i])));
    }
    return Polynomials.sum(terms);
  }

  /** It is -1 for the zero polynomial. */
  int degree() {
    return coefficients.length - 1;
  }

  BigInteger coefficient(int exponent) {
    return coefficients[exponent];
  }

  BigInteger leading() {
    return coefficients[degree()];
  }

  /** The fuel for one pass over the coefficients with a number of so many bits. */
  private long pass(int bits) {
    int largest = 0;
    for (BigInteger coefficient : coefficients) {
      largest = Math.max(largest, coefficient.bitLength());
    }
    return 1
        + coefficients.length * (1 + (largest + (long) bits * degree()) * (64 + bits) / 65_536);
  }

  int signAt(Rational point, Fuel fuel) {
    fuel.spend(2 * pass(point.bitLength()));
    BigInteger top = point.numerator();
    BigInteger bottom = point.denominator();
    BigInteger value = BigInteger.ZERO;
    BigInteger scale = BigInteger.ONE;
    for (int i = degree(); i >= 0; i--) {
      value = value.multiply(top).add(coefficients[i].multiply(scale));
      scale = scale.multiply(bottom);
    }
    return value.signum();
  }

  /**
   * The signs of the c(i) for which this is the sum of c(i)*(x - low)^i*(high - x)^(n - i). With
   * one end only, i counts the powers of the distance from that end.
   */
  int[] signsBetween(@Nullable Rational low, @Nullable Rational high, Fuel fuel) {
    Rational start = low != null ? low : high != null ? high : Rational.ZERO;
    Rational step =
        high == null ? Rational.ONE : low == null ? Rational.MINUS_ONE : high.subtract(low);
    fuel.spend(pass(Math.max(start.bitLength(), step.bitLength())) * (3 + degree()));
    BigInteger common = Polynomials.lcm(start.denominator(), step.denominator());
    BigInteger[] values = coefficients.clone();
    List<BigInteger> view = Arrays.asList(values);
    Collections.reverse(view);
    stretch(values, common);
    Collections.reverse(view);
    shift(values, times(start, common));
    stretch(values, times(step, common));
    if (low != null && high != null) {
      Collections.reverse(view);
      shift(values, BigInteger.ONE);
      Collections.reverse(view);
    }
    return view.stream().mapToInt(BigInteger::signum).toArray();
  }

  private static void stretch(BigInteger[] values, BigInteger factor) {
    BigInteger power = BigInteger.ONE;
    for (int i = 1; i < values.length; i++) {
      power = power.multiply(factor);
      values[i] = values[i].multiply(power);
    }
  }

  private static void shift(BigInteger[] values, BigInteger offset) {
    for (int i = 0; i < values.length && offset.signum() != 0; i++) {
      for (int j = values.length - 2; j >= i; j--) {
        values[j] = values[j].add(values[j + 1].multiply(offset));
      }
    }
  }

  DensePolynomial derivative() {
    BigInteger[] slopes = new BigInteger[degree()];
    Arrays.setAll(slopes, i -> coefficients[i + 1].multiply(BigInteger.valueOf(i + 1L)));
    return new DensePolynomial(slopes);
  }

  /** The greatest common divisor of two polynomials that are not zero, with either sign. */
  DensePolynomial gcd(DensePolynomial other, Fuel fuel) {
    fuel.spend(5 + degree() + other.degree() + (long) degree() * other.degree() / 8);
    if (isCoprimeModuloPrime(other)) {
      return ONE;
    }
    DensePolynomial first = this;
    DensePolynomial second = other;
    while (second.degree() >= 0) {
      DensePolynomial rest = first.remainder(second, fuel);
      first = second;
      second = rest;
    }
    return first;
  }

  /** Nearly all pairs are coprime, and this shows it without the growth of exact remainders. */
  private boolean isCoprimeModuloPrime(DensePolynomial other) {
    long[] first = residues();
    long[] second = other.residues();
    if (first[degree()] == 0 || second[other.degree()] == 0) {
      return false;
    }
    while (second.length > 1) {
      int length = first.length;
      long pivot = second[second.length - 1];
      while (length >= second.length || (length > 0 && first[length - 1] == 0)) {
        long top = first[--length];
        int offset = length + 1 - second.length;
        for (int i = 0; i < length && top != 0; i++) {
          long removed = i < offset ? 0 : top * second[i - offset];
          first[i] = Math.floorMod(first[i] * pivot - removed, PRIME);
        }
      }
      long[] rest = Arrays.copyOf(first, length);
      first = second;
      second = rest;
    }
    return second.length == 1;
  }

  private long[] residues() {
    BigInteger prime = BigInteger.valueOf(PRIME);
    return Arrays.stream(coefficients).mapToLong(value -> value.mod(prime).longValue()).toArray();
  }

  private DensePolynomial remainder(DensePolynomial divisor, Fuel fuel) {
    BigInteger[] rest = coefficients.clone();
    for (int top = degree(); top >= divisor.degree(); top--) {
      fuel.spend(4 * pass(divisor.leading().bitLength()));
      int offset = top - divisor.degree();
      for (int i = 0; i < top; i++) {
        rest[i] = rest[i].multiply(divisor.leading());
        if (i >= offset) {
          rest[i] = rest[i].subtract(rest[top].multiply(divisor.coefficients[i - offset]));
        }
      }
      rest[top] = BigInteger.ZERO;
    }
    return new DensePolynomial(rest);
  }

  /** The quotient by a divisor that leaves no remainder. */
  DensePolynomial divide(DensePolynomial divisor, Fuel fuel) {
    fuel.spend(pass(0) * (1 + divisor.degree()));
    BigInteger[] rest = coefficients.clone();
    BigInteger[] quotient = new BigInteger[degree() - divisor.degree() + 1];
    for (int i = quotient.length - 1; i >= 0; i--) {
      quotient[i] = rest[i + divisor.degree()].divide(divisor.leading());
      for (int j = 0; j < divisor.degree(); j++) {
        rest[i + j] = rest[i + j].subtract(quotient[i].multiply(divisor.coefficients[j]));
      }
    }
    return new DensePolynomial(quotient);
  }

  /**
   * Square-free and pairwise coprime polynomials of which each given one is a product of powers.
   */
  static List<DensePolynomial> coprimeBasis(List<DensePolynomial> polynomials, Fuel fuel) {
    List<DensePolynomial> basis = new ArrayList<>();
    for (DensePolynomial polynomial : polynomials) {
      DensePolynomial rest = polynomial;
      while (rest.degree() > 0 && rest.coefficients[0].signum() == 0) {
        include(basis, VARIABLE, fuel);
        rest = rest.divide(VARIABLE, fuel);
      }
      while (rest.degree() > 0) {
        DensePolynomial repeated = rest.gcd(rest.derivative(), fuel);
        include(basis, rest.divide(repeated, fuel), fuel);
        rest = repeated;
      }
    }
    return basis;
  }

  private static void include(List<DensePolynomial> basis, DensePolynomial squareFree, Fuel fuel) {
    DensePolynomial rest = squareFree;
    for (int i = basis.size() - 1; i >= 0 && rest.degree() > 0; i--) {
      DensePolynomial member = basis.get(i);
      DensePolynomial shared = member.gcd(rest, fuel);
      if (shared.degree() > 0) {
        rest = rest.divide(shared, fuel);
        if (shared.degree() < member.degree()) {
          basis.set(i, member.divide(shared, fuel));
          basis.add(shared);
        }
      }
    }
    if (rest.degree() > 0) {
      basis.add(rest);
    }
  }
}
