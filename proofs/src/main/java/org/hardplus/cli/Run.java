package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.report.Outcome;
import org.hardplus.run.Pipeline;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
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
      description =
          "The processor time for the search on each claim. Default: 10 for check, 600 for audit, 7200 with --exhaustive.")
  private @Nullable Double seconds;

  @Option(
      names = "--standalone",
      description = "Embed in each certificate all the lemmas on which it rests.")
  private boolean standalone;

  @Option(
      names = "--timing",
      description = "Show the time that each claim took, and the methods that used it.")
  private boolean timing;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the verdicts as a JUnit XML report.")
  private @Nullable Path junit;

  @Option(
      names = "--github",
      negatable = true,
      description =
          "Print GitHub annotations, and write a job summary. Default: when GITHUB_ACTIONS is true.")
  private @Nullable Boolean github;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      description = "auto, always or never. Default: auto, on a terminal unless NO_COLOR is set.")
  private Colours.When colour = Colours.When.AUTO;

  @Mixin private final JsonOption json = new JsonOption();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  /** With {@code reuse}, the certificates in the output folder are tried before any search. */
  int execute(Supplier<Selection> selection, Duration defaultTimeout, boolean reuse) {
    Optional<JUnitReport> xml = Optional.ofNullable(junit).map(JUnitReport::new);
    try {
      return execute(selection.get(), timeout(defaultTimeout), reuse, xml);
    } catch (RuntimeException | OutOfMemoryError failure) {
      // Otherwise CI would show the report of an earlier run.
      xml.ifPresent(report -> report.write(Mistake.of(failure, Exit.after(failure))));
      throw failure;
    }
  }

  private int execute(
      Selection selection, Duration timeout, boolean reuse, Optional<JUnitReport> xml) {
    Main main = (Main) spec.root().userObject();
    Surroundings surroundings = main.surroundings();
    boolean annotated = github == null ? surroundings.isGitHub() : github;
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Lines lines = new Lines(out, surroundings.width(), colour.on(surroundings), annotated);
    TextReport text = new TextReport(lines, selection, timing);
    Pipeline.Outcomes outcomes =
        decide(selection, new Settings(main.prover(), timeout, reuse), text);
    List<Outcome> listed = outcomes.listed();
    reportSetAside(outcomes.setAside(), err);
    xml.ifPresent(report -> report.write(listed));
    if (json.enabled()) {
      JsonOption.print(out, generator -> new JsonReport(generator).outcomes(listed, timing));
    } else {
      text.finish(outcomes.all(), folder);
    }
    if (annotated) {
      listed.forEach(new Annotations(json.enabled() ? err : out, surroundings)::add);
      new JobSummary(surroundings, err).write(listed);
    }
    for (Outcome.Unknown fault : outcomes.faults()) {
      err.println(Display.block("", fault.claim().id() + ": " + fault.why().reason()));
    }
    return outcomes.exitCode();
  }

  static void reportSetAside(List<Path> files, PrintWriter err) {
    for (Path kept : files) {
      err.println(
          Display.line("A file that you wrote or edited was in the way. It is kept as " + kept));
    }
  }

  private Pipeline.Outcomes decide(Selection selection, Settings settings, TextReport text) {
    try (Progress progress =
        Progress.onTerminal("claims", selection.claims().size(), spec.commandLine().getErr())) {
      return Pipeline.run(
          selection,
          settings,
          Optional.of(new Pipeline.Output(folder, standalone)),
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
