package org.hardplus.report.review;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.Paper;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Line;
import org.hardplus.report.document.Markdown;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.notation.Element;
import org.hardplus.report.notation.TexMath;
import org.hardplus.report.notation.TexOutline;
import org.hardplus.store.FileNames;
import org.hardplus.store.OwnFiles;

/** The report of a review: the counts, the findings, and then the paper's derivations in order. */
public final class ReviewPage {
  private static final String SCOPE =
      "A status is about the formula under “Read as” and the premises under “Uses”. The reader of LaTeX is not trusted, so compare those with the paper before you rely on it.";

  private final ReviewedPaper paper;
  private final StepDetails details;
  private final Element main = Element.of("main").withClass("review");

  private ReviewPage(ReviewedPaper paper, StepDetails details) {
    this.paper = paper;
    this.details = details;
  }

  /** Writes index.html, and the findings as NAME.md. */
  public static void write(ReviewedPaper paper, StepDetails details, OwnFiles files) {
    ReviewPage page = new ReviewPage(paper, details);
    String markdown = Markdown.of(FindingList.of(paper, details));
    files.write(page.file(".md"), markdown);
    files.write("index.html", page.html(markdown));
  }

  private String file(String ending) {
    return FileNames.stem(paper.name()) + ending;
  }

  private String html(String markdown) {
    String title = "Review of " + paper.name();
    main.with(
        Element.of("h1", title),
        Element.of(
            "nav",
            link("Derivations", "#derivations"),
            link("Findings as Markdown", Html.address(file(".md"))),
            link("Steps as claims", Html.address(file(".claims")))));
    counts();
    findings(markdown);
    derivations();
    main.with(
        Html.block(
            new Block.Note(SCOPE + (StepRemarks.grants(paper) ? " " + StepRemarks.GRANTED : ""))));
    return Html.reviewPage(title, main);
  }

  private static Element link(String text, String address) {
    return Element.of("a", text).attr("href", address);
  }

  private void counts() {
    Element tiles = Element.of("div").withClass("counts");
    Stream.of(Status.values())
        .filter(status -> paper.count(status) > 0)
        .forEach(
            status ->
                tiles.with(
                    Element.of("div", Element.of("b", Long.toString(paper.count(status))))
                        .withText(status.toString())
                        .withClass(status.toString())));
    main.with(tiles);
  }

  private void findings(String markdown) {
    Element all = Element.of("div").withId("findings");
    List<ReviewedStep> found = paper.findings();
    group(all, "Likely slips", found.stream().filter(ReviewedStep::isLikelySlip).toList(), true);
    List<ReviewedStep> rest = found.stream().filter(step -> !step.isLikelySlip()).toList();
    group(
        all,
        "Missing conditions and contradictions",
        rest.stream()
            .filter(step -> step.status() == Status.NEEDS || step.status() == Status.VACUOUS)
            .toList(),
        true);
    group(
        all,
        "Not as its comment expects",
        rest.stream().filter(step -> step.status().passes()).toList(),
        true);
    if (found.stream().noneMatch(ReviewedStep::isFinding)) {
      all.with(Element.of("p", "No fault was found in the steps that could be checked."));
    }
    group(
        all,
        "Does not follow from what was read",
        rest.stream().filter(step -> step.status() == Status.FAILS).toList(),
        false);
    group(
        all,
        "Not decided or not read",
        rest.stream()
            .filter(step -> step.status() == Status.UNKNOWN || step.status() == Status.UNREAD)
            .toList(),
        false);
    if (!paper.notices().isEmpty()) {
      all.with(
          Element.of("h2", "Left out"),
          Html.block(
              new Block.Items(
                  paper.notices().stream()
                      .map(notice -> Line.of(notice.place() + ": " + notice.cause()))
                      .toList())));
    }
    main.with(
        all.with(
            Html.block(
                    new Block.Fold(
                        "The findings as Markdown, to paste into a review",
                        List.of(new Block.Verbatim(markdown))))
                .withId("paste")));
  }

