package org.hardplus.advice;

import java.util.List;
import java.util.regex.Pattern;

/** The place in a text at which the parser gave up, and its reason. */
record Spot(String text, int offset, String reason) {
  /** The pattern of a name. */
  static final String NAME = "[\\p{L}_][\\p{L}\\d_₀-₉'′]*+";

  static final String RELATION = "[<>=≤≥≠⩽⩾]";

  private static final int REACH = 200;

  /** The line up to the place. */
  String before() {
    List<String> lines =
        List.of(text.substring(Math.max(0, offset - REACH), offset).split("[\r\n]", -1));
    return lines.get(lines.size() - 1);
  }

  /** The line from the place on. */
  String after() {
    return text.substring(offset, Math.min(text.length(), offset + REACH)).split("[\r\n]", -1)[0];
  }

  boolean isAbout(String pattern) {
    return reason.matches("(?s)" + pattern);
  }

  boolean follows(String pattern) {
    return Pattern.compile("(?:" + pattern + ")$").matcher(before()).find();
  }

  boolean starts(String pattern) {
    return Pattern.compile(pattern).matcher(after()).lookingAt();
  }

  /** Whether the text declares the name with a type that starts so. */
  boolean declares(String name, String type) {
    String group =
        "(?<![\\p{L}_])" + Pattern.quote(name) + "(\\h*,\\h*" + NAME + "){0,20}\\h*:\\s*";
    return Pattern.compile(group + "(?:" + type + ")").matcher(text).find();
  }

  /** Whether the place is at the start of one of these signs, or inside it. */
  boolean isIn(String... signs) {
    for (String sign : signs) {
      for (int back = 0; back < sign.length(); back++) {
        if (text.startsWith(sign, offset - back)) {
          return true;
        }
      }
    }
    return false;
  }
}
