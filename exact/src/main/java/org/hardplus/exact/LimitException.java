package org.hardplus.exact;

/** A computation was refused because it would take too much time or memory. */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LimitException(String message) {
    super(message);
  }

  /** Throws if {@code value}, which measures {@code quantity}, is above {@code bound}. */
  public static void check(String quantity, long value, long bound) {
    if (value > bound) {
      throw new LimitException(quantity + " is " + value + ", past the limit of " + bound);
    }
  }
}
