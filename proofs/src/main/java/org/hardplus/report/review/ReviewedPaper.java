package org.hardplus.report.review;

import java.util.Comparator;
import java.util.List;
import org.hardplus.latex.Paper;
import org.hardplus.latex.tex.Segment;

/**
 * A paper with the status of each step.
 *
 * @param name that of its claims file, without the ending
 * @param notices what was left out apart from displays, such as a file that is missing
 */
public record ReviewedPaper(
    String name, List<ReviewedDisplay> displays, List<Segment.Trouble> notices) {
  private static final List<Status> GRAVEST_FIRST =
      List.of(
          Status.FAILS,
          Status.VACUOUS,
          Status.NEEDS,
          Status.UNKNOWN,
          Status.UNREAD,
          Status.HOLDS,
          Status.GIVEN,
          Status.SKIPPED);

  public record ReviewedDisplay(Paper.Display display, List<ReviewedStep> steps) {}

  /** In the order of the paper. */
  public List<ReviewedStep> steps() {
    return displays.stream().flatMap(display -> display.steps().stream()).toList();
  }

  /**
   * The steps that do not pass or are not as expected: first the failures with a repair, then the
   * other likely slips, then the rest by status. Equals keep the order of the paper.
   */
  public List<ReviewedStep> findings() {
    return steps().stream()
        .filter(step -> !step.status().passes() || !step.isExpected())
        .sorted(
            Comparator.comparing((ReviewedStep step) -> GRAVEST_FIRST.indexOf(step.status()))
                .thenComparing(step -> step.repair().isEmpty())
                .thenComparing(step -> !step.isLikelySlip()))
        .toList();
  }

  public long count(Status status) {
    return steps().stream().filter(step -> step.status() == status).count();
  }

  public boolean passes() {
    return steps().stream().allMatch(ReviewedStep::isExpected);
  }
}
