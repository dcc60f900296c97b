package org.hardplus.report.review;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Remarks;

/** The findings of a review in sentences that stand alone, to be pasted into a referee's report. */
final class FindingList {
  private FindingList() {}

  static Document of(ReviewedPaper paper, StepDetails details) {
    List<Block> blocks = new ArrayList<>();
    List<ReviewedStep> findings =
        paper.findings().stream().filter(ReviewedStep::isFinding).toList();
    section(blocks, details, "Likely slips", findings.stream().filter(ReviewedStep::isLikelySlip));
    section(
        blocks,
        details,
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

  private static void section(
      List<Block> blocks, StepDetails details, String heading, Stream<ReviewedStep> steps) {
    List<Line> items =
        steps
            .map(
                step ->
                    Line.strong(StepRemarks.place(step))
                        .text(": ")
                        .then(details.finding(step).sentences()))
            .toList();
    if (!items.isEmpty()) {
      blocks.addAll(List.of(new Block.Heading(heading), new Block.Items(items)));
    }
  }
}
