package org.hardplus.report.document;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Element;
import org.hardplus.report.notation.Tex;
import org.hardplus.report.notation.TexText;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.picture.TexPicture;

/**
 * Writes a transcript as a whole document for pdflatex, in ASCII. Its body can be pasted into
 * another: it defines nothing, and keeps its settings within a group.
 */
public final class Latex {
  private static final String PREAMBLE =
      """
      \\documentclass[a4paper]{article}
      \\usepackage[margin=2.5cm]{geometry}
      \\usepackage{amsmath,amssymb,graphicx}
      \\raggedbottom
      \\begin{document}
      % To paste this into a paper, copy from \\begingroup to \\endgroup. It needs amsmath and amssymb.
      \\begingroup\\raggedright\\parskip=0.5em\\lineskip=4pt\\lineskiplimit=3pt\\interlinepenalty=2000
      """;

  /** In characters. What is wider may not fit on a line, and is shrunk if it does not. */
  private static final int WIDE_FORMULA = 40;

  private static final int WIDE_TABLE = 80;

  private static final int MAX_NESTING = 8;

  private final int depth;

  private Latex(int depth) {
    this.depth = depth;
  }

  public static String of(Document document) {
    return PREAMBLE
        + "{\\Large\\bfseries "
        + line(document.title())
        + "\\par}\n\n"
        + new Latex(0).blocks(document.blocks())
        + "\n\\par\\endgroup\n\\end{document}\n";
  }

  private String blocks(List<Block> blocks) {
    StringBuilder tex = new StringBuilder();
    for (int i = 0; i < blocks.size(); i++) {
      if (i > 0) {
        boolean sideBySide =
            blocks.get(i - 1) instanceof Block.Figure && blocks.get(i) instanceof Block.Figure;
        tex.append(sideBySide ? "\\hskip.02\\linewidth\\relax\n" : "\n\n");
      }
      tex.append(block(blocks.get(i)));
    }
    return tex.toString();
  }

  private String block(Block block) {
    if (block instanceof Line line) {
      return line(line);
    } else if (block instanceof Block.Note note) {
      return small(note.text());
    } else if (block instanceof Block.Heading heading) {
      return "\\subsection*{" + TexText.of(heading.text()) + "}";
    } else if (block instanceof Block.Displayed displayed) {
      return nested("\\par\\hangindent=2em " + formula(displayed.formula()));
    } else if (block instanceof Block.Items items) {
      return items.items().stream()
          .map(item -> "\\par\\hangindent=2em\\makebox[2em]{$\\bullet$}" + line(item))
          .collect(Collectors.joining("\n"));
    } else if (block instanceof Block.Table table) {
      return table(table);
    } else if (block instanceof Block.Verbatim verbatim) {
      return nested(
          verbatim.text().lines().map(Latex::code).collect(Collectors.joining("\\par\n")));
    } else if (block instanceof Block.Quotable quotable) {
      return line(quotable.text());
    } else if (block instanceof Block.Fold fold) {
      return "\\textbf{" + TexText.of(fold.summary()) + "}\\nopagebreak\n\n" + blocks(fold.body());
    } else if (block instanceof Block.Figure figure) {
      return figure(figure.plot());
    }
    return block instanceof Block.Step step ? step(step) : chain((Block.Chain) block);
  }

  private static String small(String text) {
    return "{\\small " + TexText.of(text) + "\\par}";
  }

  private static String figure(Plot plot) {
    return "\\parbox[t]{"
        + TexPicture.WIDTH
        + "}{\\raggedright\\vspace{0pt}"
        + TexPicture.of(plot)
        + "\\par\\smallskip"
        + small(plot.caption())
        + "\\medskip}";
  }

  private String nested(String body) {
    return "\\par{"
        + (depth < MAX_NESTING ? "\\advance\\leftskip1.5em\\relax" : "")
        + "\n"
        + body
        + "\n\\par}";
  }

