package org.hardplus.checker;

import java.nio.file.InvalidPathException;
import org.hardplus.exact.LimitException;

/** The exit codes, and for a run that ends early its code and its message. */
public record Exit(int code, String message) {
  public static final int OK = 0;
  public static final int UNEXPECTED = 1;
  public static final int UNUSABLE = 2;
  public static final int FAULT = 3;

  public static Exit after(Throwable failure) {
    if (failure instanceof InputError || failure instanceof InvalidPathException) {
      return new Exit(UNUSABLE, String.valueOf(failure.getMessage()));
    }
    if (failure instanceof LimitException) {
      return new Exit(UNUSABLE, "past a limit: " + failure.getMessage());
    }
    if (failure instanceof OutOfMemoryError) {
      return new Exit(UNUSABLE, "past a limit: out of memory; Java's option -Xmx gives more");
    }
    StackTraceElement[] trace = failure.getStackTrace();
    return new Exit(
        FAULT, "a fault in the program: " + failure + (trace.length == 0 ? "" : " in " + trace[0]));
  }
}
