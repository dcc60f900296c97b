package org.hardplus.cli;

import java.nio.file.Path;
import java.util.OptionalInt;
import org.hardplus.checker.InputError;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.input.Hints;
import org.hardplus.rbm.partition.DistributionFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The ways to give the target of distance: a table, samples, or a symmetric distribution. */
final class DistanceTarget {
  @Option(
      names = "--as",
      paramLabel = "KIND",
      description = "What TARGET holds: samples, table or symmetric. Default: the one that fits.")
  private DistributionFile.@Nullable Kind kind;

  @Mixin private final TargetOptions symmetric = new TargetOptions();

  @Option(names = "--normalize", description = "A table holds counts or weights of any total.")
  private boolean normalize;

  @Option(names = "--log-masses", description = "The numbers are logs of masses, of any total.")
  private boolean logarithmic;

  @Option(
      names = "--per-count",
      description = "t_k is the mass of all inputs with k ones together, not of each.")
  private boolean perCount;

  DistributionFile.Described read(@Nullable Path file, int n, boolean spins) {
    Hints hints = new Hints(symmetric.header().hints().header(), spins);
    DistributionFile reader = new DistributionFile(n, hints, normalize, logarithmic, perCount);
    if (symmetric.isGiven() == (file != null)) {
      throw new InputError(
          "give one target: a file, or --targets, --parity, --majority or --targets-file");
    } else if (file != null) {
      return kind == null ? reader.read(file) : reader.read(file, kind);
    } else if (kind != null && kind != DistributionFile.Kind.SYMMETRIC) {
      throw new InputError("--as " + kind + " is for a TARGET file, but these are t_0 to t_n");
    }
    return reader.symmetric(symmetric.targets(OptionalInt.of(n)).map(Targets::values));
  }
}
