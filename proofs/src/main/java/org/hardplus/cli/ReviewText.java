package org.hardplus.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.StepRemarks;

/**
 * Prints the steps of a review as they come, and then a summary that starts with the likely slips.
 */
record ReviewText(Lines lines) {
  private static final int STATUS_WIDTH = 9;
  private static final int MIN_FORMULA_WIDTH = 30;
  private static final String DETAIL = " ".repeat(STATUS_WIDTH + 2);

  /** For a report that does not show the step itself. */
  static List<String> located(ReviewedStep step) {
    return Stream.concat(
            Stream.of(step.readAs().isEmpty() ? step.step().tex() : "read as " + step.readAs()),
            StepRemarks.explain(step).stream())
        .toList();
  }

  private static Colours colour(ReviewedStep step) {
    return switch (step.status()) {
      case HOLDS -> Colours.GREEN;
      case FAILS -> step.isLikelySlip() && !step.isExpected() ? Colours.ALARM : Colours.MAGENTA;
      case NEEDS -> Colours.CYAN;
      case VACUOUS -> Colours.BLUE;
      case UNKNOWN, UNREAD -> Colours.YELLOW;
      case GIVEN, SKIPPED -> Colours.FAINT;
    };
  }

  /** The formula of a step that passes keeps to one line. */
  void add(ReviewedStep step) {
    String status = step.status().toString();
    String place = step.step().place().toString();
    String formula =
        (step.readAs().isEmpty() ? step.step().tex() : step.readAs())
            .strip()
            .replaceAll("\\s+", " ");
    int room = Math.max(MIN_FORMULA_WIDTH, lines.width() - STATUS_WIDTH - Lines.columns(place) - 2);
    if ((step.status().passes() || step.readAs().isEmpty())
        && formula.codePointCount(0, formula.length()) > room) {
      formula = formula.substring(0, formula.offsetByCodePoints(0, room - 4)) + " ...";
    }
    lines.print(
        lines.part(colour(step), status)
            + Lines.filler(status, STATUS_WIDTH)
            + lines.part(Colours.BOLD, place)
            + "  "
            + lines.part(Colours.PLAIN, formula));
    step.expected()
        .filter(asked -> asked != step.status())
        .ifPresent(
            asked ->
                lines.print(
                    DETAIL
                        + lines.part(Colours.ALARM, "UNEXPECTED: its comment expects " + asked)));
    StepRemarks.explain(step)
        .forEach(line -> lines.print(DETAIL + lines.part(Colours.PLAIN, line)));
  }

  void finish(ReviewedPaper paper, Path folder) {
    List<ReviewedStep> slips =
        paper.findings().stream().filter(ReviewedStep::isLikelySlip).toList();
    if (!slips.isEmpty()) {
      lines.print("");
      lines.print(Colours.BOLD, "Likely slips:");
      slips.forEach(
          step ->
              lines.print(
                  Colours.PLAIN,
                  "  "
                      + step.step().place()
                      + "  "
                      + step.repair()
                          .map(Diagnosis.Change::what)
                          .orElse("false, and no one change was found that repairs it")));
    }
    lines.print("");
    lines.print(Colours.PLAIN, "Report: " + folder.resolve("index.html"));
    long reused =
        paper.steps().stream()
            .filter(step -> step.outcome().isPresent() && !step.searched())
            .count();
    if (reused > 0) {
      lines.print(
          "Reused the results of "
              + Remarks.counted(reused, "step")
              + "; the kernel replayed their certificates.");
    }
    if (StepRemarks.grants(paper)) {
      lines.print(StepRemarks.GRANTED);
    }
    lines.print(paper.passes() ? Colours.GREEN : Colours.PLAIN, StepRemarks.counts(paper));
  }
}
