package org.hardplus.run.review;

import org.hardplus.checker.Display;
import org.hardplus.report.Outcome;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.run.diagnosis.ClaimText;

/**
 * Writes the claims of a review as a file on which {@code check} and {@code verify --against} work.
 */
final class StepClaims {
  private static final String HEADER =
      """
      # The steps of a paper as 'hardplus review' read them, each with the premises that it was tried with.
      # The next review writes this file anew, so make changes in a copy.
      """;

  private StepClaims() {}

  static String of(ReviewedPaper paper) {
    StringBuilder text = new StringBuilder(HEADER);
    for (ReviewedStep step : paper.steps()) {
      String place = Display.line(step.step().place().toString());
      text.append("\n# ").append(place).append(": ").append(step.status()).append('\n');
      for (Outcome outcome : step.claims()) {
        text.append("claim ")
            .append(outcome.claim().id())
            .append(" at \"")
            .append(place.replace("\"", "\\\""))
            .append('"')
            .append(ClaimText.ofSource(outcome.claim()).body())
            .append("\n  expect ")
            .append(outcome.verdict())
            .append('\n');
      }
    }
    return text.toString();
  }
}
