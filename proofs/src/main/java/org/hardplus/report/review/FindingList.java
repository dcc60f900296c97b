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
                      .then(
                          Line.joined(
                              Stream.concat(
                                      Stream.of(verdict(step, excerpt)),
                                      remedies(step, excerpt).stream())
                                  .toList(),
                              " "));
                })
            .toList();
    if (!items.isEmpty()) {
      blocks.addAll(List.of(new Block.Heading(heading), new Block.Items(items)));
    }
  }

  /** The repair, and for a step that fails the condition under which it would hold. */
  static List<Line> remedies(ReviewedStep step, Excerpt excerpt) {
    return step.status() == Status.FAILS
        ? excerpt.diagnosis(step.diagnosis())
        : step
            .repair()
            .map(
                change ->
                    Line.of("Without that, " + change.promise())
                        .then(excerpt.change(change))
                        .text("."))
            .stream()
            .toList();
  }

  /** A paragraph for what is wrong, and one for each remedy. */
  static List<Block> paragraphs(ReviewedStep step, Excerpt excerpt) {
    List<Block> blocks =
        new ArrayList<>(List.of(Line.of("The step ").then(verdict(step, excerpt))));
    blocks.addAll(remedies(step, excerpt));
    return blocks;
  }

  /** The sentences that follow "the step". */
  static Line verdict(ReviewedStep step, Excerpt excerpt) {
    if (step.status() == Status.FAILS) {
      return Line.of(step.isExact() ? "is " : step.headline() + ", being ").then(excerpt.failure());
    } else if (step.status() == Status.NEEDS) {
      List<Line> needs =
          step.conditions().stream()
              .map(
                  need ->
                      need.isStep()
                          ? Line.of(
                              "the step at "
                                  + StepRemarks.brief(need.place())
                                  + ", which is not certified")
                          : excerpt.formula(need.formula()))
              .toList();
      return Line.of("needs ").then(Line.joined(needs, " and ")).text(".");
    }
    return Line.of("stands under premises that contradict each other: ")
        .then(
            Line.joined(
                step.used().stream().map(premise -> excerpt.formula(premise.formula())).toList(),
                "; "))
        .text(".");
  }
}
