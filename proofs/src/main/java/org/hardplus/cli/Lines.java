package org.hardplus.cli;

import java.io.PrintWriter;
import org.hardplus.checker.Display;
import org.jline.utils.WCWidth;

/** Prints lines for people. Text from a file can act neither on a terminal nor on a CI runner. */
record Lines(PrintWriter out, int width, boolean coloured, boolean annotated) {
  /** The columns that the text takes on a terminal. */
  static int columns(String text) {
    return Display.line(text).codePoints().map(each -> Math.max(0, WCWidth.wcwidth(each))).sum();
  }

  /** The spaces that fill the text up to a width. */
  static String filler(String text, int width) {
    return " ".repeat(Math.max(0, width - columns(text)));
  }

  /** A part of a line, made safe and styled. */
  String part(Colours style, String text) {
    String safe = Display.line(text);
    return coloured ? style.paint(safe) : safe;
  }

  /** Prints a line that was put together from parts. */
  void print(String parts) {
    out.println(annotated ? Annotations.inert(parts) : parts);
  }

  void print(Colours style, String text) {
    print(part(style, text));
  }

  /** Prints prose, broken at spaces to fit the width. */
  void wrap(String firstIndent, String indent, Colours style, String text) {
    String margin = firstIndent;
    String line = "";
    for (String word : text.split(" ")) {
      if (!line.isEmpty() && columns(margin + line + " " + word) > width) {
        print(margin + part(style, line));
        margin = indent;
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    print(margin + part(style, line));
  }
}
