package org.hardplus.latex.layout;

/** A formula cannot be stated. The message names the symbol or the notion. */
public final class NotRead extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private final String advice;

  public NotRead(String reason, String advice) {
    super(reason, null, false, false);
    this.advice = advice;
  }

  public NotRead(String reason) {
    this(reason, "Write this part in plainer notation, or put %hp skip before the display.");
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  public String advice() {
    return advice;
  }
}
