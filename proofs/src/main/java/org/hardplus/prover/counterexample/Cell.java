package org.hardplus.prover.counterexample;

import java.util.List;

/** One coordinate of a point: a numeric variable, or a function variable at some arguments. */
record Cell(int variable, List<Double> arguments) {
  static Cell of(int variable) {
    return new Cell(variable, List.of());
  }

  boolean isEntry() {
    return !arguments.isEmpty();
  }
}
