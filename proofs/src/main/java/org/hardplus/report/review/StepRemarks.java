package org.hardplus.report.review;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.Reading;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.PrintedFormula;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Refutation;
import org.hardplus.report.narration.Remarks;

/** What is said of a step in plain text, in the same words for the terminal and for CI. */
public final class StepRemarks {
  public static final String GRANTED =
      "Expectations, suprema and infima are taken to exist and be finite.";

  static final String MAY_BE_EMPTY =
      "no point that meets its premises was found, so it may say nothing";

  private StepRemarks() {}

  /** Without the folders, which mean nothing to the reader of a report. */
  static String brief(SourceLine place) {
    return new File(place.file()).getName() + ":" + place.line();
  }

  /** Such as "paper.tex:41 (eq:descent)". */
  public static String place(ReviewedStep step) {
    return brief(step.step().place())
        + (step.step().label().isEmpty() ? "" : " (" + step.step().label() + ")");
  }

  /** What follows "the step", such as "needs x > 0". */
  public static String summary(ReviewedStep step) {
    String said =
        switch (step.status()) {
          case HOLDS, FAILS -> step.headline();
          case NEEDS -> "needs " + step.condition();
          case VACUOUS, UNKNOWN, UNREAD, GIVEN, SKIPPED -> "is " + step.status();
        };
    return said
        + step.expected()
            .filter(asked -> asked != step.status())
            .map(asked -> ", but its comment expects " + asked)
            .orElse("");
  }

  /** The lines that stand under a step. */
  public static List<String> explain(ReviewedStep step) {
    List<String> lines = new ArrayList<>();
    step.reading().forEach(choice -> lines.add("reading: " + choice));
    if (step.status() == Status.HOLDS && !step.isExact() && !step.used().isEmpty()) {
      // The prose may have been misread, so a pass says what it took from there.
      lines.add("using " + sources(step.used()));
    } else if (step.status() == Status.NEEDS) {
      lines.add("it holds if also " + step.condition());
    } else if (step.status() == Status.VACUOUS) {
      lines.add("these premises contradict each other:");
      step.used().forEach(premise -> lines.add("  " + premise(premise)));
    } else if (step.status() == Status.FAILS) {
      if (!step.isExact()) {
        lines.add("it " + step.headline());
      }
      refutation(step).ifPresent(found -> lines.addAll(found.lines()));
      step.diagnosis()
          .condition()
          .ifPresent(found -> lines.add("it holds if also " + found.formula()));
    }
    if (step.mayBeEmpty()) {
      lines.add(MAY_BE_EMPTY);
    }
    step.repair().ifPresent(change -> lines.add(change.promise() + change.what()));
    Stream.of(step.reason(), step.advice()).flatMap(String::lines).forEach(lines::add);
    return lines;
  }

  /** Such as "0 < x and x <= 1 (paper.tex:3); the step at paper.tex:7". */
  private static String sources(List<Reading.Premise> premises) {
    Map<SourceLine, String> supposed = new LinkedHashMap<>();
    premises.stream()
        .filter(Reading.Premise::isSupposed)
        .forEach(
            one ->
                supposed.merge(
                    one.place(),
                    PrintedFormula.conjunct(one.formula()),
                    (a, b) -> a + " and " + b));
    return Stream.concat(
            supposed.keySet().stream()
                .map(place -> supposed.get(place) + " (" + brief(place) + ")"),
            premises.stream()
                .filter(one -> !one.isSupposed())
                .map(one -> "the step at " + brief(one.place())))
        .distinct()
        .collect(Collectors.joining("; "));
  }

  public static Optional<Refutation> refutation(ReviewedStep step) {
    return step.counterexample()
        .flatMap(Outcome::certified)
        .flatMap(certified -> Refutation.of(certified.theorem()));
  }

  public static String premise(Reading.Premise premise) {
    return premise.formula() + "  (" + premise.place() + ")";
  }

  /** Such as "12 steps: 10 holds, 2 fails". */
  public static String counts(ReviewedPaper paper) {
    return Remarks.counted(paper.steps().size(), "step")
        + Stream.of(Status.values())
            .filter(status -> paper.count(status) > 0)
            .map(status -> paper.count(status) + " " + status)
            .collect(Collectors.joining(", ", paper.steps().isEmpty() ? "" : ": ", "."));
  }

  /** Whether any certificate of the paper takes something to exist. */
  public static boolean grants(ReviewedPaper paper) {
    return paper.steps().stream()
        .flatMap(step -> step.outcome().stream())
        .anyMatch(outcome -> !outcome.claim().statement().granted().isEmpty());
  }
}
