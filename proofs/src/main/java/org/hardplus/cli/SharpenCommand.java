package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Remarks;
import org.hardplus.run.ClaimFiles;
import org.hardplus.run.Settings;
import org.hardplus.run.sharpening.Sharpening;
import org.hardplus.run.sharpening.Threshold;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "sharpen",
    description = "Enclose the least or greatest value of a variable for which a claim holds.")
final class SharpenCommand implements Callable<Integer> {
  private static final int MAX_DIGITS = 12;
  private static final String DETAIL = " ".repeat(11);

  @Parameters(index = "0", paramLabel = "FILE", description = "A file of claims.")
  private Path file = Path.of("");

  @Parameters(index = "1", paramLabel = "CLAIM", description = "The name of one of them.")
  private String claim = "";

  @Parameters(
      index = "2",
      paramLabel = "VARIABLE",
      description = "One of its real or integer variables.")
  private String variable = "";

  @Option(
      names = "--digits",
      paramLabel = "N",
      description = "The significant digits to aim for. Default: 6.")
  private int digits = 6;

  @Mixin private final SearchOptions options = new SearchOptions();
  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    if (digits < 1 || digits > MAX_DIGITS) {
      throw new InputError("--digits must be from 1 to " + MAX_DIGITS + ", not " + digits);
    }
    Main main = (Main) spec.root().userObject();
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Sharpening found =
        Sharpening.run(
            ClaimFiles.select(List.of(file), err),
            claim,
            variable,
            digits,
            new Settings(main.prover(), options.timeout(SearchOptions.USUAL_TIMEOUT), true),
            options.folder());
    Run.reportSetAside(found.setAside(), err);
    if (json.enabled()) {
      JsonOption.print(out, generator -> write(generator, found));
    } else {
      print(new Lines(out, main.surroundings().width(), false, false), found);
    }
    return found.thresholds().isEmpty() ? Exit.UNEXPECTED : Exit.OK;
  }

  private void print(Lines lines, Sharpening found) {
    if (!found.ignored().isEmpty()) {
      lines.wrap(
          "",
          "",
          Colours.PLAIN,
          "No value that was tried fails under "
              + String.join(" and ", found.ignored())
              + ", so that is left out.");
    }
    for (Threshold threshold : found.thresholds()) {
      lines.wrap("", "", Colours.PLAIN, summary(threshold));
      Threshold.Side side = threshold.side();
      row(
          lines,
          threshold.holding(),
          threshold.attained()
              ? "it holds at " + variable + " = " + threshold.holdsAt()
              : "it holds for every " + variable + " " + side.inwards + " " + threshold.holdsAt());
      row(lines, threshold.failing(), "it fails at " + variable + " = " + threshold.failsAt());
      boolean strict = threshold.exactness().isPresent() && threshold.attained();
      threshold
          .beyond()
          .ifPresent(
              proof ->
                  row(
                      lines,
                      proof,
                      "it fails for every "
                          + variable
                          + " "
                          + side.outwards
                          + (strict ? " " + threshold.holdsAt() : "= " + threshold.failsAt())));
    }
    if (found.thresholds().isEmpty()) {
      lines.print(
          "No pair of values was found of which one is proved and the other refuted. The first"
              + " tries gave:");
      found
          .tried()
          .forEach(
              (value, verdict) ->
                  lines.print(Colours.PLAIN, "  " + variable + " = " + value + ": " + verdict));
    } else {
      lines.print(Colours.PLAIN, "Certificates: " + options.folder().resolve("certificates"));
    }
  }

  private String summary(Threshold threshold) {
    String best = "The " + threshold.side() + " " + variable + " for which " + claim + " holds";
    if (threshold.exactness().isPresent()) {
      return threshold.attained()
          ? best + " is exactly " + threshold.holdsAt() + "."
          : claim
              + " holds exactly when "
              + variable
              + " "
              + threshold.side().inwards
              + " "
              + threshold.holdsAt()
              + ".";
    }
    List<String> ends =
        threshold.side() == Threshold.Side.LEAST
            ? List.of(threshold.failsAt(), threshold.holdsAt())
            : List.of(threshold.holdsAt(), threshold.failsAt());
    String between =
        threshold.attained()
            ? " between " + String.join(" and ", ends)
            : " at " + threshold.holdsAt();
    return threshold.beyond().isPresent()
        ? best
            + (threshold.simple() && threshold.attained()
                ? " appears to be " + threshold.holdsAt() + ". It"
                : "")
            + " lies"
            + between
            + "."
        : "The verdict on "
            + claim
            + " changes"
            + between
            + ". It was not shown to fail for every "
            + variable
            + " "
            + threshold.side().outwards
            + " "
            + threshold.failsAt()
            + ".";
  }

  private static void row(Lines lines, Outcome outcome, String meaning) {
    String verdict = outcome.verdict().toString();
    lines.print(
        Colours.PLAIN,
        "  "
            + verdict
            + Lines.filler(verdict, DETAIL.length() - 3)
            + " "
            + meaning
            + "  ["
            + outcome.claim().id()
            + "]");
    if (outcome.verdict() != Verdict.PROVED || outcome.mayBeEmpty()) {
      Remarks.explain(outcome).forEach(line -> lines.print(Colours.PLAIN, DETAIL + "  " + line));
    }
  }

  private void write(JsonGenerator generator, Sharpening found) throws IOException {
    generator.writeStringField("claim", claim);
    generator.writeStringField("variable", variable);
    JsonOption.strings(generator, "ignored", found.ignored());
    generator.writeArrayFieldStart("thresholds");
    for (Threshold threshold : found.thresholds()) {
      generator.writeStartObject();
      generator.writeStringField("side", threshold.side().toString());
      generator.writeStringField("failsAt", threshold.failsAt());
      generator.writeStringField("holdsAt", threshold.holdsAt());
      generator.writeBooleanField("attained", threshold.attained());
      generator.writeBooleanField("simple", threshold.simple());
      generator.writeBooleanField("failsBeyond", threshold.beyond().isPresent());
      generator.writeBooleanField("exact", threshold.exactness().isPresent());
      generator.writeStringField("verdict", threshold.holding().verdict().toString());
      JsonOption.strings(
          generator,
          "certificates",
          threshold.certified().stream().map(outcome -> outcome.claim().id()).toList());
      generator.writeEndObject();
    }
    generator.writeEndArray();
  }
}