  /** In a paper without graphicx, it keeps its size. */
  private static String shrunk(String tex) {
    String room = "\\dimexpr\\linewidth-\\leftskip-3em\\relax";
    return "\\csname\\ifdefined\\resizebox resizebox\\else @gobbletwo\\fi\\endcsname\n"
        + "{\\ifdim\\width>"
        + room
        + room
        + "\\else\\width\\fi}{!}{\\mbox{"
        + tex
        + "}}";
  }

  private static String table(Block.Table table) {
    String tabular =
        table.rows().stream()
            .map(Latex::row)
            .collect(
                Collectors.joining(
                    "\\\\[1em]\n",
                    "{\\footnotesize\\begin{tabular}{"
                        + "l".repeat(table.headings().size())
                        + "}\n"
                        + row(table.headings())
                        + "\\\\\\hline\\noalign{\\smallskip}\n",
                    "\n\\end{tabular}}"));
    int width =
        IntStream.range(0, table.headings().size())
            .map(
                column ->
                    table.rows().stream()
                        .mapToInt(row -> 3 + row.get(column).width())
                        .max()
                        .orElse(0))
            .sum();
    return width > WIDE_TABLE ? shrunk(tabular) : tabular;
  }

  private static String row(List<Line> cells) {
    return cells.stream().map(Latex::line).collect(Collectors.joining(" & "));
  }

  private String step(Block.Step step) {
    String tag = step.tag().isEmpty() ? "" : TexText.of(step.tag()) + "\\enspace ";
    String lead = "\\par\\hangindent=2em " + tag + line(step.lead()) + reasons(step.reasons());
    return step.body().isEmpty()
        ? lead
        : lead + "\\nopagebreak\n" + nested(new Latex(depth + 1).blocks(step.body()));
  }

  /** Paragraphs and not align*, in which a long side could not wrap. */
  private static String chain(Block.Chain chain) {
    StringBuilder text = new StringBuilder("\\par\\hangindent=2em " + formula(chain.first()));
    for (Block.Link link : chain.links()) {
      text.append("\n\\par\\hangindent=2em\\makebox[2em][r]{$")
          .append(Tex.LATEX.of(link.relation()))
          .append("$\\enspace}")
          .append(formula(link.right()))
          .append(reasons(link.reasons()));
    }
    return text.toString();
  }

  private static String reasons(Line reasons) {
    return reasons.isEmpty() ? "" : "\\quad{\\small " + line(reasons) + "}";
  }

  private static String line(Line line) {
    return line.parts().stream().map(Latex::inline).collect(Collectors.joining());
  }

  private static String inline(Inline part) {
    if (part instanceof Inline.Text text) {
      return TexText.of(text.text());
    } else if (part instanceof Inline.Strong strong) {
      return "\\textbf{" + TexText.of(strong.text()) + "}";
    } else if (part instanceof Inline.Formula formula) {
      return formula(formula.box());
    } else if (part instanceof Inline.Scripted word) {
      return "$" + Tex.LATEX.of(word.box()) + "$";
    } else if (part instanceof Inline.Reference reference) {
      return TexText.of(reference.tag());
    } else if (part instanceof Inline.Badge badge) {
      return "\\textbf{" + badge.verdict() + "}";
    }
    return code(((Inline.Name) part).id());
  }

  private static String formula(Box box) {
    return Tex.pieces(box).stream()
        .map(Latex::piece)
        .collect(Collectors.joining("\\allowbreak\n", "$\\displaystyle{}", "$"));
  }

  private static String piece(Box piece) {
    String tex = Tex.LATEX.of(piece);
    return piece.width() > WIDE_FORMULA ? shrunk("$\\displaystyle{}" + tex + "$") : tex;
  }

  /** The typewriter font has all of ASCII in its usual places. */
  private static String code(String text) {
    StringBuilder tex = new StringBuilder("\\texttt{");
    for (int code : Element.oneLine(text).codePoints().toArray()) {
      if (code >= 128 || code == ' ' || Character.isLetterOrDigit(code)) {
        tex.append(TexText.of(Character.toString(code)));
      } else {
        tex.append("{\\char").append(code).append("}\\penalty500{}");
      }
    }
    return tex.append('}').toString();
  }
}
