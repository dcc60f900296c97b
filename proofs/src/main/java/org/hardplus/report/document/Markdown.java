package org.hardplus.report.document;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Element;
import org.hardplus.report.notation.Tex;

/**
 * Writes a transcript as Markdown with formulas between dollar signs, and no HTML. It is for
 * pasting, so it leaves out folded detail, and plots, whose files would not travel with it.
 */
public final class Markdown {
  private static final String SPECIAL = "\\`*_[]<>#|~&!@";

  private Markdown() {}

  public static String of(Document document) {
    return "# " + line(document.title()) + "\n\n" + blocks(document.blocks()) + "\n";
  }

  private static String blocks(List<Block> blocks) {
    List<Block> kept =
        blocks.stream()
            .filter(block -> !(block instanceof Block.Fold || block instanceof Block.Figure))
            .toList();
    return IntStream.range(0, kept.size())
        .filter(i -> !headsNothing(kept, i))
        .mapToObj(i -> block(kept.get(i)))
        .collect(Collectors.joining("\n\n"));
  }

  private static boolean headsNothing(List<Block> blocks, int position) {
    return blocks.get(position) instanceof Block.Heading
        && (position + 1 == blocks.size() || blocks.get(position + 1) instanceof Block.Heading);
  }

  private static String block(Block block) {
    if (block instanceof Line line) {
      return line(line);
    } else if (block instanceof Block.Note note) {
      return "> " + text(note.text());
    } else if (block instanceof Block.Heading heading) {
      return "## " + text(heading.text());
    } else if (block instanceof Block.Displayed displayed) {
      return formula(displayed.formula(), "\\displaystyle ");
    } else if (block instanceof Block.Items items) {
      return items.items().stream()
          .map(item -> "- " + line(item))
          .collect(Collectors.joining("\n"));
    } else if (block instanceof Block.Table table) {
      return table(table);
    } else if (block instanceof Block.Verbatim verbatim) {
      return verbatim(verbatim.text());
    } else if (block instanceof Block.Quotable quotable) {
      return line(quotable.text());
    }
    return block instanceof Block.Step step ? step(step) : chain((Block.Chain) block);
  }

  private static String verbatim(String text) {
    String fence = "```";
    while (text.contains(fence)) {
      fence += "`";
    }
    String lines = text.lines().map(Element::oneLine).collect(Collectors.joining("\n"));
    return fence + "\n" + lines + "\n" + fence;
  }

  private static String table(Block.Table table) {
    StringBuilder text = new StringBuilder(row(table.headings()));
    text.append("\n|").append("---|".repeat(table.headings().size()));
    table.rows().forEach(cells -> text.append('\n').append(row(cells)));
    return text.toString();
  }

  private static String row(List<Line> cells) {
    return cells.stream().map(Markdown::line).collect(Collectors.joining(" | ", "| ", " |"));
  }

  private static String step(Block.Step step) {
    String lead = String.join(" ", text(step.tag()), line(step.lead()), line(step.reasons()));
    String body = blocks(step.body()).replace("\n", "\n  ").replace("\n  \n", "\n\n");
    return "- " + lead.strip() + (body.isEmpty() ? "" : "\n\n  " + body);
  }

  /** A line for each link, so that its reasons stay text and a long side can wrap. */
  private static String chain(Block.Chain chain) {
    StringBuilder text = new StringBuilder(formula(chain.first(), ""));
    for (Block.Link link : chain.links()) {
      String side = formula(Box.row(link.relation(), link.right()), "\\quad {}");
      text.append("  \n").append((side + " " + line(link.reasons())).strip());
    }
    return text.toString();
  }

  static String line(Line line) {
    StringBuilder text = new StringBuilder();
    for (Inline part : line.parts()) {
      String next = inline(part);
      // GitHub opens a formula only after a space or a bracket.
      if (next.startsWith("$")
          && !text.isEmpty()
          && " (".indexOf(text.charAt(text.length() - 1)) < 0) {
        text.append(' ');
      }
      text.append(next);
    }
    return text.toString();
  }

  private static String inline(Inline part) {
    if (part instanceof Inline.Text text) {
      return text(text.text());
    } else if (part instanceof Inline.Strong strong) {
      return "**" + text(strong.text()) + "**";
    } else if (part instanceof Inline.Formula formula) {
      return formula(formula.box(), "");
    } else if (part instanceof Inline.Scripted word) {
      return formula(word.box(), "");
    } else if (part instanceof Inline.Reference reference) {
      return text(reference.tag());
    } else if (part instanceof Inline.Badge badge) {
      return "**" + badge.verdict() + "**";
    }
    Inline.Name name = (Inline.Name) part;
    String code = "`" + name.id() + "`";
    return name.path()
        .map(path -> "[" + code + "](" + Html.address(path.replaceFirst("\\.html$", ".md")) + ")")
        .orElse(code);
  }

  private static String formula(Box box, String style) {
    return "$" + style + Tex.MARKDOWN.of(box).strip().replace("  ", " ") + "$";
  }

  /** No line starts with a user's text, so what is special only there needs no backslash. */
  private static String text(String text) {
    StringBuilder escaped = new StringBuilder();
    for (char character : Element.oneLine(text).toCharArray()) {
      if (SPECIAL.indexOf(character) >= 0) {
        escaped.append('\\');
      }
      escaped.append(character);
    }
    // GitHub looks for formulas after it has removed backslashes, but not in code.
    return escaped.toString().replaceAll("\\$+", "`$0`");
  }
}
