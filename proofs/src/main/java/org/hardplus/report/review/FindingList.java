package org.hardplus.report.review;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Excerpt;
import org.hardplus.report.narration.Remarks;

/** The findings of a review in sentences that stand alone, to be pasted into a referee's report. */
final class FindingList {
  private FindingList() {}

  /** Whether the step tells the reader something about the paper, and not about the tool. */
  static boolean isAboutThePaper(ReviewedStep step) {
    return step.status() == Status.FAILS
        || step.status() == Status.NEEDS
        || step.status() == Status.VACUOUS;
  }

  static Document of(ReviewedPaper paper) {
    List<Block> blocks = new ArrayList<>();
    List<ReviewedStep> findings =
        paper.findings().stream().filter(FindingList::isAboutThePaper).toList();
    section(blocks, "Likely slips", findings.stream().filter(ReviewedStep::isLikelySlip));
    section(
        blocks,
        "Missing conditions and other questions",
        findings.stream().filter(step -> !step.isLikelySlip()));
    long undecided = paper.count(Status.UNKNOWN) + paper.count(Status.UNREAD);
    blocks.add(new Block.Heading("What was checked"));
    blocks.add(
        Line.of(
            "Hardplus read the displayed formulas from the LaTeX source and certified "
                + paper.count(Status.HOLDS)
                + " of "
                + Remarks.counted(
                    paper.steps().size() - paper.count(Status.GIVEN) - paper.count(Status.SKIPPED),
                    "step")
                + "."
                + (undecided == 0 ? "" : " It could not read or decide " + undecided + ".")
                + (findings.isEmpty()
                    ? " It found no fault."
                    : " Each point, condition and repair above was checked in exact arithmetic, for the formula as it is shown.")
                + (StepRemarks.grants(paper) ? " " + StepRemarks.GRANTED : "")));
    return new Document("Findings in " + paper.name(), blocks);
  }

  private static void section(List<Block> blocks, String heading, Stream<ReviewedStep> steps) {
    List<Line> items =
        steps
            .map(
                step -> {
                  Excerpt excerpt = new Excerpt(step.outcome().orElseThrow());
                  return Line.strong(StepRemarks.place(step))
                      .text(": the step ")
                      .then(excerpt.formula(step.readAs()))
                      .text(" ")
                      .then(verdict(step, excerpt));
                })
            .toList();
    if (!items.isEmpty()) {
      blocks.addAll(List.of(new Block.Heading(heading), new Block.Items(items)));
    }
  }

  /** The sentences that follow "the step". */
  static Line verdict(ReviewedStep step, Excerpt excerpt) {
    List<Line> sentences = new ArrayList<>();
    if (step.status() == Status.FAILS) {
      sentences.add(
          Line.of(step.isExact() ? "is " : step.headline() + ", being ").then(excerpt.failure()));
      sentences.addAll(excerpt.diagnosis(step.diagnosis()));
    } else if (step.status() == Status.NEEDS) {
      List<Line> needs =
          step.conditions().stream()
              .map(
                  need ->
                      need.isStep()
                          ? Line.of("the step at " + need.place() + ", which is not certified")
                          : excerpt.formula(need.formula()))
              .toList();
      sentences.add(Line.of("needs ").then(Line.joined(needs, " and ")).text("."));
      step.repair()
          .ifPresent(
              change ->
                  sentences.add(
                      Line.of("Or else " + change.promise())
                          .then(excerpt.change(change))
                          .text(".")));
    } else {
      sentences.add(
          Line.of("stands under premises that contradict each other: ")
              .then(
                  Line.joined(
                      step.used().stream()
                          .map(premise -> excerpt.formula(premise.formula()))
                          .toList(),
                      "; "))
              .text("."));
    }
    return Line.joined(sentences, " ");
  }
}
