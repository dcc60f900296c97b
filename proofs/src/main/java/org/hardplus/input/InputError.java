package org.hardplus.input;

/** A file of numbers cannot be read. The message names the place and the cause. */
public final class InputError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputError(String place, String cause) {
    super(place + ": " + cause);
  }
}