  private void group(Element parent, String heading, List<ReviewedStep> steps, boolean open) {
    if (!steps.isEmpty()) {
      List<Element> cards = steps.stream().map(this::card).toList();
      parent.with(
          open
              ? Element.of("section", Element.of("h2", heading)).with(cards)
              : Element.of(
                      "details",
                      Element.of("summary", heading + ": " + Remarks.counted(steps.size(), "step")))
                  .with(cards));
    }
  }

  private Element card(ReviewedStep step) {
    Element card =
        Element.of(
                "div",
                Element.of("p", badge(step))
                    .withText(" ")
                    .with(link(StepRemarks.place(step), "#" + Html.address(step.step().id()))),
                Element.of("p", TexMath.of(step.step().tex())))
            .withClass("finding " + step.status());
    if (step.isFinding()) {
      Html.blocks(card, details.finding(step).paragraphs());
    } else {
      card.with(
          Element.of(
              "p",
              step.reason().isEmpty()
                  ? "The step " + StepRemarks.summary(step) + "."
                  : Remarks.capitalised(step.reason()) + "."));
    }
    return step.advice().isEmpty() ? card : card.with(StepDetail.advice(step).withClass("faint"));
  }

  private static Element badge(ReviewedStep step) {
    return Element.of(
            "span",
            step.status() == Status.FAILS && !step.isExact()
                ? "does not follow"
                : step.status().toString())
        .withClass("badge " + step.status());
  }

  private void derivations() {
    Element all =
        Element.of(
                "div",
                Element.of("h2", "Derivations"),
                Html.block(
                    new Block.Note(
                        "Open a line to see how it was read, what it rests on and where it fails.")))
            .withId("derivations");
    String heading = "";
    String file = "";
    for (ReviewedPaper.ReviewedDisplay display : paper.displays()) {
      Paper.Display written = display.display();
      if (!written.heading().equals(heading) || !written.place().file().equals(file)) {
        String next = written.place().file();
        all.with(
            Element.of("h3", written.heading())
                .withText(" ")
                .with(
                    Element.of("span", next.equals(file) ? "" : new File(next).getName())
                        .withClass("faint")));
        heading = written.heading();
        file = next;
      }
      all.with(display(display));
    }
    main.with(all);
  }

  /** A chain has its first side on a line of its own, and each link below that. */
  private Element display(ReviewedPaper.ReviewedDisplay display) {
    Element block = Element.of("div").withClass("display");
    List<ReviewedStep> steps = display.steps();
    for (int i = 0; i < steps.size(); i++) {
      Paper.Step step = steps.get(i).step();
      int sign = TexOutline.relationIn(step.tex());
      boolean isLink =
          sign > 0
              && (step.continues()
                  || (i + 1 < steps.size() && steps.get(i + 1).step().continues()));
      if (isLink && !step.continues()) {
        block.with(Element.of("p", TexMath.of(step.tex().substring(0, sign))).withClass("first"));
      }
      Element formula =
          step.tex().isBlank()
              ? Element.of("code", "see the source")
              : TexMath.of(isLink ? step.tex().substring(sign) : step.tex());
      Element row =
          Element.of(
              "summary",
              Element.of("span", Integer.toString(step.place().line())).withClass("number"),
              Element.of("span", formula).withClass(isLink ? "written link" : "written"),
              badge(steps.get(i)));
      block.with(
          Element.of("details", row, details.html(steps.get(i)))
              .withClass("line " + steps.get(i).status()));
    }
    Block source = new Block.Verbatim(display.display().source());
    String labels =
        steps.stream()
            .map(step -> step.step().label())
            .filter(label -> !label.isEmpty())
            .distinct()
            .map(label -> " · " + label)
            .collect(Collectors.joining());
    String name =
        "LaTeX"
            + labels
            + (steps.isEmpty()
                ? " at line " + display.display().place().line() + ", which has no step"
                : "");
    return block.with(Html.block(new Block.Fold(name, List.of(source))).withClass("source"));
  }
}
