package org.hardplus.export.smtlib;

/** A claim that SMT-LIB's theories of arithmetic cannot state. The message is the reason. */
public final class Unstatable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unstatable(String reason) {
    super(reason, null, false, false);
  }

  /** The same, naming the outermost def of the prelude that needs what is missing. */
  Unstatable in(String definition) {
    return new Unstatable(
        String.valueOf(getMessage()).replaceFirst(", as in \\w+$", "") + ", as in " + definition);
  }
}
