package org.hardplus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.input.TargetsFile;
import org.hardplus.rbm.Targets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The four ways to give a symmetric function, of which a call uses one. */
final class TargetOptions {
  @Option(
      names = "--targets",
      paramLabel = "T0,T1,...",
      description = "The outputs for 0, 1, ..., n ones, as fractions or decimals.")
  private @Nullable String list;

  @Option(
      names = "--parity",
      paramLabel = "N",
      description = "1 where an odd number of N bits is 1.")
  private @Nullable String parity;

  @Option(
      names = "--majority",
      paramLabel = "N",
      description = "1 where over half of N bits are 1.")
  private @Nullable String majority;

  @Option(
      names = "--targets-file",
      paramLabel = "FILE",
      description = "Targets as CSV or JSON: one row, one column, or pairs of k and t.")
  private @Nullable Path file;

  Targets targets() {
    if (Stream.of(list, parity, majority, file).filter(Objects::nonNull).count() > 1) {
      throw new InputError("give only one of --targets, --parity, --majority and --targets-file");
    }
    if (list != null) {
      return listed(list);
    } else if (parity != null) {
      return Targets.parity(NumberOption.count("--parity", parity, Targets.MAX_INPUTS));
    } else if (majority != null) {
      return Targets.majority(NumberOption.count("--majority", majority, Targets.MAX_INPUTS));
    } else if (file != null) {
      return read(file);
    }
    throw new InputError("give the targets with --targets, --parity, --majority or --targets-file");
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
