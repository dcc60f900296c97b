package org.hardplus.checker;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;

/** Plain text for people, in which nothing from a file can act on a terminal. */
public final class Display {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\t]]");

  private static final Pattern LOOK_ALIKE =
      Pattern.compile("[\\p{L}&&[^A-Za-zαβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ]]");

  private Display() {}

  /** The text on one line, with each control character spelled out. */
  public static String line(String text) {
    return spelledOut(CONTROL, text);
  }

  /** Each line of the text, made safe and indented. */
  public static String block(String indent, String text) {
    return text.lines().map(part -> indent + line(part)).collect(Collectors.joining("\n"));
  }

  /** The name, with each letter spelled out that could pass for a Latin or a Greek one. */
  static String spelling(String name) {
    return spelledOut(LOOK_ALIKE, name);
  }

  private static String spelledOut(Pattern characters, String text) {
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
