package org.hardplus.automation;

import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.derive.Fuel;

/**
 * One pass over the methods. A method that succeeds mostly needs a small part of its budget, and
 * one that fails uses all of it, so the early rounds give every method only that part.
 */
public enum Round {
  GLANCE(12, 1_000_000),
  BRIEF(6, 5_000_000),
  LONG(2, 20_000_000),
  FULL(1, 45_000_000);

  private final int haste;
  private final long units;

  Round(int haste, long units) {
    this.haste = haste;
    this.units = units;
  }

  public <T> Optional<T> run(Fuel fuel, Supplier<Optional<T>> search) {
    return fuel.within(units, () -> fuel.hurried(haste, search));
  }
}
