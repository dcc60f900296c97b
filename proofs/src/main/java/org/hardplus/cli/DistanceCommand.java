package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.hardplus.checker.Exit;
import org.hardplus.exact.Interval;
import org.hardplus.rbm.model.Model;
import org.hardplus.rbm.model.Units;
import org.hardplus.rbm.partition.Distance;
import org.hardplus.rbm.partition.DistributionFile;
import org.hardplus.rbm.partition.Effort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "distance",
    description = "Enclose the total variation and KL divergence from a target to an RBM.",
    sortOptions = false)
final class DistanceCommand implements Callable<Integer> {
  private static final int DEFAULT_DIGITS = 10;

  @Mixin private final ModelOptions options = new ModelOptions();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TARGET",
      description = "Samples, a table of probabilities, or t_0 to t_n, as CSV or JSON.")
  private @Nullable Path file;

  @Mixin private final DistanceTarget targets = new DistanceTarget();
  @Mixin private final LongWork work = new LongWork();
  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Effort effort = options.effort(DEFAULT_DIGITS);
    Model model = options.read();
    boolean spins = model.units() == Units.SPINS;
    DistributionFile.Described target = targets.read(file, model.rbm().visible(), spins);
    List<Interval> values =
        work.run(watcher -> effort.enclose(new Distance(model.rbm(), target.target()), watcher));
    Enclosed variation = Enclosed.of(values.get(0), effort);
    Enclosed divergence = Enclosed.of(values.get(1), effort);
    List<String> notes = Stream.concat(model.notes().stream(), Stream.of(target.note())).toList();
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(
          out,
          generator -> {
            generator.writeObjectFieldStart("totalVariation");
            variation.write(generator);
            generator.writeEndObject();
            generator.writeObjectFieldStart("kl");
            divergence.write(generator);
            generator.writeEndObject();
            generator.writeNumberField("digits", effort.digits());
            ModelOptions.write(generator, model.rbm(), notes);
            ModelOptions.writeSource(generator, model);
            EchoReport.write(generator, target.echo());
          });
    } else {
      variation.print(out, "total variation");
      divergence.print(out, "KL(target || model)");
      ModelOptions.print(out, model.rbm(), notes);
      EchoReport.print(out, target.echo());
    }
    return Exit.OK;
  }
}
