package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.hardplus.certificates.CertificateFolder;
import org.hardplus.certificates.OutputFiles;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checking.Engine;
import org.hardplus.checking.Outcome;
import org.hardplus.checking.Selection;
import org.hardplus.transcript.TranscriptFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options and the work that {@code audit} and {@code check} share. */
final class Run {
  private static final double MAX_SECONDS = 1e9;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where certificates and transcripts go. Default: out.")
  private Path folder = Path.of("out");

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time for the search on each claim. Default: 10 for check, 600 for audit.")
  private @Nullable Double seconds;

  @Option(
      names = "--standalone",
      description = "Embed in each certificate all the lemmas on which it rests.")
  private boolean standalone;

  @Option(names = "--timing", description = "Show the time that each claim took.")
  private boolean timing;

  @Mixin private final JsonOption json = new JsonOption();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  int execute(Selection selection, Duration defaultTimeout) {
    Main main = (Main) spec.root().userObject();
    Engine engine = new Engine(selection, timeout(defaultTimeout), main.prover());
    OutputFiles.createFolder(folder);
    PrintWriter out = spec.commandLine().getOut();
    TextReport text = new TextReport(out, selection, timing);
    List<Outcome> outcomes = decide(engine, selection.claims(), text);
    List<Outcome> listed = outcomes.stream().filter(selection::lists).toList();
    CertificateFolder.update(
        folder.resolve("certificates"),
        listed.stream().flatMap(outcome -> outcome.certified().stream()).toList(),
        listed.stream()
            .filter(Outcome.Unknown.class::isInstance)
            .map(outcome -> outcome.claim().id())
            .toList(),
        standalone);
    TranscriptFolder.update(folder, listed);
    if (json.enabled()) {
      JsonOption.print(out, generator -> new JsonReport(generator).outcomes(listed, timing));
    } else {
      text.finish(outcomes, folder);
    }
    List<Outcome.Unknown> faults = engine.faults();
    for (Outcome.Unknown fault : faults) {
      spec.commandLine()
          .getErr()
          .println(Display.block("", fault.claim().id() + ": " + fault.why().reason()));
    }
    if (!faults.isEmpty()) {
      return Exit.FAULT;
    }
    return outcomes.stream().allMatch(Outcome::isExpected) ? Exit.OK : Exit.UNEXPECTED;
  }

  private List<Outcome> decide(Engine engine, List<Claim> claims, TextReport text) {
    try (Progress progress =
        Progress.onTerminal("claims", claims.size(), spec.commandLine().getErr())) {
      return engine.decide(
          claims,
          outcome -> {
            progress.advance(1);
            if (!json.enabled()) {
              progress.above(() -> text.add(outcome));
            }
          });
    }
  }

  private Duration timeout(Duration byDefault) {
    if (seconds == null) {
      return byDefault;
    }
    if (seconds.isNaN() || seconds <= 0) {
      throw new InputError("--timeout must be a positive number of seconds, not " + seconds);
    }
    return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MAX_SECONDS) * 1e9));
  }
}
