package org.hardplus.cli;

import java.io.File;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.Display;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.StepRemarks;

/** Prints the workflow commands by which GitHub shows a message at a line of a file. */
record Annotations(PrintWriter out, Surroundings surroundings) {
  /** Breaks up what a runner would take for a command in lines that are meant for people. */
  static String inert(String lines) {
    return lines.replaceAll("(?mU)^(\\s*)::", "$1\\\\::").replace("##[", "##\\[");
  }

  void add(Outcome outcome) {
    if (!outcome.isExpected()) {
      Claim claim = outcome.claim();
      List<String> message = new ArrayList<>(List.of(Remarks.summary(outcome)));
      if (!claim.title().isEmpty()) {
        message.add(claim.title());
      }
      message.addAll(Remarks.explain(outcome));
      print(
          claim.name().source().name(),
          claim.name().line(),
          0,
          claim.id() + " is " + outcome.verdict(),
          message);
    }
  }

  void add(ReviewedStep step) {
    if (!step.isExpected()) {
      SourceLine place = step.step().place();
      List<String> message = new ArrayList<>(List.of("This step " + StepRemarks.summary(step)));
      message.addAll(ReviewText.located(step));
      print(
          place.file(),
          place.line(),
          0,
          step.isLikelySlip() ? "Likely slip" : "Step: " + step.status(),
          message);
    }
  }

  void add(Mistake mistake) {
    List<String> message = mistake.reason().lines().toList();
    print(mistake.file(), mistake.line(), mistake.column(), "Hardplus", message);
  }

  private void print(String file, int line, int column, String title, List<String> message) {
    List<String> properties = new ArrayList<>();
    if (!file.isEmpty()) {
      properties.add("file=" + property(inRepository(file)));
    }
    if (line > 0) {
      properties.add("line=" + line);
    }
    if (column > 0) {
      properties.add("col=" + column);
    }
    properties.add("title=" + property(title));
    String text = String.join("\n", message.stream().map(Display::line).toList());
    out.println("::error " + String.join(",", properties) + "::" + data(text));
  }

  /** GitHub reads a path from the top of the checkout, whatever the working folder is. */
  private String inRepository(String file) {
    String workspace = surroundings.variable("GITHUB_WORKSPACE");
    if (workspace.isEmpty()) {
      return file.startsWith("./") ? file.substring(2) : file;
    }
    return new File(workspace).toURI().relativize(new File(file).toURI().normalize()).getPath();
  }

  private static String data(String text) {
    return Display.line(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
