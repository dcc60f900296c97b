package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.hardplus.checker.Exit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that report verdicts to people and to CI. */
final class RunOptions {
  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the verdicts as a JUnit XML report.")
  private @Nullable Path junit;

  @Option(
      names = "--github",
      negatable = true,
      description =
          "Print GitHub annotations, and write a job summary. Default: when GITHUB_ACTIONS is"
              + " true.")
  private @Nullable Boolean github;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      description = "auto, always or never. Default: auto, on a terminal unless NO_COLOR is set.")
  private Colours.When colour = Colours.When.AUTO;

  Lines lines(PrintWriter out, Surroundings surroundings) {
    return new Lines(
        out,
        surroundings.width(),
        colour.on(surroundings),
        github == null ? surroundings.isGitHub() : github);
  }

  /** Runs the work, which writes the JUnit report if one is wanted and returns the exit code. */
  int reporting(ToIntFunction<Optional<JUnitReport>> work) {
    Optional<JUnitReport> xml = Optional.ofNullable(junit).map(JUnitReport::new);
    try {
      return work.applyAsInt(xml);
    } catch (RuntimeException | OutOfMemoryError failure) {
      // Otherwise CI would show the report of an earlier run.
      xml.ifPresent(report -> report.write(Mistake.of(failure, Exit.after(failure))));
      throw failure;
    }
  }
}
