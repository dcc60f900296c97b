package org.hardplus.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.hardplus.run.Library;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "audit", description = "Check the bundled claims of the papers.")
final class AuditCommand implements Callable<Integer> {
  /** Far more than any bundled claim needs, so that a slow machine gives the same verdicts. */
  private static final Duration TIMEOUT = Duration.ofMinutes(10);

  private static final Duration EXHAUSTIVE_TIMEOUT = Duration.ofHours(2);

  @Parameters(
      paramLabel = "ID",
      description = "Ids, such as martens2013.claim1, or prefixes of ids. Default: all papers.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--exhaustive",
      description = "Also evaluate the constructions on all inputs up to n = 8. Slow.")
  private boolean exhaustive;

  @Mixin private final Run run = new Run();

  @Override
  public Integer call() {
    Duration timeout = exhaustive ? EXHAUSTIVE_TIMEOUT : TIMEOUT;
    return run.execute(() -> Library.select(names, exhaustive), timeout, false, new Watch());
  }
}
