package org.hardplus.checker.term;

import java.util.function.Supplier;

/** The kernel does not accept a term, a step or a certificate. The message says why. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Rejection(String reason) {
    super(reason);
  }

  public static void unless(boolean condition, Supplier<String> reason) {
    if (!condition) {
      throw new Rejection(reason.get());
    }
  }
}
