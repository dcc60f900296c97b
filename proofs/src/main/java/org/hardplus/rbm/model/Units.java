package org.hardplus.rbm.model;

/** The two values that the units of both layers take in a model's file. */
public enum Units {
  BITS("0 and 1"),
  SPINS("-1 and +1");

  private final String values;

  Units(String values) {
    this.values = values;
  }

  @Override
  public String toString() {
    return values;
  }
}
