package org.hardplus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Stack;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.input.TargetsFile;
import org.hardplus.rbm.Targets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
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

  boolean isGiven() {
    return given() > 0;
  }

  private long given() {
    return Stream.of(list, parity, majority, file).filter(Objects::nonNull).count();
  }

  Targets targets() {
    return targets(OptionalInt.empty());
  }

  /** Where the number of inputs is known, --parity and --majority need no N. */
  Targets targets(OptionalInt inputs) {
    if (given() > 1) {
      throw new InputError("give only one of --targets, --parity, --majority and --targets-file");
    }
    if (list != null) {
      return listed(list);
    } else if (parity != null) {
      return Targets.parity(count("--parity", parity, inputs));
    } else if (majority != null) {
      return Targets.majority(count("--majority", majority, inputs));
    } else if (file != null) {
      return read(file);
    }
    throw new InputError("give the targets with --targets, --parity, --majority or --targets-file");
  }

  private static int count(String option, String text, OptionalInt inputs) {
    if (text.isEmpty() && inputs.isEmpty()) {
      throw new InputError(option + " needs the number of bits N, as in " + option + " 8");
    }
    String count = text.isEmpty() ? Integer.toString(inputs.getAsInt()) : text;
    return NumberOption.count(option, count, Targets.MAX_INPUTS);
  }

  private static Targets listed(String list) {
    List<Rational> values = new ArrayList<>();
    for (String text : list.split(",", -1)) {
      values.add(NumberOption.rational("--targets, t_" + values.size(), text));
    }
    if (values.size() < 2) {
      throw new InputError("--targets needs t_0 to t_n, at least two numbers, such as 0,1,0,1");
    }
    return new Targets(values);
  }

  private static Targets read(Path file) {
    try {
      return new Targets(TargetsFile.read(file));
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }
}
