package org.hardplus.report.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import j2html.tags.EmptyTag;
import j2html.tags.Text;
import j2html.tags.UnescapedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Element;
import org.hardplus.report.notation.MathMl;
import org.hardplus.report.picture.Svg;

/** Writes a page that stands alone: it runs no script and fetches nothing. */
public final class Html {
  private static final String STYLE = style("report.css");
  private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'";

  private static final class Meta extends EmptyTag<Meta> {
    Meta() {
      super("meta");
    }
  }

  private Html() {}

  private static String style(String file) {
    try (InputStream css = Objects.requireNonNull(Html.class.getResourceAsStream(file))) {
      return new String(css.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static String page(String title, Element main) {
    return page(title, main, STYLE);
  }

  /** With the styles of a paper's derivations too. */
  public static String reviewPage(String title, Element main) {
    return page(title, main, STYLE + style("review.css"));
  }

  private static String page(String title, Element main, String style) {
    Element head =
        Element.of(
            "head",
            new Meta().attr("charset", "utf-8"),
            new Meta().attr("http-equiv", "Content-Security-Policy").attr("content", POLICY),
            new Meta().attr("name", "viewport").attr("content", "width=device-width"),
            Element.of("title", title),
            Element.of("style", new UnescapedText(style)));
    Element page = Element.of("html", head, Element.of("body", main)).attr("lang", "en");
    try {
      return "<!DOCTYPE html>\n" + page.render(FlatHtml.inMemory()) + "\n";
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** A relative path as an address. */
  public static String address(String path) {
    return URLEncoder.encode(path, UTF_8).replace("%2F", "/").replace("+", "%20");
  }

  public static Element blocks(Element parent, List<? extends Block> blocks) {
    blocks.forEach(block -> parent.with(block(block)));
    return parent;
  }

  public static Element block(Block block) {
    if (block instanceof Line line) {
      return line("p", line);
    } else if (block instanceof Block.Note note) {
      return Element.of("p", note.text()).withClass("faint");
    } else if (block instanceof Block.Heading heading) {
      return Element.of("h2", heading.text());
    } else if (block instanceof Block.Displayed displayed) {
      return Element.of("p", MathMl.of(displayed.formula())).withClass("displayed");
    } else if (block instanceof Block.Items items) {
      return Element.of("ul")
          .with(items.items().stream().map(item -> Element.of("li", block(item))));
    } else if (block instanceof Block.Table table) {
      return table(table);
    } else if (block instanceof Block.Verbatim verbatim) {
      return Element.of("pre").with(verbatim.text().lines().map(text -> Element.of("code", text)));
    } else if (block instanceof Block.Quotable quotable) {
      Block source = new Block.Verbatim(Markdown.line(quotable.text()));
      return Element.of(
          "blockquote",
          block(quotable.text()),
          block(new Block.Fold("As Markdown, to paste into a review", List.of(source))));
    } else if (block instanceof Block.Fold fold) {
      return blocks(Element.of("details", Element.of("summary", fold.summary())), fold.body());
    } else if (block instanceof Block.Figure figure) {
      return Element.of(
          "figure", Svg.of(figure.plot()), Element.of("figcaption", figure.plot().caption()));
    }
    return block instanceof Block.Step step ? step(step) : chain((Block.Chain) block);
  }

  private static Element table(Block.Table table) {
    Element rows =
        Element.of(
            "table",
            Element.of("tr").with(table.headings().stream().map(text -> line("th", text))));
    for (List<Line> row : table.rows()) {
      Element cells = Element.of("tr");
      for (int i = 0; i < row.size(); i++) {
        // A phone stacks the cells of a wide row, and then shows each one's heading beside it.
        Element label = line("span", table.headings().get(i)).withClass("heading");
        cells.with(
            row.get(i).isEmpty() ? Element.of("td") : append(Element.of("td", label), row.get(i)));
      }
      rows.with(cells);
    }
    return Element.of("div", rows).withClass("scroll");
  }

  private static Element step(Block.Step step) {
    Element lead = Element.of("p");
    if (!step.tag().isEmpty()) {
      lead.with(Element.of("span", step.tag()).withClass("tag"), new Text(" "));
    }
    append(lead, step.lead());
    Element whole = Element.of("div", lead).withClass("step").withId("step-" + step.number());
    if (!step.reasons().isEmpty()) {
      lead.with(new Text(" "), reasons(step.reasons()));
    }
    return step.body().isEmpty()
        ? whole
        : whole.with(blocks(Element.of("div").withClass("nested"), step.body()));
  }

  private static Element chain(Block.Chain chain) {
    Element grid = Element.of("div", Element.of("p", MathMl.of(chain.first()))).withClass("chain");
    for (Block.Link link : chain.links()) {
      grid.with(
          Element.of("span", MathMl.of(Box.row(link.relation()))),
          Element.of("p", MathMl.of(link.right()), new Text(" "), reasons(link.reasons())));
    }
    return grid;
  }

  private static Element reasons(Line reasons) {
    return line("span", reasons).withClass("reasons");
  }

  public static Element line(String name, Line line) {
    return append(Element.of(name), line);
  }

  private static Element append(Element parent, Line line) {
    List<Inline> parts = line.parts();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Inline.Formula formula
          && i + 1 < parts.size()
          && parts.get(i + 1) instanceof Inline.Text next
          && startsWithPunctuation(next.text())) {
        parent.with(
            MathMl.of(formula.box(), next.text().substring(0, 1)),
            inline(new Inline.Text(next.text().substring(1))));
        i++;
      } else {
        parent.with(inline(parts.get(i)));
      }
    }
    return parent;
  }

  private static boolean startsWithPunctuation(String text) {
    return !text.isEmpty() && ",;:.".indexOf(text.charAt(0)) >= 0;
  }

  public static DomContent inline(Inline part) {
    if (part instanceof Inline.Text text) {
      return new Text(Element.oneLine(text.text()));
    } else if (part instanceof Inline.Strong strong) {
      return Element.of("strong", strong.text());
    } else if (part instanceof Inline.Formula formula) {
      return MathMl.of(formula.box());
    } else if (part instanceof Inline.Scripted word) {
      return scripted(Element.of("span"), word.box());
    } else if (part instanceof Inline.Reference reference) {
      return Element.of("a", reference.tag()).attr("href", "#step-" + reference.step());
    } else if (part instanceof Inline.Badge badge) {
      return Element.of("span", badge.verdict().toString()).withClass("badge " + badge.verdict());
    }
    Inline.Name name = (Inline.Name) part;
    Element code = Element.of("code", name.id());
    if (!name.title().isEmpty()) {
      code.withTitle(Element.oneLine(name.title()));
    }
    return name.path().map(path -> Element.of("a", code).attr("href", address(path))).orElse(code);
  }

  private static Element scripted(Element parent, Box box) {
    if (box instanceof Box.Scripts scripts) {
      return scripted(parent, scripts.base())
          .with(
              scripts.above().equals(Box.EMPTY)
                  ? scripted(Element.of("sub"), scripts.below())
                  : scripted(Element.of("sup"), scripts.above()));
    } else if (box instanceof Box.Row row) {
      row.parts().forEach(part -> scripted(parent, part));
      return parent;
    }
    return parent.withText(((Box.Symbol) box).text());
  }
}
