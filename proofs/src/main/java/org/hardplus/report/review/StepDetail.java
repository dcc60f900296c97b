package org.hardplus.report.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.latex.Reading;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Excerpt;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.narration.Subjects;
import org.hardplus.report.notation.Element;

/** What a step shows when it is opened: how it was read, its context, and what backs its status. */
final class StepDetail {
  private final ReviewedStep step;
  private final Optional<Excerpt> excerpt;
  private final Optional<StepFinding> finding;
  private final Map<SourceLine, String> anchors;
  private final Element parts = Element.of("dl");

  /** The anchors are the ids of the first step on each line. */
  StepDetail(
      ReviewedStep step,
      Optional<Excerpt> excerpt,
      Optional<StepFinding> finding,
      Map<SourceLine, String> anchors) {
    this.step = step;
    this.excerpt = excerpt;
    this.finding = finding;
    this.anchors = anchors;
  }

  Element write() {
    if (!step.isExpected() && step.expected().isPresent()) {
      part("Expected", Line.of("Its comment expects " + step.expected().get() + "."));
    }
    if (finding.isPresent()) {
      part("Finding", finding.get().paragraphs());
    } else if (!step.reason().isEmpty()) {
      part("Why", Line.of(Remarks.capitalised(step.reason()) + "."));
    } else if (step.status() != Status.HOLDS) {
      part(
          "Why",
          Line.of(
              step.status() == Status.GIVEN
                  ? "It is a hypothesis or a definition, which later steps may use."
                  : "A comment leaves it out."));
    }
    if (!step.advice().isEmpty()) {
      parts.with(Element.of("dt", "What to do"), Element.of("dd", advice(step)));
    }
    readAs();
    context();
    step.counterexample()
        .flatMap(any -> excerpt)
        .ifPresent(
            refuted ->
                part(
                    step.status() == Status.NEEDS ? "Without it" : "Counterexample",
                    refuted.counterexample()));
    step.repair()
        .ifPresent(
            change -> part("Repaired", new Block.Displayed(new Excerpt(change.proof()).goal())));
    List<Line> files =
        step.claims().stream()
            .filter(outcome -> outcome.certified().isPresent())
            .map(
                outcome ->
                    Line.of(
                            new Inline.Name(
                                outcome.claim().id(),
                                "",
                                Optional.of(Subjects.certificate("", outcome.claim().id()))))
                        .text(" (" + outcome.verdict() + ")"))
            .toList();
    if (!files.isEmpty()) {
      part(files.size() == 1 ? "Certificate" : "Certificates", Line.joined(files, ", "));
    }
    return parts;
  }

  /** A comment that it ends with is set as code, to be copied. */
  static Element advice(ReviewedStep step) {
    int comment = step.advice().indexOf(": %hp ");
    return comment < 0
        ? Element.of("p", step.advice())
        : Element.of("p", step.advice().substring(0, comment + 2))
            .with(Element.of("code", step.advice().substring(comment + 2)).withClass("copy"));
  }

  private void part(String heading, Block block) {
    part(heading, List.of(block));
  }

  private void part(String heading, List<Block> blocks) {
    parts.with(Element.of("dt", heading), Html.blocks(Element.of("dd"), blocks));
  }

  private void readAs() {
    if (step.readAs().isEmpty()) {
      return;
    }
    List<Block> blocks = new ArrayList<>();
    excerpt.ifPresent(claim -> blocks.add(claim.formula(step.readAs())));
    blocks.add(new Block.Verbatim(step.readAs()));
    excerpt
        .map(Excerpt::variables)
        .filter(line -> !line.isEmpty())
        .ifPresent(line -> blocks.add(Line.of("for all ").then(line)));
    part("Read as", blocks);
    if (!step.reading().isEmpty()) {
      part("Choices", new Block.Items(step.reading().stream().map(Line::of).toList()));
    }
  }

  private void context() {
    if (excerpt.isEmpty()) {
      return;
    }
    boolean proved = step.status() != Status.FAILS && step.status() != Status.UNKNOWN;
    List<Reading.Premise> premises = proved ? step.used() : step.context();
    Element body = Element.of("dd");
    if (premises.isEmpty()) {
      body.with(
          Element.of(
              "p", proved ? "Nothing from the context." : "Nothing is assumed of its symbols."));
    } else {
      body.with(Element.of("ul").with(premises.stream().map(this::premise)));
    }
    if (step.mayBeEmpty()) {
      body.with(Html.block(new Block.Note(Remarks.capitalised(StepRemarks.MAY_BE_EMPTY) + ".")));
    }
    parts.with(Element.of("dt", proved ? "Uses" : "Context"), body);
  }

  private Element premise(Reading.Premise premise) {
    String line =
        premise.place().file().equals(step.step().place().file())
            ? "line " + premise.place().line()
            : StepRemarks.brief(premise.place());
    Element source =
        premise
            .step()
            .or(() -> Optional.ofNullable(anchors.get(premise.place())))
            .map(
                id ->
                    Element.of("a", (premise.step().isPresent() ? "the step at " : "") + line)
                        .attr("href", "#" + Html.address(id)))
            .orElseGet(
                () ->
                    Element.of(
                        "span",
                        line
                            + (premise.quote().isEmpty() || premise.quote().startsWith("%hp")
                                ? ""
                                : ": “" + premise.quote() + "”")));
    return Element.of(
        "li",
        Html.line("p", excerpt.orElseThrow().formula(premise.formula()))
            .withText(" ")
            .with(source.withClass("reasons")));
  }
}
