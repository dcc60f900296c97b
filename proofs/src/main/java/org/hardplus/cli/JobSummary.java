package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.Display;
import org.hardplus.checker.InputError;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Line;
import org.hardplus.report.document.Markdown;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.StepRemarks;

/**
 * Adds to the Markdown that GitHub shows on a job's page. A step gets only ten annotations, and
 * this names every claim that fails.
 */
record JobSummary(Surroundings surroundings, PrintWriter err) {
  /** GitHub drops the whole summary of a step that writes over 1 MiB. */
  private static final int MAX_BYTES = 900_000;

  private static final int MAX_DETAIL = 2_000;

  void write(List<Outcome> outcomes) {
    List<Block> blocks = new ArrayList<>();
    List<String> counts =
        Stream.of(Verdict.values()).map(verdict -> Remarks.count(verdict, outcomes)).toList();
    blocks.add(
        Line.of(
            Remarks.counted(outcomes.size(), "claim") + ": " + String.join(", ", counts) + "."));
    Remarks.findings(outcomes).ifPresent(kinds -> blocks.add(Line.of("Findings: " + kinds + ".")));
    List<Outcome> notable =
        outcomes.stream()
            .filter(
                each -> !each.isExpected() || each.verdict() != Verdict.PROVED || each.mayBeEmpty())
            .sorted(Comparator.comparing(Outcome::isExpected))
            .toList();
    blocks.addAll(
        fitting(
            notable,
            outcome ->
                entry(Remarks.summary(outcome), outcome.isExpected(), Remarks.located(outcome))));
    long unexpected = outcomes.stream().filter(outcome -> !outcome.isExpected()).count();
    append(new Document("Hardplus: " + Remarks.counted(unexpected, "unexpected verdict"), blocks));
  }

  void write(ReviewedPaper paper) {
    List<Block> blocks = new ArrayList<>(List.of(Line.of(StepRemarks.counts(paper))));
    blocks.addAll(
        fitting(
            paper.findings(),
            step ->
                entry(
                    StepRemarks.place(step) + " " + StepRemarks.summary(step),
                    step.isExpected(),
                    ReviewText.located(step))));
    long unexpected = paper.steps().stream().filter(step -> !step.isExpected()).count();
    append(
        new Document("Hardplus: " + Remarks.counted(unexpected, "step") + " to look at", blocks));
  }

  private static <T> List<Block> fitting(List<T> notable, Function<T, List<Block>> entries) {
    List<Block> blocks = new ArrayList<>();
    int bytes = 0;
    for (int i = 0; i < notable.size(); i++) {
      List<Block> entry = entries.apply(notable.get(i));
      bytes += Markdown.of(new Document("", entry)).getBytes(UTF_8).length;
      if (bytes > MAX_BYTES) {
        blocks.add(Line.of("The report has " + (notable.size() - i) + " more."));
        break;
      }
      blocks.addAll(entry);
    }
    return blocks;
  }

  void write(Mistake mistake) {
    append(
        new Document("Hardplus could not finish", List.of(new Block.Verbatim(mistake.located()))));
  }

  private static List<Block> entry(String summary, boolean expected, List<String> lines) {
    String detail = String.join("\n", lines);
    return List.of(
        new Block.Heading(summary + (expected ? ", as expected" : "")),
        new Block.Verbatim(
            detail.length() > MAX_DETAIL ? detail.substring(0, MAX_DETAIL) + " ..." : detail));
  }

  /** The verdicts stand whether or not their summary can be written. */
  private void append(Document summary) {
    String file = surroundings.variable("GITHUB_STEP_SUMMARY");
    if (file.isEmpty()) {
      return;
    }
    try {
      Files.write(
          Path.of(file),
          (Markdown.of(summary) + "\n").getBytes(UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException failure) {
      err.println(
          Display.line(
              "No job summary: "
                  + InputError.cannot("write", Path.of(file), failure).getMessage()));
    }
  }
}
