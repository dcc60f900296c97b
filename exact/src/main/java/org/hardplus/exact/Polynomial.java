package org.hardplus.exact;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A polynomial with rational coefficients: its non-zero terms, in ascending order of monomial. */
public final class Polynomial {
  public static final int MAX_TERMS = 250_000;

  /** The most words in all terms: 1 each, plus 1 for a variable and 1 for 64 coefficient bits. */
  public static final int MAX_WORDS = 1 << 22;

  /** The most that the words of two factors may multiply to, if each has several terms. */
  public static final int MAX_PRODUCT_WORK = 1 << 27;

  public static final Polynomial ZERO = new Polynomial(new Monomial[0], new Rational[0]);
  public static final Polynomial ONE = constant(Rational.ONE);

  private static final int BYTES_OF_A_NEW_WORD = 32;

  private final Monomial[] monomials;
  private final Rational[] coefficients;
  private final long words;
  private int hash;

  private Polynomial(Monomial[] monomials, Rational[] coefficients) {
    this.monomials = monomials;
    this.coefficients = coefficients;
    long total = 0;
    for (int i = 0; i < monomials.length; i++) {
      total += words(monomials[i], coefficients[i]);
    }
    checkSize(monomials.length, total);
    this.words = total;
    Work.spend(10 + 4 * total);
    Work.allocate(64 + 8 * total);
  }

  private static int words(Monomial monomial, Rational coefficient) {
    return 1 + monomial.size() + coefficient.bitLength() / Long.SIZE;
  }

  private static void checkSize(int terms, long words) {
    LimitException.check("the number of terms of a polynomial", terms, MAX_TERMS);
    LimitException.check("the size in words of a polynomial", words, MAX_WORDS);
  }

  public static Polynomial constant(Rational value) {
    return of(Monomial.ONE, value);
  }

  public static Polynomial variable(int variable) {
    return of(Monomial.of(variable), Rational.ONE);
  }

  public static Polynomial of(Monomial monomial, Rational coefficient) {
    return coefficient.isZero()
        ? ZERO
        : new Polynomial(new Monomial[] {monomial}, new Rational[] {coefficient});
  }

  public Polynomial add(Polynomial other) {
    if (isZero() || other.isZero()) {
      return isZero() ? other : this;
    }
    Monomial[] merged = new Monomial[size() + other.size()];
    Rational[] sums = new Rational[merged.length];
    int length = 0;
    int i = 0;
    int j = 0;
    while (i < size() || j < other.size()) {
      int order =
          i == size() ? 1 : j == other.size() ? -1 : monomial(i).compareTo(other.monomial(j));
      merged[length] = order <= 0 ? monomial(i) : other.monomial(j);
      if (order == 0) {
        sums[length] = coefficient(i++).add(other.coefficient(j++));
      } else {
        sums[length] = order < 0 ? coefficient(i++) : other.coefficient(j++);
      }
      if (!sums[length].isZero()) {
        length++;
      }
    }
    return new Polynomial(Arrays.copyOf(merged, length), Arrays.copyOf(sums, length));
  }

  public Polynomial subtract(Polynomial other) {
    return add(other.negate());
  }

  public Polynomial negate() {
    Rational[] negated = new Rational[size()];
    Arrays.setAll(negated, i -> coefficient(i).negate());
    return new Polynomial(monomials, negated);
  }

  public Polynomial scale(Rational factor) {
    return factor.isZero() ? ZERO : multiplyByTerm(Monomial.ONE, factor);
  }

  /** Multiplication by one monomial keeps the terms apart and in order. */
  private Polynomial multiplyByTerm(Monomial monomial, Rational factor) {
    Monomial[] products = new Monomial[size()];
    Rational[] scaled = new Rational[size()];
    long total = 0;
    for (int i = 0; i < size(); i++) {
      products[i] = monomial(i).multiply(monomial);
      scaled[i] = coefficient(i).multiply(factor);
      total += words(products[i], scaled[i]);
      checkSize(i + 1, total);
    }
    Work.allocate(BYTES_OF_A_NEW_WORD * total);
    return new Polynomial(products, scaled);
  }

  public Polynomial multiply(Polynomial other) {
    if (size() < other.size()) {
      return other.multiply(this);
    }
    if (other.size() <= 1) {
      return other.isZero() ? ZERO : multiplyByTerm(other.monomial(0), other.coefficient(0));
    }
    LimitException.check(
        "the work of a product of polynomials", words * other.words, MAX_PRODUCT_WORK);
    Work.spend(10 * (size() * other.words + words * other.size()));
    Map<Monomial, Rational> terms = new HashMap<>();
    long total = 0;
    for (int i = 0; i < size(); i++) {
      for (int j = 0; j < other.size(); j++) {
        Monomial monomial = monomial(i).multiply(other.monomial(j));
        Rational product = coefficient(i).multiply(other.coefficient(j));
        Rational before = terms.get(monomial);
        Rational after = before == null ? product : before.add(product);
        terms.put(monomial, after);
        total += words(monomial, after) - (before == null ? 0 : words(monomial, before));
        checkSize(terms.size(), total);
      }
    }
    terms.values().removeIf(Rational::isZero);
    Monomial[] sorted = terms.keySet().toArray(new Monomial[0]);
    Arrays.sort(sorted);
    Rational[] values = new Rational[sorted.length];
    Arrays.setAll(values, i -> terms.get(sorted[i]));
    Work.allocate(BYTES_OF_A_NEW_WORD * total);
    return new Polynomial(sorted, values);
  }

  /** This to a power n >= 0. The power 0 of any polynomial is 1. */
  public Polynomial pow(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("the exponent " + n + " is negative");
    }
    if (isConstant()) {
      return constant(constantTerm().pow(n));
    }
    LimitException.check("the degree of a polynomial", (long) degree() * n, Monomial.MAX_DEGREE);
    if (n <= 1) {
      return n == 0 ? ONE : this;
    }
    Polynomial half = pow(n / 2);
    return half.multiply(n % 2 == 0 ? half : half.multiply(this));
  }

  public boolean isZero() {
    return size() == 0;
  }

  public boolean isConstant() {
    return degree() == 0;
  }

  public Rational constantTerm() {
    return !isZero() && monomial(0).degree() == 0 ? coefficient(0) : Rational.ZERO;
  }

  /** The number of terms. */
  public int size() {
    return monomials.length;
  }

  /** The monomial at a position from 0 to size() - 1. The leading one is last. */
  public Monomial monomial(int position) {
    return monomials[position];
  }

  public Rational coefficient(int position) {
    return coefficients[position];
  }

  /** The total degree, which is 0 for every constant, zero included. */
  public int degree() {
    return isZero() ? 0 : monomial(size() - 1).degree();
  }

  @Override
  public boolean equals(@Nullable Object object) {
    Work.spend(words);
    return object instanceof Polynomial other
        && Arrays.equals(monomials, other.monomials)
        && Arrays.equals(coefficients, other.coefficients);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = 31 * Arrays.hashCode(monomials) + Arrays.hashCode(coefficients);
    }
    return hash;
  }
}
