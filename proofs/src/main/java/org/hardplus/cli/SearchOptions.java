package org.hardplus.cli;

import java.nio.file.Path;
import java.time.Duration;
import org.hardplus.checker.InputError;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long a command searches, and where it puts what it finds. */
final class SearchOptions {
  static final Duration USUAL_TIMEOUT = Duration.ofSeconds(10);
  private static final double MAX_SECONDS = 1e9;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the certificates and the report go. Default: out.")
  private Path folder = Path.of("out");

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "The processor time for the search on each claim or step. Default: 10, but 600 for audit"
              + " and 7200 with --exhaustive.")
  private @Nullable Double seconds;

  Path folder() {
    return folder;
  }

  Duration timeout(Duration byDefault) {
    if (seconds == null) {
      return byDefault;
    }
    if (seconds.isNaN() || seconds <= 0) {
      throw new InputError("--timeout must be a positive number of seconds, not " + seconds);
    }
    return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MAX_SECONDS) * 1e9));
  }
}
