package org.hardplus.report.notation;

import java.util.List;

/** Writes a formula as MathML Core, in pieces between which a browser may break the line. */
public final class MathMl {
  private MathMl() {}

  public static Element of(Box formula) {
    return of(formula, "");
  }

  /** The punctuation mark stays on the line where the formula ends. */
  public static Element of(Box formula, String mark) {
    Element whole = Element.of("span").withClass("formula");
    List<Box> pieces = Pieces.of(formula);
    for (int i = 0; i < pieces.size(); i++) {
      Element math = Element.of("math", element(pieces.get(i))).attr("displaystyle", "true");
      boolean tied = i == pieces.size() - 1 && !mark.isEmpty();
      whole.with(tied ? Element.of("span", math).withText(mark).withClass("tied") : math);
    }
    return whole;
  }

  private static Element element(Box box) {
    if (box instanceof Box.Symbol symbol) {
      return symbol(symbol);
    } else if (box instanceof Box.Row row) {
      return row.parts().size() == 1 ? element(row.parts().get(0)) : parent("mrow", row.parts());
    } else if (box instanceof Box.Fraction fraction) {
      return parent("mfrac", List.of(fraction.top(), fraction.bottom()));
    } else if (box instanceof Box.Binomial binomial) {
      Element stack =
          parent("mfrac", List.of(binomial.top(), binomial.bottom())).attr("linethickness", "0");
      return Element.of("mrow", bracket("(", true), stack, bracket(")", true));
    } else if (box instanceof Box.Limits limits && limits.above().equals(Box.EMPTY)) {
      Element word = Element.of("mo", limits.sign()).attr("lspace", "0").attr("rspace", "0.17em");
      return Element.of("munder", word, element(limits.below()));
    } else if (box instanceof Box.Scripts scripts) {
      return scripts(scripts);
    } else if (box instanceof Box.Limits limits) {
      return Element.of(
          "munderover",
          Element.of("mo", limits.sign()),
          element(limits.below()),
          element(limits.above()));
    } else if (box instanceof Box.Marked marked) {
      return marked(marked);
    } else if (box instanceof Box.Root root) {
      return Element.of("msqrt", element(root.inside()));
    } else if (box instanceof Box.Fenced fenced) {
      boolean tall = fenced.isTall();
      return Element.of(
          "mrow",
          bracket(fenced.open(), tall),
          element(fenced.inside()),
          bracket(fenced.close(), tall));
    }
    Element table = Element.of("mtable").attr("displaystyle", "true");
    for (List<Box> cells : ((Box.Grid) box).rows()) {
      Element row = Element.of("mtr");
      cells.forEach(cell -> row.with(Element.of("mtd", element(cell))));
      table.with(row);
    }
    return table;
  }

  private static Element marked(Box.Marked marked) {
    String command = marked.command();
    if (TexSymbols.FONTS.containsKey(command) && marked.base() instanceof Box.Symbol letter) {
      return Element.of("mi", TexSymbols.inFont(TexSymbols.FONTS.get(command), letter.text()));
    }
    return TexSymbols.ACCENTS.containsKey(command)
        ? Element.of(
                "mover",
                element(marked.base()),
                Element.of("mo", TexSymbols.ACCENTS.get(command)).attr("stretchy", "false"))
            .attr("accent", "true")
        : Element.of("msup", element(marked.base()), Element.of("mo", "∗"));
  }

  private static Element parent(String name, List<Box> children) {
    Element parent = Element.of(name);
    for (Box child : children) {
      parent.with(element(child));
    }
    return parent;
  }

  private static Element scripts(Box.Scripts scripts) {
    if (scripts.above().equals(Box.EMPTY)) {
      return parent("msub", List.of(scripts.base(), scripts.below()));
    }
    return scripts.below().equals(Box.EMPTY)
        ? parent("msup", List.of(scripts.base(), scripts.above()))
        : parent("msubsup", List.of(scripts.base(), scripts.below(), scripts.above()));
  }

  private static Element bracket(String text, boolean tall) {
    return tall ? Element.of("mo", text) : Element.of("mo", text).attr("stretchy", "false");
  }

  private static Element symbol(Box.Symbol symbol) {
    String text = symbol.text();
    return switch (symbol.kind()) {
      case LETTER -> Element.of("mi", text);
      case WORD, SIGN -> Element.of("mi", text).attr("mathvariant", "normal");
      case NUMBER -> Element.of("mn", text);
      case INFIX -> Element.of("mo", text).attr("form", "infix");

      case PUNCTUATION ->
          Element.of("mo", text)
              .attr("lspace", "0")
              .attr("rspace", text.equals(",") ? "0.17em" : "0.5em");
      case PROSE -> Element.of("mtext", text).withClass("prose");
      case THIN_SPACE -> Element.of("mspace").attr("width", "0.12em");
      case TALL_BRACKET ->
          // It grows to the strut, which only a row that holds an identifier too is measured by.
          Element.of(
              "mrow",
              bracket(text, true).attr("lspace", "0").attr("rspace", "0"),
              Element.of("mi"),
              Element.of("mspace").attr("height", "1.4em").attr("depth", "0.9em"));
    };
  }
}
