package org.hardplus.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hardplus.rbm.construction.Tables;
import org.hardplus.rbm.input.TableFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "table", description = "A network for any function or distribution on n bits.")
final class BuildTable implements Callable<Integer> {
  private static final String DEFAULT_EPS = "0.001";

  @Parameters(
      paramLabel = "FILE",
      description = "CSV or JSON: 2^n values in order, or rows of an input and its value.")
  private Path file = Path.of("");

  @Option(
      names = "--distribution",
      description =
          "Read probabilities or counts, and build an RBM for them. --softplus defaults to "
              + DEFAULT_EPS
              + ".")
  private boolean distribution;

  @Mixin private final HeaderOption header = new HeaderOption();
  @Mixin private final BuildAccuracy accuracy = new BuildAccuracy();
  @Mixin private final BuildRun run = new BuildRun();

  @Override
  public Integer call() {
    run.protect(file);
    return run.execute(
        distribution
            ? Tables.distribution(
                run.echoing(TableFile.distribution(file, header.hints())),
                accuracy.softplus(DEFAULT_EPS),
                run.limit())
            : Tables.function(
                run.echoing(TableFile.function(file, header.hints())),
                accuracy.accuracy(),
                run.limit()),
        accuracy.npz());
  }
}
