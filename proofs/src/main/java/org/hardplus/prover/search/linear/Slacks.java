package org.hardplus.prover.search.linear;

import java.util.Arrays;
import org.hardplus.prover.proof.Constraint;
import org.jspecify.annotations.Nullable;

/** The constraint behind each slack column, in arrays because every query copies them. */
final class Slacks {
  private static final int ROOM = 4;

  private int[] columns;
  private Constraint[] constraints;
  private int size;

  Slacks() {
    this.columns = new int[ROOM];
    this.constraints = new Constraint[ROOM];
  }

  Slacks(Slacks other) {
    this.size = other.size;
    this.columns = Arrays.copyOf(other.columns, size + ROOM);
    this.constraints = Arrays.copyOf(other.constraints, size + ROOM);
  }

  /** The column comes after all those so far. */
  void add(int column, Constraint constraint) {
    if (size == columns.length) {
      columns = Arrays.copyOf(columns, 2 * size);
      constraints = Arrays.copyOf(constraints, 2 * size);
    }
    columns[size] = column;
    constraints[size++] = constraint;
  }

  @Nullable Constraint get(int column) {
    int position = Arrays.binarySearch(columns, 0, size, column);
    return position < 0 ? null : constraints[position];
  }
}
