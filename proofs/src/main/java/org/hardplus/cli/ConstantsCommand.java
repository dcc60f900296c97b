package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hardplus.checker.Exit;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.input.Read;
import org.hardplus.rbm.plots.ConstantsPages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "constants",
    description = "Compute the constants of Theorem 7 for a symmetric function, exactly.")
final class ConstantsCommand implements Callable<Integer> {
  @Mixin private final TargetOptions targets = new TargetOptions();

  @Option(
      names = "--d",
      paramLabel = "Q",
      description = "The offset d. Default: 2*n^2*sum|t|, or 1 if all targets are zero.")
  private @Nullable String d;

  @Option(
      names = "--M",
      paramLabel = "Q",
      description = "The weight M. Default: a round number above t_0 + d and every gamma_j*e_j.")
  private @Nullable String m;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also write the table and plots of the building blocks to DIR/constants.html.")
  private @Nullable Path folder;

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Read<Targets> read = targets.targets();
    Constants constants = Constants.of(read.value(), chosen("--d", d), chosen("--M", m));
    Optional<Path> page = Optional.ofNullable(folder).map(out -> out.resolve("constants.html"));
    ConstantsReport report = new ConstantsReport(constants, read.echo(), page);
    report.notes().forEach(note -> spec.commandLine().getErr().println("note: " + note));
    if (folder != null) {
      Run.reportSetAside(
          ConstantsPages.write(folder, constants, report.notes()), spec.commandLine().getErr());
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, report::write);
    } else {
      report.print(out);
    }
    return Exit.OK;
  }

  private static Optional<Rational> chosen(String option, @Nullable String text) {
    return Optional.ofNullable(text).map(given -> NumberOption.rational(option, given));
  }
}
