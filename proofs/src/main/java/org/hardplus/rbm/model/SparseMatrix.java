package org.hardplus.rbm.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.hardplus.exact.Rational;

/** A matrix that is given by its entries other than zero, in any order. */
final class SparseMatrix {
  private final List<Integer> shape;
  private final List<Rational> byRows;

  SparseMatrix(long rows, long columns) {
    shape = Numbers.shapeOf(rows, columns);
    byRows = new ArrayList<>(Collections.nCopies(shape.get(0) * shape.get(1), Rational.ZERO));
  }

  /** Entries at one place add up, as they do in SciPy. */
  void add(int row, int column, Rational value) {
    int place = Objects.checkIndex(row, shape.get(0)) * shape.get(1) + column;
    byRows.set(place, byRows.get(place).add(value));
  }

  Numbers numbers() {
    return new Numbers(shape, false, byRows::get);
  }
}
