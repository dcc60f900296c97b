package org.hardplus.latex.typing;

/** What kind of value a term has. A row is a transposed vector. */
enum Rank {
  UNKNOWN,
  NUMBER,
  VECTOR,
  ROW,
  MATRIX;

  Rank transposed() {
    return this == VECTOR ? ROW : this == ROW ? VECTOR : this;
  }

  boolean isArray() {
    return this != UNKNOWN && this != NUMBER;
  }

  int sizes() {
    return this == MATRIX ? 2 : isArray() ? 1 : 0;
  }

  static Rank of(int sizes) {
    return sizes == 0 ? NUMBER : sizes == 1 ? VECTOR : MATRIX;
  }
}
