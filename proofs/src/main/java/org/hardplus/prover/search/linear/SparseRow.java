package org.hardplus.prover.search.linear;

import java.util.Arrays;
import org.hardplus.exact.Rational;

/** An immutable sparse vector of rationals, by ascending column. */
final class SparseRow {
  static final SparseRow ZERO = new SparseRow(new int[0], new Rational[0]);

  private final int[] columns;
  private final Rational[] values;

  private SparseRow(int[] columns, Rational[] values) {
    this.columns = columns;
    this.values = values;
  }

  static SparseRow unit(int column) {
    return new SparseRow(new int[] {column}, new Rational[] {Rational.ONE});
  }

  int size() {
    return columns.length;
  }

  int column(int position) {
    return columns[position];
  }

  Rational value(int position) {
    return values[position];
  }

  Rational at(int column) {
    int position = Arrays.binarySearch(columns, column);
    return position < 0 ? Rational.ZERO : values[position];
  }

  /** This row plus a multiple, which is not zero, of another. */
  SparseRow plus(Rational factor, SparseRow other) {
    int[] mergedColumns = new int[size() + other.size()];
    Rational[] merged = new Rational[mergedColumns.length];
    int count = 0;
    int i = 0;
    int j = 0;
    while (i < size() || j < other.size()) {
      int mine = i < size() ? columns[i] : Integer.MAX_VALUE;
      int theirs = j < other.size() ? other.columns[j] : Integer.MAX_VALUE;
      Rational value;
      if (mine < theirs) {
        value = values[i++];
      } else {
        value = other.values[j++].multiply(factor);
        value = mine == theirs ? value.add(values[i++]) : value;
      }
      if (!value.isZero()) {
        mergedColumns[count] = Math.min(mine, theirs);
        merged[count++] = value;
      }
    }
    return new SparseRow(Arrays.copyOf(mergedColumns, count), Arrays.copyOf(merged, count));
  }
}
