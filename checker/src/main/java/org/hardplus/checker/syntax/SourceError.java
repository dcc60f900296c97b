package org.hardplus.checker.syntax;

import org.hardplus.exact.LimitException;

/**
 * A mistake in a text. The message gives file, line, column and cause, then points at the place.
 */
public final class SourceError extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int CONTEXT = 120;

  private final String file;
  private final int line;
  private final int column;
  private final String reason;
  private final String excerpt;

  SourceError(Source source, int line, int offset, String reason) {
    String text = source.text();
    int start = offset;
    while (start > 0 && "\n\r\uFEFF".indexOf(text.charAt(start - 1)) < 0) {
      start--;
    }
    String before = text.substring(Math.max(start, offset - CONTEXT), offset);
    String after = text.substring(offset, Math.min(text.length(), offset + CONTEXT));
    String shown = before + after.split("[\r\n]", 2)[0];
    this.file = source.name();
    this.line = line;
    this.column = text.codePointCount(start, offset) + 1;
    this.reason = reason;
    this.excerpt =
        "  "
            + shown.replaceAll("[\\p{C}&&[^\t]]", "?")
            + "\n  "
            + before.replaceAll("[^\t]", " ")
            + "^";
  }

  /** Whether the text is too large, as opposed to wrong. */
  public boolean isPastALimit() {
    return getCause() instanceof LimitException;
  }

  SourceError because(RuntimeException cause) {
    initCause(cause);
    return this;
  }

  public String file() {
    return file;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  public String reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return file + ":" + line + ":" + column + ": " + reason + "\n" + excerpt;
  }
}
