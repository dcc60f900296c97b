package org.hardplus.prover.theory.series;

import org.hardplus.exact.Polynomial;

/**
 * A series: where it starts, and its term as a polynomial in the index of a {@link SeriesFacts}.
 */
record InfiniteSum(Polynomial start, Polynomial summand) {
  InfiniteSum from(Polynomial other) {
    return new InfiniteSum(other, summand);
  }

  InfiniteSum of(Polynomial other) {
    return new InfiniteSum(start, other);
  }
}
