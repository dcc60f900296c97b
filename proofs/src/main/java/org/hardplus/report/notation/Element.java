package org.hardplus.report.notation;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import org.hardplus.checker.Display;

/** An element of HTML, MathML or SVG. j2html escapes its text and its attributes. */
public final class Element extends ContainerTag<Element> {
  private Element(String name) {
    super(name);
  }

  public static Element of(String name, DomContent... children) {
    return new Element(name).with(children);
  }

  public static Element of(String name, String text) {
    return new Element(name).withText(oneLine(text));
  }

  /** A user's text with spaces for its line breaks, and other control characters spelled out. */
  public static String oneLine(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return Display.line(text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' '));
      }
    }
    return text;
  }
}
