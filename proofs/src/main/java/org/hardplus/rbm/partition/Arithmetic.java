package org.hardplus.rbm.partition;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Floating-point arithmetic on positive numbers, which neither overflows nor underflows.
 *
 * <p>An approximation v of x has <em>drift</em> d if |log(v/x)| is at most d. A product has the sum
 * of the drifts of its factors, and a sum of positive numbers the greatest drift of its terms.
 * Rounding the result of an operation adds at most one <em>step</em>, which is 2^-bits.
 */
interface Arithmetic<T> {
  int bits();

  /** Adds at most a quarter of a step. */
  T of(BigFloat value);

  BigFloat exact(T value);

  T times(T left, T right);

  T plus(T left, T right);

  boolean isBelow(T left, T right);

  /** The same numbers, stored as suits the two operations on lists. */
  default List<T> row(List<T> values) {
    return List.copyOf(values);
  }

  /** The products left_j · right_j. */
  default List<T> products(List<T> left, List<T> right) {
    return IntStream.range(0, left.size()).mapToObj(j -> times(left.get(j), right.get(j))).toList();
  }

  /** The product over j of 1 + left_j · right_j, with three roundings for each j. */
  T productOfOnePlus(List<T> left, List<T> right);
}
