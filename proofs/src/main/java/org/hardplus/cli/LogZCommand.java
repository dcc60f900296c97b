package org.hardplus.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.hardplus.checker.Exit;
import org.hardplus.rbm.model.Model;
import org.hardplus.rbm.partition.Effort;
import org.hardplus.rbm.partition.LogZ;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "logz", description = "Enclose log Z of an RBM.", sortOptions = false)
final class LogZCommand implements Callable<Integer> {
  private static final int DEFAULT_DIGITS = 12;

  @Mixin private final ModelOptions options = new ModelOptions();
  @Mixin private final LongWork work = new LongWork();
  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Effort effort = options.effort(DEFAULT_DIGITS);
    Model model = options.read();
    Enclosed logZ =
        Enclosed.of(
            work.run(watcher -> effort.enclose(new LogZ(model.rbm()), watcher)).get(0), effort);
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(
          out,
          generator -> {
            logZ.write(generator);
            generator.writeNumberField("digits", effort.digits());
            ModelOptions.writeSource(generator, model);
            ModelOptions.write(generator, model.rbm(), model.notes());
          });
    } else {
      logZ.print(out, "log Z");
      ModelOptions.print(out, model.rbm(), model.notes());
    }
    return Exit.OK;
  }
}
