package org.hardplus.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.input.Echo;
import org.hardplus.rbm.input.Read;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.input.TableFile;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.sweep.BooleanFunctions;
import org.hardplus.rbm.sweep.Goal;
import org.hardplus.rbm.sweep.Tolerance;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a sweep compares the outputs with, and how closely. */
final class SweepGoal {
  /** A goal, and the account of its targets or table if it has any. */
  record Given(Goal goal, Optional<Echo> echo) {
    static Given of(Read<Goal> read) {
      return new Given(read.value(), Optional.of(read.echo()));
    }
  }

  @Mixin private final TargetOptions targets = new TargetOptions();

  @Option(
      names = "--table",
      paramLabel = "FILE",
      description = "A target for each of the 2^n inputs, as CSV or JSON.")
  private @Nullable Path table;

  @Option(
      names = "--tolerance",
      paramLabel = "EPS",
      description = "The greatest error that meets the targets. Default: 0, or 1e-6 for softplus.")
  private @Nullable String tolerance;

  @Option(
      names = "--margin",
      paramLabel = "FUNCTION",
      description =
          "Find the margin on a Boolean function: parity, majority, ip, ip-adjacent, or a file"
              + " with its table.")
  private @Nullable String margin;

  @Option(
      names = "--threshold",
      paramLabel = "T",
      description = "With --margin, the output that parts true from false. Default: 0.")
  private @Nullable String threshold;

  Given goal(int n) {
    if (Stream.of(targets.isGiven(), table != null, margin != null).filter(on -> on).count() > 1) {
      throw new InputError("give only one of symmetric targets, --table and --margin");
    } else if (tolerance != null && !targets.isGiven() && table == null) {
      throw new InputError("--tolerance needs targets, such as --parity, --targets or --table");
    } else if (threshold != null && margin == null) {
      throw new InputError("--threshold needs --margin");
    }
    if (margin != null) {
      return margin(
          margin,
          n,
          threshold == null ? Rational.ZERO : NumberOption.rational("--threshold", threshold));
    } else if (table != null) {
      return Given.of(read(table, n).map(read -> new Goal.Tabulated(read.values())));
    } else if (targets.isGiven()) {
      return Given.of(symmetric(n));
    }
    targets.header().refuseWithoutFile();
    return new Given(new Goal.Range(), Optional.empty());
  }

  private Read<Goal> symmetric(int n) {
    Read<Targets> given = targets.targets(OptionalInt.of(n));
    if (given.value().n() != n) {
      throw new InputError(
          "the targets are t_0 to t_%d, but the network has n = %d and needs t_0 to t_%d%s"
              .formatted(given.value().n(), n, n, given.echo().remarks()));
    }
    return given.map(read -> new Goal.Symmetric(read.values()));
  }

  private Read<Table> read(Path file, int n) {
    Read<Table> read = TableFile.function(file, targets.header().hints());
    if (read.value().n() != n) {
      throw new InputError(
          file,
          "it has n = "
              + read.value().n()
              + ", but the network has n = "
              + n
              + read.echo().remarks());
    }
    return read;
  }

  private Given margin(String name, int n, Rational level) {
    Optional<Goal.BooleanFunction> named = BooleanFunctions.named(name, n);
    if (named.isPresent()) {
      targets.header().refuseWithoutFile();
      return new Given(new Goal.Margin(named.get(), level), Optional.empty());
    }
    Path file = Path.of(name);
    if (!Files.exists(file)) {
      throw new InputError(
          "--margin: '" + file + "' is not parity, majority, ip, ip-adjacent or a file");
    }
    return Given.of(
        read(file, n).map(read -> new Goal.Margin(BooleanFunctions.ofTable(file, read), level)));
  }

  Tolerance tolerance(Network network) {
    if (tolerance == null) {
      return Tolerance.byDefault(network.activation());
    }
    Rational given = NumberOption.rational("--tolerance", tolerance);
    if (given.signum() < 0) {
      throw new InputError("--tolerance is " + tolerance + ", and must be 0 or more");
    }
    return new Tolerance(given, true);
  }
}
