package org.hardplus.latex.layout;

import java.util.function.Supplier;
import java.util.stream.Stream;

/** A formula cannot be stated. The message names the symbol or the notion. */
public final class NotRead extends RuntimeException {
  /** The end of an advice. */
  public static final String OR_SKIP = ", or put %hp skip before the display.";

  /** The advice for a mistake of type. */
  public static final String DECLARE =
      "Check the types, or declare them with a comment such as %hp for n: nat; x: vector(n); A: matrix(n, n).";

  private static final long serialVersionUID = 1L;
  private final String advice;

  public NotRead(String reason, String advice) {
    super(reason, null, false, false);
    this.advice = advice;
  }

  public NotRead(String reason) {
    this(reason, "Write this part in plainer notation" + OR_SKIP);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  public String advice() {
    return advice;
  }

  /** What the reader gives, or nothing if that cannot be read. */
  public static <T> Stream<T> attempt(Supplier<T> reader) {
    try {
      return Stream.of(reader.get());
    } catch (NotRead unread) {
      return Stream.empty();
    }
  }
}
