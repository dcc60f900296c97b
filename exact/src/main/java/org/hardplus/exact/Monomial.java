package org.hardplus.exact;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A product of powers of numbered variables. Monomials are ordered by degree, and then by their
 * exponents from the highest variable down. Multiplication keeps that order.
 */
public final class Monomial implements Comparable<Monomial> {
  public static final int MAX_DEGREE = 100_000;

  public static final Monomial ONE = new Monomial(new int[0], 0);

  // Variable, exponent, variable, exponent, ..., with variables ascending and exponents positive.
  private final int[] powers;
  private final int degree;
  private final int hash;

  private Monomial(int[] powers, int degree) {
    LimitException.check("the degree of a polynomial", degree, MAX_DEGREE);
    this.powers = powers;
    this.degree = degree;
    int mixed = 0;
    for (int entry : powers) {
      // The factor 31 of Arrays.hashCode makes monomials collide in droves.
      mixed = (mixed + entry + 1) * 0x9E3779B1;
    }
    this.hash = mixed;
  }

  public static Monomial of(int variable) {
    return of(variable, 1);
  }

  public static Monomial of(int variable, int exponent) {
    if (variable < 0 || exponent < 0) {
      throw new IllegalArgumentException(
          "variable " + variable + " and exponent " + exponent + " must not be negative");
    }
    return exponent == 0 ? ONE : new Monomial(new int[] {variable, exponent}, exponent);
  }

  public Monomial multiply(Monomial other) {
    if (degree == 0 || other.degree == 0) {
      return degree == 0 ? other : this;
    }
    int[] merged = new int[powers.length + other.powers.length];
    int length = 0;
    int i = 0;
    int j = 0;
    while (i < size() || j < other.size()) {
      boolean mine = j == other.size() || (i < size() && variable(i) <= other.variable(j));
      boolean theirs = i == size() || (j < other.size() && other.variable(j) <= variable(i));
      merged[length++] = mine ? variable(i) : other.variable(j);
      merged[length++] = (mine ? exponent(i++) : 0) + (theirs ? other.exponent(j++) : 0);
    }
    return new Monomial(Arrays.copyOf(merged, length), degree + other.degree);
  }

  public int degree() {
    return degree;
  }

  /** The number of different variables. */
  public int size() {
    return powers.length / 2;
  }

  /** The variable at a position from 0 to size() - 1, in ascending order. */
  public int variable(int position) {
    return powers[2 * position];
  }

  public int exponent(int position) {
    return powers[2 * position + 1];
  }

  @Override
  public int compareTo(Monomial other) {
    int order = Integer.compare(degree, other.degree);
    // With equal degrees and equal powers so far, both run out of variables together.
    for (int i = size() - 1, j = other.size() - 1; order == 0 && i >= 0; i--, j--) {
      order =
          variable(i) == other.variable(j)
              ? Integer.compare(exponent(i), other.exponent(j))
              : Integer.compare(variable(i), other.variable(j));
    }
    return order;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Monomial other && Arrays.equals(powers, other.powers);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
