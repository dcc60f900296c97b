package org.hardplus.report.document;

import java.util.List;
import java.util.stream.Collectors;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Element;
import org.hardplus.report.notation.Tex;
import org.hardplus.report.notation.TexText;
import org.hardplus.report.picture.Plot;
import org.hardplus.report.picture.TexPicture;

/** Writes a transcript as a whole document for pdflatex, in ASCII. */
public final class Latex {
  private static final String PREAMBLE =
      """
      \\documentclass[a4paper]{article}
      \\usepackage[margin=2.5cm]{geometry}
      \\usepackage{amsmath,amssymb,graphicx,color}
      \\setlength{\\parindent}{0pt}
      \\setlength{\\parskip}{0.5em}
      \\setlength{\\lineskip}{4pt}
      \\setlength{\\lineskiplimit}{3pt}
      \\interlinepenalty=2000
      \\raggedbottom
      \\raggedright
      % \\fit shrinks what is wider than the line. \\m is a piece of a formula.
      \\newsavebox{\\fitted}
      \\newcommand{\\fit}[1]{\\leavevmode\\sbox{\\fitted}{#1}%
        \\ifdim\\wd\\fitted>\\dimexpr\\linewidth-\\leftskip-3em\\relax
          \\resizebox{\\dimexpr\\linewidth-\\leftskip-3em\\relax}{!}{\\usebox{\\fitted}}%
        \\else\\usebox{\\fitted}\\fi}
      \\newcommand{\\m}[1]{\\fit{$\\displaystyle{}#1{}$}}
      \\newcommand{\\plot}[2]{\\parbox[t]{.485\\linewidth}{\\raggedright\\vspace{0pt}%
        \\resizebox{\\linewidth}{!}{#1}\\par\\smallskip#2\\medskip}}
      \\newcommand{\\hang}{\\par\\hangindent=2em\\relax}
      \\newcommand{\\reasons}[1]{\\hskip1em\\relax{\\small#1}}
      \\newenvironment{nested}{\\par\\ifdim\\leftskip<12em\\advance\\leftskip1.5em\\fi}{\\par}
      \\begin{document}
      """;

  private Latex() {}

  public static String of(Document document) {
    return PREAMBLE
        + "{\\Large\\bfseries "
        + TexText.of(document.title())
        + "\\par}\n\n"
        + blocks(document.blocks())
        + "\n\\end{document}\n";
  }

  private static String blocks(List<Block> blocks) {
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

  private static String block(Block block) {
    if (block instanceof Line line) {
      return line(line);
    } else if (block instanceof Block.Note note) {
      return small(note.text());
    } else if (block instanceof Block.Heading heading) {
      return "\\subsection*{" + TexText.of(heading.text()) + "}";
    } else if (block instanceof Block.Displayed displayed) {
      return nested("\\hang " + formula(displayed.formula()));
    } else if (block instanceof Block.Items items) {
      return items.items().stream()
          .map(item -> "\\hang\\makebox[2em]{$\\bullet$}" + line(item))
          .collect(Collectors.joining("\n"));
    } else if (block instanceof Block.Table table) {
      return table(table);
    } else if (block instanceof Block.Verbatim verbatim) {
      return nested(
          verbatim.text().lines().map(Latex::code).collect(Collectors.joining("\\par\n")));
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
    return "\\plot{" + TexPicture.of(plot) + "}{" + small(plot.caption()) + "}";
  }

  private static String nested(String body) {
    return "\\begin{nested}\n" + body + "\n\\end{nested}";
  }

  private static String table(Block.Table table) {
    return table.rows().stream()
        .map(Latex::row)
        .collect(
            Collectors.joining(
                "\\\\[0.6em]\n",
                "\\fit{\\begin{tabular}{"
                    + "l".repeat(table.headings().size())
                    + "}\n"
                    + row(table.headings().stream().map(Line::strong).toList())
                    + "\\\\\\hline\\noalign{\\smallskip}\n",
                "\n\\end{tabular}}"));
  }

  private static String row(List<Line> cells) {
    return cells.stream().map(Latex::line).collect(Collectors.joining(" & "));
  }

  private static String step(Block.Step step) {
    String tag = step.tag().isEmpty() ? "" : TexText.of(step.tag()) + "\\enspace ";
    String lead = "\\hang " + tag + line(step.lead()) + reasons(step.reasons());
    return step.body().isEmpty() ? lead : lead + "\\nopagebreak\n" + nested(blocks(step.body()));
  }

  /** Paragraphs and not align*, in which a long side could not wrap. */
  private static String chain(Block.Chain chain) {
    StringBuilder text = new StringBuilder("\\hang " + formula(chain.first()));
    for (Block.Link link : chain.links()) {
      text.append("\n\\hang\\makebox[2em][r]{$")
          .append(Tex.LATEX.of(link.relation()))
          .append("$\\enspace}")
          .append(formula(link.right()))
          .append(reasons(link.reasons()));
    }
    return text.toString();
  }

  private static String reasons(Line reasons) {
    return reasons.isEmpty() ? "" : "\\reasons{" + line(reasons) + "}";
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
    } else if (part instanceof Inline.Reference reference) {
      return TexText.of(reference.tag());
    } else if (part instanceof Inline.Badge badge) {
      return "\\textbf{" + badge.verdict() + "}";
    }
    return code(((Inline.Name) part).id());
  }

  private static String formula(Box box) {
    return Tex.LATEX.pieces(box).stream()
        .map(piece -> "\\m{" + piece + "}")
        .collect(Collectors.joining("\\allowbreak\n"));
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
