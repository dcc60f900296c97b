package org.hardplus.prover.theory.calculus;

/** An end of a range. */
enum Side {
  LOW,
  HIGH;

  Side other() {
    return this == LOW ? HIGH : LOW;
  }

  /** The sign of a step from this end into the range. */
  int inward() {
    return this == LOW ? 1 : -1;
  }
}
