package org.hardplus.rbm.sweep;

/** A quantity whose greatest value a sweep finds. */
enum Measure {
  OUTPUT,
  NEGATED_OUTPUT,
  /** The goal's floor less the output. */
  SHORTFALL,
  /** The output less the goal's ceiling. */
  EXCESS
}
