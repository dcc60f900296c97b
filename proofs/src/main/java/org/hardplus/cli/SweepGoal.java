package org.hardplus.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.input.Table;
import org.hardplus.input.TableFile;
import org.hardplus.network.Network;
import org.hardplus.rbm.Targets;
import org.hardplus.sweep.BooleanFunctions;
import org.hardplus.sweep.Goal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a sweep compares the outputs with, and how closely. */
final class SweepGoal {
  @Mixin private final TargetOptions targets = new TargetOptions();

  @Option(
      names = "--table",
      paramLabel = "FILE",
      description = "A target for each of the 2^n inputs, as CSV or JSON.")
  private @Nullable Path table;

  @Option(
      names = "--tolerance",
      paramLabel = "EPS",
      description =
          "The greatest error that meets the targets. Default: 0, or for a softplus network"
              + " half the least gap between two targets.")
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

  Goal goal(int n) {
    if (Stream.of(targets.isGiven(), table != null, margin != null).filter(on -> on).count() > 1) {
      throw new InputError("give only one of symmetric targets, --table and --margin");
    } else if (tolerance != null && !targets.isGiven() && table == null) {
      throw new InputError("--tolerance needs targets, such as --parity, --targets or --table");
    } else if (threshold != null && margin == null) {
      throw new InputError("--threshold needs --margin");
    }
    if (margin != null) {
      return new Goal.Margin(
          function(margin, n),
          threshold == null ? Rational.ZERO : NumberOption.rational("--threshold", threshold));
    } else if (table != null) {
      return new Goal.Tabulated(read(table, n).values());
    }
    return targets.isGiven() ? symmetric(n) : new Goal.Range();
  }

  private Goal symmetric(int n) {
    Targets given = targets.targets(OptionalInt.of(n));
    if (given.n() != n) {
      throw new InputError(
          "the targets are t_0 to t_%d, but the network has n = %d and needs t_0 to t_%d"
              .formatted(given.n(), n, n));
    }
    return new Goal.Symmetric(given.values());
  }

  private static Table read(Path file, int n) {
    Table read = TableFile.function(file);
    if (read.n() != n) {
      throw new InputError(file, "it has n = " + read.n() + ", but the network has n = " + n);
    }
    return read;
  }

  private static LongPredicate function(String name, int n) {
    String word = name.toLowerCase(Locale.ROOT);
    if (n % 2 == 1 && (word.equals("ip") || word.equals("ip-adjacent"))) {
      throw new InputError("--margin " + word + " needs an even n, but the network has n = " + n);
    }
    return switch (word) {
      case "parity" -> BooleanFunctions.parity();
      case "majority" -> BooleanFunctions.majority(n);
      case "ip" -> BooleanFunctions.innerProduct(n);
      case "ip-adjacent" -> BooleanFunctions.adjacentInnerProduct();
      default -> truthTable(Path.of(name), n);
    };
  }

  private static LongPredicate truthTable(Path file, int n) {
    if (!Files.exists(file)) {
      throw new InputError(
          "--margin: '" + file + "' is not parity, majority, ip, ip-adjacent or a file");
    }
    List<Rational> values = read(file, n).values();
    Rational no = values.contains(Rational.ZERO) ? Rational.ZERO : Rational.MINUS_ONE;
    Set<Rational> allowed = Set.of(no, Rational.ONE);
    for (int input = 0; input < values.size(); input++) {
      if (!allowed.contains(values.get(input))) {
        String found = "its value at " + Table.bits(input, n) + " is " + values.get(input);
        throw new InputError(file, found + ", but a Boolean table holds 0 and 1, or -1 and 1");
      }
    }
    return input -> values.get((int) input).signum() > 0;
  }

  boolean hasTolerance() {
    return tolerance != null;
  }

  /**
   * A softplus network is never exact, so by default no other target may be nearer than the right
   * one.
   */
  Rational tolerance(Network network, Goal goal) {
    if (tolerance != null) {
      Rational given = NumberOption.rational("--tolerance", tolerance);
      if (given.signum() < 0) {
        throw new InputError("--tolerance is " + tolerance + ", and must be 0 or more");
      }
      return given;
    }
    return network.activation().isExact() ? Rational.ZERO : leastGap(goal.targets()).shiftLeft(-1);
  }

  private static Rational leastGap(List<Rational> targets) {
    List<Rational> sorted = targets.stream().distinct().sorted().toList();
    return IntStream.range(1, sorted.size())
        .mapToObj(i -> sorted.get(i).subtract(sorted.get(i - 1)))
        .reduce(Rational::min)
        .orElse(Rational.ONE);
  }
}
