package org.hardplus.checker;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;

/** Plain text for people, in which nothing from a file can act on a terminal. */
public final class Display {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\t]]");

  /** Spaces, and the letters and signs that show as nothing. */
  private static final Pattern BLANKS =
      Pattern.compile("[\\s\\p{Z}\\u115F\\u1160\\u2800\\u3164\\uFFA0]+");

  static final int WIDTH = 80;

  private Display() {}

  /** The text on one line, with each control character spelled out. */
  public static String line(String text) {
    return spelledOut(CONTROL, text);
  }

  /** Each line of the text, made safe and indented. */
  public static String block(String indent, String text) {
    return text.lines().map(part -> indent + line(part)).collect(Collectors.joining("\n"));
  }

  /** The claim as it was parsed, under a title that cannot pass for lines of a statement. */
  public static String statement(Claim claim) {
    // A cite's title is its source, which a reader has to find.
    String title = title(claim.title(), claim.kind() == Claim.Kind.CITE ? 2 * WIDTH : WIDTH);
    return claim.withTitle(title).text(new StatementPrinter());
  }

  static String title(String text, int length) {
    String title = collapsed(text).strip();
    return title.codePointCount(0, title.length()) <= length
        ? title
        : title.substring(0, title.offsetByCodePoints(0, length - 3)) + "...";
  }

  static String collapsed(String text) {
    return BLANKS.matcher(text).replaceAll(" ");
  }

  static String spelledOut(Pattern characters, String text) {
    return characters
        .matcher(text)
        .replaceAll(found -> String.format(Locale.ROOT, "<U+%04X>", found.group().codePointAt(0)));
  }

  /** For example {@code n = 2, t = {0: 1/2; else: 0}}. */
  public static String point(Map<String, Certificate.Value> point) {
    return point.entrySet().stream()
        .map(entry -> entry.getKey() + " = " + value(entry.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static String value(Certificate.Value value) {
    if (value instanceof Certificate.Cases cases) {
      return cases.values().entrySet().stream()
          .map(entry -> entry.getKey() + ": " + entry.getValue())
          .collect(Collectors.joining("; ", "{", "}"));
    }
    return ((Certificate.Expression) value).text();
  }
}
