package org.hardplus.report.notation;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a formula as TeX, for math mode. */
public enum Tex {
  /** For pdflatex with amsmath and amssymb. */
  LATEX("_", " \\\\\\noalign{\\smallskip} "),

  /** For MathJax or KaTeX behind a Markdown parser, which must find nothing to act on. */
  MARKDOWN(" _ ", " \\cr ");

  private final String subscript;
  private final String newRow;

  Tex(String subscript, String newRow) {
    this.subscript = subscript;
    this.newRow = newRow;
  }

  /** The parts of the formula between which a line may break. */
  public static List<Box> pieces(Box formula) {
    return Pieces.of(formula);
  }

  public String of(Box box) {
    if (box instanceof Box.Symbol symbol) {
      return symbol(symbol);
    } else if (box instanceof Box.Row row) {
      return joined(row.parts(), "");
    } else if (box instanceof Box.Fraction fraction) {
      return "\\frac{" + of(fraction.top()) + "}{" + of(fraction.bottom()) + "}";
    } else if (box instanceof Box.Binomial binomial) {
      return "\\binom{" + of(binomial.top()) + "}{" + of(binomial.bottom()) + "}";
    } else if (box instanceof Box.Scripts scripts) {
      return "{" + of(scripts.base()) + "}" + scripts(scripts.below(), scripts.above());
    } else if (box instanceof Box.Limits limits) {
      String sign =
          limits.above().equals(Box.EMPTY) ? "\\" + limits.sign() : characters(limits.sign());
      return sign + scripts(limits.below(), limits.above());
    } else if (box instanceof Box.Marked marked) {
      return marked.command().equals("ast")
          ? "{{" + of(marked.base()) + "}^{\\ast}}"
          : "\\" + marked.command() + "{" + of(marked.base()) + "}";
    } else if (box instanceof Box.Root root) {
      return "\\sqrt{" + of(root.inside()) + "}";
    } else if (box instanceof Box.Fenced fenced) {
      return fenced(fenced);
    }
    List<List<Box>> rows = ((Box.Grid) box).rows();
    return rows.stream()
        .map(cells -> "\\displaystyle " + joined(cells, " & "))
        .collect(
            Collectors.joining(
                newRow,
                "\\begin{array}{" + "l".repeat(rows.isEmpty() ? 1 : rows.get(0).size()) + "}",
                "\\end{array}"));
  }

  private String joined(List<Box> boxes, String separator) {
    return boxes.stream().map(this::of).collect(Collectors.joining(separator));
  }

  private String scripts(Box below, Box above) {
    return (below.equals(Box.EMPTY) ? "" : subscript + "{" + of(below) + "}")
        + (above.equals(Box.EMPTY) ? "" : "^{" + of(above) + "}");
  }

  private String fenced(Box.Fenced fenced) {
    String open = fenced.open().isEmpty() ? "." : characters(fenced.open());
    String close = fenced.close().isEmpty() ? "." : characters(fenced.close());
    if (fenced.isTall()) {
      return "\\left" + open + of(fenced.inside()) + "\\right" + close;
    }
    return switch (fenced.open()) {
      case "|" -> "\\lvert " + of(fenced.inside()) + "\\rvert ";
      case "‖" -> "\\lVert " + of(fenced.inside()) + "\\rVert ";
      default -> open + of(fenced.inside()) + close;
    };
  }

  private String symbol(Box.Symbol symbol) {
    String text = symbol.text();
    return switch (symbol.kind()) {
      case LETTER, NUMBER -> characters(text);
      case SIGN ->
          text.equals("−")
              ? "{-}"
              : text.matches("[A-Za-z]") ? "\\mathrm{" + text + "}" : characters(text);
      case INFIX -> " " + characters(text) + " ";
      case WORD -> text(text);
      case PUNCTUATION -> text.equals(",") ? ", " : "{:}\\enspace ";
      case PROSE -> text(" " + text + " ");
      case THIN_SPACE -> " ";
      case TALL_BRACKET -> "\\bigg" + characters(text);
    };
  }

  /** Only names and our own words come here, and a name has no sign but _ and a prime. */
  private String text(String text) {
    if (this == LATEX) {
      return "\\text{" + TexText.of(text) + "}";
    }
    // A Markdown parser would eat the backslash of an escaped underscore.
    return Stream.of(text.split("_", -1))
        .map(part -> part.isEmpty() ? "" : "\\text{" + part + "}")
        .collect(Collectors.joining("\\underline{\\enspace}"));
  }

  private String characters(String text) {
    StringBuilder tex = new StringBuilder();
    for (int code : text.codePoints().toArray()) {
      if (this == MARKDOWN && (code == '[' || code == ']')) {
        tex.append(code == '[' ? "\\lbrack " : "\\rbrack ");
      } else {
        String character = Character.toString(code);
        tex.append(TexText.math(character).orElseGet(() -> text(character)));
      }
    }
    return tex.toString();
  }
}
