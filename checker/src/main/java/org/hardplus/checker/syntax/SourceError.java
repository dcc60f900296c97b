package org.hardplus.checker.syntax;

import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;

/** A mistake in a text. The message ends with the line, and a caret under the place. */
public final class SourceError extends InputError {
  private static final long serialVersionUID = 1L;
  private static final int CONTEXT = 120;

  private final String excerpt;

  SourceError(Source source, int line, int offset, String reason) {
    super(source.name(), line, columnOf(source.text(), offset), advised(source, offset, reason));
    String text = source.text();
    String before = text.substring(Math.max(lineStart(text, offset), offset - CONTEXT), offset);
    String after = text.substring(offset, Math.min(text.length(), offset + CONTEXT));
    String shown = (before + after.split("[\r\n]", 2)[0]).replaceAll("[\\p{C}&&[^\t]]", "?");
    this.excerpt = "  " + shown + "\n  " + before.replaceAll("[^\t]", " ") + "^";
  }

  private static String advised(Source source, int offset, String reason) {
    return Advice.INSTALLED.map(each -> each.reword(source.text(), offset, reason)).orElse(reason);
  }

  private static int lineStart(String text, int offset) {
    int start = offset;
    while (start > 0 && "\n\r\uFEFF".indexOf(text.charAt(start - 1)) < 0) {
      start--;
    }
    return start;
  }

  private static int columnOf(String text, int offset) {
    return text.codePointCount(lineStart(text, offset), offset) + 1;
  }

  /** Whether the text is too large, as opposed to wrong. */
  public boolean isPastALimit() {
    return getCause() instanceof LimitException;
  }

  @Override
  public String getMessage() {
    return super.getMessage() + "\n" + excerpt;
  }
}
