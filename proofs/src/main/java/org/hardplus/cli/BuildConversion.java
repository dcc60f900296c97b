package org.hardplus.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.hardplus.rbm.construction.Blueprint;
import org.hardplus.rbm.construction.Conversions;
import org.hardplus.rbm.network.NetworkFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code build} commands that start from a network. */
abstract class BuildConversion implements Callable<Integer> {
  @Parameters(paramLabel = "NETWORK", description = "The network to start from, as JSON.")
  private Path file = Path.of("");

  @Mixin private final BuildRun run = new BuildRun();

  final int build(Function<Conversions, Blueprint> conversion, boolean npz) {
    run.protect(file);
    return run.execute(
        conversion.apply(new Conversions(file, NetworkFile.read(file), run.limit())), npz);
  }

  @Command(
      name = "from-network",
      description = "A network equal to a ReLU or threshold network with integer hidden weights.")
  static final class FromNetwork extends BuildConversion {
    @Mixin private final BuildAccuracy accuracy = new BuildAccuracy();

    @Override
    public Integer call() {
      return build(source -> source.fromUnits(accuracy.accuracy()), accuracy.npz());
    }
  }

  @Command(
      name = "to-hardplus",
      description = "A hardplus network near a softplus network, by Theorem 3.")
  static final class ToHardplus extends BuildConversion {
    @Option(
        names = "--eps",
        paramLabel = "EPS",
        description = "The greatest error, which is the paper's 1/p. Default: 0.1.")
    private String eps = "0.1";

    @Override
    public Integer call() {
      return build(source -> source.toHardplus(NumberOption.positive("--eps", eps)), false);
    }
  }

  @Command(
      name = "to-threshold",
      description = "A threshold network equal to a hardplus network, by Theorem 6.")
  static final class ToThreshold extends BuildConversion {
    @Override
    public Integer call() {
      return build(Conversions::toThreshold, false);
    }
  }
}
