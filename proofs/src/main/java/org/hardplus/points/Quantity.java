package org.hardplus.points;

/** A compiled numeric term. */
@FunctionalInterface
interface Quantity {
  /** The value, or NaN where there is none. It leaves its magnitude in the machine. */
  double value();
}
