package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hardplus.checker.Exit;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.sweep.Finding;
import org.hardplus.rbm.sweep.Precision;
import org.hardplus.rbm.sweep.Sweep;
import org.hardplus.rbm.sweep.SweepResult;
import org.hardplus.rbm.sweep.SweptNetwork;
import org.hardplus.rbm.sweep.Tolerance;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "sweep",
    description = "Evaluate a network on all inputs: its range, worst error or margin.")
final class SweepCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "NETWORK",
      description = "A hardplus, threshold or softplus network, or an RBM as logz reads it.")
  private Path file = Path.of("");

  @Mixin private final SweepGoal options = new SweepGoal();

  @Option(
      names = "--digits",
      paramLabel = "N",
      description = "Enclose softplus outputs to N decimal places. Past about 9, this is slow.")
  private @Nullable String digits;

  @Option(
      names = "--max-seconds",
      paramLabel = "S",
      description = "Refuse a sweep estimated to take one core longer than this. Default: 600.")
  private String maxSeconds = "600";

  @Mixin private final ArrayOptions choices = new ArrayOptions();
  @Mixin private final LongWork work = new LongWork();
  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    SweptNetwork subject = SweptNetwork.read(file, choices.choices());
    Network network = subject.network();
    Sweep.checkInputs(network);
    SweepGoal.Given given = options.goal(network.inputs());
    Tolerance tolerance = options.tolerance(network);
    Precision precision =
        new Precision(network, given.goal(), NumberOption.positive("--max-seconds", maxSeconds));
    SweepResult result =
        work.run(
            watcher ->
                digits == null
                    ? precision.within(tolerance.value(), sweep -> sweep.run(watcher))
                    : precision.toPlaces(
                        NumberOption.count("--digits", digits, Precision.MAX_DIGITS),
                        sweep -> sweep.run(watcher)));
    Optional<Finding> finding = Finding.of(given.goal(), result, tolerance);
    SweepReport report =
        new SweepReport(subject, given.goal(), given.echo(), result, tolerance, finding);
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, report::write);
    } else {
      report.print(out);
    }
    return finding.orElse(Finding.MET) == Finding.MET ? Exit.OK : Exit.UNEXPECTED;
  }
}
