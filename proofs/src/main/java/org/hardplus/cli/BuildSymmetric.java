package org.hardplus.cli;

import java.util.Arrays;
import java.util.concurrent.Callable;
import org.hardplus.checker.InputError;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.construction.Symmetric;
import org.hardplus.rbm.plots.NetworkPlots;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "symmetric", description = "A network for a function of the number of ones.")
final class BuildSymmetric implements Callable<Integer> {
  @Mixin private final TargetOptions targets = new TargetOptions();

  @Option(
      names = "--construction",
      paramLabel = "NAME",
      description =
          "martens (n^2 + 1 neurons), gu (2n + 1) or compact (floor(3n/2)). Default: compact.")
  private String construction = "compact";

  @Mixin private final BuildAccuracy accuracy = new BuildAccuracy();
  @Mixin private final BuildRun run = new BuildRun();

  @Override
  public Integer call() {
    Symmetric chosen =
        Arrays.stream(Symmetric.values())
            .filter(each -> each.name().equalsIgnoreCase(construction))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputError(
                        "--construction is '" + construction + "', not martens, gu or compact"));
    Targets wanted = run.echoing(targets.targets());
    return run.execute(
        chosen.plan(wanted, accuracy.accuracy(), run.limit()),
        accuracy.npz(),
        network ->
            chosen == Symmetric.MARTENS
                ? NetworkPlots.ofTheorem7(network, wanted)
                : NetworkPlots.of(network, wanted));
  }
}
