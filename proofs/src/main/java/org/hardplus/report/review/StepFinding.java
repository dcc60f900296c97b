package org.hardplus.report.review;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Excerpt;

/** What is wrong with a step and what would mend it, in words and typeset formulas. */
record StepFinding(Line formula, Line verdict, List<Line> remedies) {
  static StepFinding of(ReviewedStep step, Excerpt excerpt) {
    return new StepFinding(
        excerpt.formula(step.readAs()), verdict(step, excerpt), remedies(step, excerpt));
  }

  /** To stand below the step. */
  List<Block> paragraphs() {
    return Stream.<Block>concat(Stream.of(Line.of("The step ").then(verdict)), remedies.stream())
        .toList();
  }

  /** To stand alone. */
  Line sentences() {
    return Line.joined(
        Stream.concat(
                Stream.of(Line.of("the step ").then(formula).text(" ").then(verdict)),
                remedies.stream())
            .toList(),
        " ");
  }

  /** The repair, and for a step that fails the condition under which it would hold. */
  private static List<Line> remedies(ReviewedStep step, Excerpt excerpt) {
    return step.status() != Status.NEEDS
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

  /** The sentences that follow "the step". */
  private static Line verdict(ReviewedStep step, Excerpt excerpt) {
    if (step.status() == Status.FAILS) {
      return Line.of(step.isExact() ? "is " : step.headline() + ", being ").then(excerpt.failure());
    } else if (step.status() == Status.UNKNOWN) {
      return Line.of("was not decided, and is no identity as it stands.");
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
