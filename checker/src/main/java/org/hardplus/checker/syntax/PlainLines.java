package org.hardplus.checker.syntax;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses a file whose lines a screen would show in another way than the parser reads them. The
 * text of a certificate needs none of this, since it is only ever shown as it was parsed.
 */
final class PlainLines {
  private static final Pattern DIRECTION = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");
  private static final Pattern LONE_RETURN = Pattern.compile("(?<=[^\r\n])\r++(?=[^\n])");
  private static final Pattern STRING_COMMENT_OR_SEPARATOR =
      Pattern.compile(
          "\"(\\\\\"|[^\"\r\n])*+\"?|“[^”\r\n]*+”?|#[^\r\n\\u2028\\u2029]*+|[\\u2028\\u2029]");

  /** Those that start a line in some programs, or move the cursor of a terminal. */
  private static final Pattern CONTROL = Pattern.compile("[\\x08\\x0B\\f\\e\\x1C-\\x1E\\x85\\x9B]");

  private PlainLines() {}

  /** The text of a file, with LF for each U+2028 and U+2029 outside quotation marks. */
  static Source of(Source file) {
    refuse(file, DIRECTION.matcher(file.text()), "reorders the line on the screen; delete it");
    if (file.text().contains("\n")) {
      String harm =
          "(CR) ends a line in some programs only; save the file with one kind of line end";
      refuse(file, LONE_RETURN.matcher(file.text()), harm);
    }
    Matcher parts = STRING_COMMENT_OR_SEPARATOR.matcher(file.text());
    return new Source(file.name(), parts.replaceAll(part -> plain(file, part)));
  }

  private static String plain(Source file, MatchResult part) {
    if (part.group().startsWith("#")) {
      int end = part.start() + part.group().stripTrailing().length();
      Matcher control = CONTROL.matcher(file.text()).region(part.start(), end);
      refuse(file, control, "can show this comment as if it were none; delete it");
    }
    return part.group().isBlank() ? "\n" : "$0";
  }

  private static void refuse(Source file, Matcher found, String harm) {
    if (found.find()) {
      int line = (int) file.text().substring(0, found.start() + 1).lines().count();
      String character = String.format(Locale.ROOT, "U+%04X", found.group().codePointAt(0));
      throw new SourceError(file, line, found.start(), "the character " + character + " " + harm);
    }
  }
}
