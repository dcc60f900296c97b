package org.hardplus.prover.counterexample;

import java.util.List;

/** One coordinate of a point: a numeric variable, or a function variable at some arguments. */
record Slot(int variable, List<Double> arguments) {
  static Slot of(int variable) {
    return new Slot(variable, List.of());
  }

  boolean isEntry() {
    return !arguments.isEmpty();
  }
}
