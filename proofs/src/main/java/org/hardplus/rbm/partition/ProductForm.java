package org.hardplus.rbm.partition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Rbm;

/**
 * The mass of a visible state without the offset, exp(c·x) Π_j (1 + exp(b_j + w_j·x)), from the
 * exponentials of the parameters. It takes only sums and products of positive numbers.
 *
 * @param biases the factors of the state of all zeros
 * @param columns what each visible unit multiplies them by when it is 1
 */
record ProductForm<T>(Arithmetic<T> arithmetic, Factors<T> biases, List<Factors<T>> columns) {
  /** A part of exp(c·x), and of exp(b_j + w_j·x) for each hidden unit j. */
  record Factors<T>(T visible, List<T> hidden) {}

  /** Each exponential has a drift of at most 2^-(bits + 1). */
  static <T> ProductForm<T> of(Rbm rbm, Arithmetic<T> arithmetic, int bits) {
    Logarithms logarithms = new Logarithms(bits);
    Map<Rational, T> exp =
        Stream.concat(rbm.weights().stream(), Stream.of(rbm.visibleBias(), rbm.hiddenBias()))
            .flatMap(List::stream)
            .collect(Collectors.toSet())
            .parallelStream()
            .collect(
                Collectors.toConcurrentMap(
                    Function.identity(), value -> arithmetic.of(logarithms.exp(value))));
    return of(rbm, arithmetic, exp::get);
  }

  /** With the caller's exponential, whose drift must be within half of the caller's step. */
  static <T> ProductForm<T> of(Rbm rbm, Arithmetic<T> arithmetic, Function<Rational, T> exp) {
    List<Factors<T>> columns = new ArrayList<>();
    for (int i : IntStream.range(0, rbm.visible()).toArray()) {
      Stream<Rational> column = rbm.weights().stream().map(row -> row.get(i));
      List<T> factors =
          Stream.concat(Stream.of(rbm.visibleBias().get(i)), column).map(exp).toList();
      columns.add(
          new Factors<>(factors.get(0), arithmetic.row(factors.subList(1, factors.size()))));
    }
    List<T> biases = arithmetic.row(rbm.hiddenBias().stream().map(exp).toList());
    return new ProductForm<>(
        arithmetic, new Factors<>(arithmetic.of(BigFloat.ONE), biases), List.copyOf(columns));
  }

  /**
   * The drift of a mass, in steps. exp(b_j + w_j·x) is a product of at most n + 1 exponentials,
   * which with the multiplications makes 2n + 2 steps. Adding 1 does not raise a drift, so that sum
   * and its place in the product bring a hidden unit to 2n + 4. exp(c·x) needs no more.
   */
  static long steps(Rbm rbm) {
    return (rbm.hidden() + 1L) * (2L * rbm.visible() + 4);
  }

  /** Factors that are all 1. A multiplication by one of them is exact. */
  Factors<T> neutral() {
    T one = biases.visible();
    return new Factors<>(one, arithmetic.row(Collections.nCopies(biases.hidden().size(), one)));
  }

  /** The factors after the chosen visible units have turned to 1. */
  Factors<T> raise(Factors<T> start, IntPredicate chosen) {
    T visible = start.visible();
    List<T> hidden = start.hidden();
    for (int i = 0; i < columns.size(); i++) {
      if (chosen.test(i)) {
        Factors<T> column = columns.get(i);
        visible = arithmetic.times(visible, column.visible());
        hidden = arithmetic.products(hidden, column.hidden());
      }
    }
    return new Factors<>(visible, hidden);
  }

  /** The mass of the state whose factors are the products of these two. */
  T mass(Factors<T> left, Factors<T> right) {
    return arithmetic.times(
        arithmetic.times(left.visible(), right.visible()),
        arithmetic.productOfOnePlus(left.hidden(), right.hidden()));
  }

  T mass(IntPredicate ones) {
    return mass(raise(biases, ones), neutral());
  }
}
