package org.hardplus.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.network.Network;
import org.hardplus.network.NetworkFile;
import org.hardplus.numeric.Doubles;
import org.hardplus.sweep.Goal;
import org.hardplus.sweep.Result;
import org.hardplus.sweep.Sweep;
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
  private static final int MAX_DIGITS = 1000;
  private static final int PRECISION = 64;
  private static final int BITS_BELOW_TOLERANCE = 24;

  @Parameters(paramLabel = "NETWORK", description = "A hardplus, threshold or softplus network.")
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

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Network network = NetworkFile.read(file);
    Sweep.checkInputs(network);
    Goal goal = options.goal(network.inputs());
    Rational tolerance = options.tolerance(network, goal);
    SweepReport report =
        new SweepReport(
            network, goal, sweep(network, goal, tolerance), tolerance, options.hasTolerance());
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, report::write);
    } else {
      report.print(out);
    }
    return report.isMet() ? Exit.OK : Exit.UNEXPECTED;
  }

  private Result sweep(Network network, Goal goal, Rational tolerance) {
    if (digits != null) {
      int places = NumberOption.count("--digits", digits, MAX_DIGITS);
      return run(Sweep.accurate(network, goal, places * 10 / 3 + 4));
    }
    int smallness = tolerance.denominator().bitLength() - tolerance.numerator().bitLength();
    int precision = Math.min(Math.max(PRECISION, smallness + BITS_BELOW_TOLERANCE), 4 * MAX_DIGITS);
    Result result = run(Sweep.fast(network, goal, precision));
    // A network built to a tiny EPS would otherwise show an error of "at most 1e-19".
    while (isErrorLostInRounding(goal, result, precision) && precision < Sweep.MAX_FAST_PRECISION) {
      precision = Math.min(4 * precision, Sweep.MAX_FAST_PRECISION);
      Sweep finer = Sweep.fast(network, goal, precision);
      if (finer.estimatedSeconds() > limit()) {
        break;
      }
      result = run(finer);
    }
    return result;
  }

  private static boolean isErrorLostInRounding(Goal goal, Result result, int precision) {
    return goal.hasTargets()
        && !result.isExact()
        && result.error().value().upper().shiftLeft(precision - 12).compareTo(Rational.ONE) < 0;
  }

  private double limit() {
    Rational limit = NumberOption.rational("--max-seconds", maxSeconds);
    if (limit.signum() <= 0) {
      throw new InputError("--max-seconds is " + maxSeconds + ", and must be above 0");
    }
    return Doubles.near(limit);
  }

  private Result run(Sweep sweep) {
    if (sweep.estimatedSeconds() > limit()) {
      String seconds =
          BigDecimal.valueOf(sweep.estimatedSeconds())
              .round(new MathContext(2, RoundingMode.CEILING))
              .toPlainString();
      throw new LimitException(
          ("a sweep of %d inputs would take one core about %s seconds, and the limit is %s;"
                  + " to run it, give --max-seconds %s")
              .formatted(sweep.inputs(), seconds, maxSeconds, seconds));
    }
    PrintWriter err = spec.commandLine().getErr();
    try (Progress progress = Progress.onTerminal("sweep", sweep.inputs(), err)) {
      return sweep.run(progress::advance);
    }
  }
}
