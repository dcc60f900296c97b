package org.hardplus.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Stack;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.input.Echo;
import org.hardplus.rbm.input.Read;
import org.hardplus.rbm.input.TargetsFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The four ways to give a symmetric function, of which a call uses one. */
final class TargetOptions {
  /** Keeps a file name that follows --parity from being taken for its N. */
  static final class OptionalCount implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> arguments, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      boolean takesFiles = !command.positionalParameters().isEmpty();
      if (takesFiles && !arguments.isEmpty() && !arguments.peek().matches("[-+]?\\d[\\d./e]*")) {
        arguments.push("");
      }
      return false;
    }
  }

  @Option(
      names = "--targets",
      paramLabel = "T0,T1,...",
      description = "The outputs for 0, 1, ..., n ones, as fractions or decimals.")
  private @Nullable String list;

  @Option(
      names = "--parity",
      paramLabel = "N",
      arity = "0..1",
      preprocessor = OptionalCount.class,
      description = "1 where an odd number of N bits is 1.")
  private @Nullable String parity;

  @Option(
      names = "--majority",
      paramLabel = "N",
      arity = "0..1",
      preprocessor = OptionalCount.class,
      description = "1 where over half of N bits are 1.")
  private @Nullable String majority;

  @Option(
      names = "--targets-file",
      paramLabel = "FILE",
      description = "Targets as CSV or JSON: one row, one column, or pairs of k and t.")
  private @Nullable Path file;

  @Mixin private final HeaderOption header = new HeaderOption();

  /** It also serves the other files that a command takes in place of these options. */
  HeaderOption header() {
    return header;
  }

  boolean isGiven() {
    return given() > 0;
  }

  private long given() {
    return Stream.of(list, parity, majority, file).filter(Objects::nonNull).count();
  }

  Read<Targets> targets() {
    return targets(OptionalInt.empty());
  }

  /** Where the number of inputs is known, --parity and --majority need no N. */
  Read<Targets> targets(OptionalInt inputs) {
    if (given() > 1) {
      throw new InputError("give only one of --targets, --parity, --majority and --targets-file");
    } else if (file != null) {
      return TargetsFile.read(file, header.hints()).map(Targets::new);
    }
    header.refuseWithoutFile();
    if (list != null) {
      return from("--targets", listed(list));
    } else if (parity != null) {
      return from("--parity", Targets.parity(count("--parity", parity, inputs)));
    } else if (majority != null) {
      return from("--majority", Targets.majority(count("--majority", majority, inputs)));
    }
    throw new InputError("give the targets with --targets, --parity, --majority or --targets-file");
  }

  private static Read<Targets> from(String option, Targets targets) {
    return new Read<>(targets, Echo.ofTargets(option, targets.values(), List.of()));
  }

  private static int count(String option, String text, OptionalInt inputs) {
    if (text.isEmpty() && inputs.isEmpty()) {
      throw new InputError(option + " needs the number of bits N, as in " + option + " 8");
    }
    String count = text.isEmpty() ? Integer.toString(inputs.getAsInt()) : text;
    return NumberOption.count(option, count, Targets.MAX_INPUTS);
  }

  private static Targets listed(String list) {
    List<Rational> values = NumberOption.list(list, k -> "--targets, t_" + k);
    if (values.size() < 2) {
      throw new InputError("--targets needs t_0 to t_n, at least two numbers, such as 0,1,0,1");
    }
    return new Targets(values);
  }
}
