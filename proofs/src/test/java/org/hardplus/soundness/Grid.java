package org.hardplus.soundness;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A number, a vector or a matrix, by its rank. A vector is one column. */
record Grid(int rank, List<List<Bounds>> rows) {
  static final Grid ZERO = of(Bounds.ZERO);

  static Grid of(Bounds number) {
    return new Grid(0, List.of(List.of(number)));
  }

  /** Indices start at 1. */
  static Grid of(int rank, int height, int width, BiFunction<Integer, Integer, Bounds> entry) {
    return new Grid(
        rank,
        IntStream.rangeClosed(1, height)
            .mapToObj(
                i -> IntStream.rangeClosed(1, width).mapToObj(j -> entry.apply(i, j)).toList())
            .toList());
  }

  int height() {
    return rows.size();
  }

  int width() {
    return rows.get(0).size();
  }

  /** A number stands at every place, as the literal 0 does beside a vector. */
  Bounds at(int i, int j) {
    return rank == 0 ? rows.get(0).get(0) : rows.get(i - 1).get(j - 1);
  }

  Stream<Bounds> entries() {
    return rows.stream().flatMap(List::stream);
  }

  Grid map(UnaryOperator<Bounds> function) {
    return of(rank, height(), width(), (i, j) -> function.apply(at(i, j)));
  }

  Grid with(Grid other, BinaryOperator<Bounds> operation) {
    Grid larger = rank == 0 ? other : this;
    return of(
        larger.rank,
        larger.height(),
        larger.width(),
        (i, j) -> operation.apply(at(i, j), other.at(i, j)));
  }

  Grid plus(Grid other) {
    return with(other, Bounds::plus);
  }

  Grid minus(Grid other) {
    return plus(other.map(Bounds::negated));
  }

  Grid times(Grid other) {
    if (rank == 0 || other.rank == 0) {
      return with(other, Bounds::times);
    }
    return of(
        other.rank,
        height(),
        other.width(),
        (i, j) ->
            total(IntStream.rangeClosed(1, width()).mapToObj(k -> at(i, k).times(other.at(k, j)))));
  }

  Grid transposed() {
    return of(2, width(), height(), (i, j) -> at(j, i));
  }

  Bounds dot(Grid other) {
    return total(with(other, Bounds::times).entries());
  }

  /** With each factor made positive first, so that the bounds are too. */
  Bounds length() {
    Grid sizes = map(Bounds::abs);
    return sizes.dot(sizes).sqrt();
  }

  boolean isZero() {
    return entries().allMatch(entry -> entry.sign() == 0);
  }

  /** For a symmetric matrix, by taking Schur complements. */
  boolean isSemidefinite() {
    Bounds pivot = at(1, 1);
    if (pivot.sign() < 0
        || (pivot.sign() == 0 && rows.get(0).stream().anyMatch(entry -> entry.sign() != 0))) {
      return false;
    }
    Bounds scale = pivot.sign() == 0 ? pivot : pivot.inverse().negated();
    return height() == 1
        || of(
                2,
                height() - 1,
                height() - 1,
                (i, j) -> at(i + 1, j + 1).plus(at(i + 1, 1).times(at(1, j + 1)).times(scale)))
            .isSemidefinite();
  }

  static Bounds total(Stream<Bounds> terms) {
    return terms.reduce(Bounds.ZERO, Bounds::plus);
  }
}
