package org.hardplus.rbm.constants;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/** A symmetric function of n bits: t_k is its value where k bits are 1, for k from 0 to n. */
public record Targets(List<Rational> values) {
  public static final int MAX_INPUTS = 100_000;

  public Targets {
    checkInputs(values.size() - 1);
    values = List.copyOf(values);
  }

  /** 1 where the number of ones is odd, else 0. */
  public static Targets parity(long n) {
    return indicator(n, k -> k % 2 == 1);
  }

  /** 1 where more than half of the bits are ones, else 0. */
  public static Targets majority(long n) {
    return indicator(n, k -> 2L * k > n);
  }

  private static Targets indicator(long n, IntPredicate isOne) {
    checkInputs(n);
    return new Targets(
        IntStream.rangeClosed(0, (int) n)
            .mapToObj(k -> isOne.test(k) ? Rational.ONE : Rational.ZERO)
            .toList());
  }

  private static void checkInputs(long n) {
    LimitException.check("the number of inputs n", n, MAX_INPUTS);
    if (n < 1) {
      throw new IllegalArgumentException(
          "the number of inputs n is " + n + ", and must be 1 or more: the targets are t_0 to t_n");
    }
  }

  public int n() {
    return values.size() - 1;
  }

  public Rational at(int k) {
    return values.get(k);
  }

  /** The sum of the absolute values. */
  public Rational total() {
    return values.stream().map(Rational::abs).reduce(Rational.ZERO, Rational::add);
  }
}
