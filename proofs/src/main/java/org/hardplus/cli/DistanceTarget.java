package org.hardplus.cli;

import java.io.IOException;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.input.Masses;
import org.hardplus.input.Table;
import org.hardplus.input.TableFile;
import org.hardplus.input.TargetsFile;
import org.hardplus.numeric.Digits;
import org.hardplus.partition.Target;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The ways to give the target of distance: a table, samples, or a symmetric distribution. */
final class DistanceTarget {
  /** Probabilities that were saved as floats, even of 32 bits, add up to 1 within this. */
  private static final Rational ROUNDING = Rational.of(1, 100_000);

  /** A target, and a sentence that says what its numbers were taken for. */
  record Described(Target target, String note) {}

  private enum Kind {
    SAMPLES,
    TABLE,
    SYMMETRIC;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--as",
      paramLabel = "KIND",
      description = "What TARGET holds: samples, table or symmetric. Default: the one that fits.")
  private @Nullable Kind kind;

  @Mixin private final TargetOptions symmetric = new TargetOptions();

  @Option(names = "--normalize", description = "A table holds counts or weights of any total.")
  private boolean normalize;

  @Option(names = "--log-masses", description = "The numbers are logs of masses, of any total.")
  private boolean logarithmic;

  @Option(
      names = "--per-count",
      description = "t_k is the mass of all inputs with k ones together, not of each.")
  private boolean perCount;

  Described read(@Nullable Path file, int n) {
    if (logarithmic && perCount) {
      throw new InputError("give only one of --log-masses and --per-count");
    }
    if (symmetric.isGiven() == (file != null)) {
      throw new InputError(
          "give one target: a file, or --targets, --parity, --majority or --targets-file");
    }
    if (file == null) {
      return symmetric(symmetric.targets(OptionalInt.of(n)).values(), n);
    }
    if (kind != null || perCount) {
      return read(file, kind == null ? Kind.SYMMETRIC : kind, n);
    }
    return fitting(file, n);
  }

  /** For two bits or more, the model's number of bits leaves a file at most one sensible kind. */
  private Described fitting(Path path, int n) {
    List<String> reasons = new ArrayList<>();
    List<InputError> errors = new ArrayList<>();
    if (n == 1) {
      throw new InputError(path, "for one bit, samples look like a table; say which with --as");
    }
    for (Kind candidate : Kind.values()) {
      if (candidate == Kind.SYMMETRIC && holdsSamples(path)) {
        break;
      }
      try {
        return read(path, candidate, n);
      } catch (InputError misfit) {
        errors.add(misfit);
        String line =
            misfit.line() > 0 ? "line " + misfit.line() + ", column " + misfit.column() + ": " : "";
        reasons.add("  --as " + candidate + ": " + line + misfit.reason());
      }
    }
    if (errors.stream().map(InputError::reason).distinct().count() == 1) {
      throw errors.get(0);
    }
    throw new InputError(path, "it is no target on " + n + " bits\n" + String.join("\n", reasons));
  }

  /** Samples of the wrong length must not pass for targets such as 111 and 101. */
  private static boolean holdsSamples(Path path) {
    try {
      Masses counts = TableFile.samples(path);
      return counts.n() > 1 && !counts.total().equals(Rational.ONE);
    } catch (InputError notSamples) {
      return false;
    }
  }

  private Described read(Path path, Kind chosen, int n) {
    if (perCount && chosen != Kind.SYMMETRIC) {
      throw new InputError("--per-count is for a symmetric target");
    }
    try {
      return switch (chosen) {
        case SAMPLES -> samples(path, n);
        case TABLE -> logarithmic ? logTable(path, n) : table(path, n);
        case SYMMETRIC -> symmetric(TargetsFile.read(path), n);
      };
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  private Described samples(Path path, int n) {
    Masses counts = TableFile.samples(path);
    checkBits(path, counts.n(), n);
    if (logarithmic) {
      throw new InputError(path, "--log-masses does not apply to samples");
    }
    return new Described(
        Target.listed(n, counts.support(), false),
        "The target is the frequencies of %s samples, %d of them distinct."
            .formatted(counts.total(), counts.support().size()));
  }

  private Described table(Path path, int n) {
    Masses masses = TableFile.distribution(path);
    checkBits(path, masses.n(), n);
    Rational total = masses.total();
    String spelled = Digits.spell(total.toBigDecimal(MathContext.DECIMAL128));
    if (!normalize && total.subtract(Rational.ONE).abs().compareTo(ROUNDING) > 0) {
      throw new InputError(
          path,
          "its values add up to " + spelled + ", not 1; --normalize divides them by their total");
    }
    return new Described(
        Target.listed(n, masses.support(), false),
        "The target is a table of probabilities, %d of them positive%s."
            .formatted(
                masses.support().size(),
                total.equals(Rational.ONE) ? "" : ", divided by their total of " + spelled));
  }

  private static Described logTable(Path path, int n) {
    Table table = TableFile.function(path);
    checkBits(path, table.n(), n);
    SortedMap<String, Rational> values = new TreeMap<>();
    for (int index = 0; index < table.values().size(); index++) {
      values.put(Table.bits(index, n), table.values().get(index));
    }
    return new Described(
        Target.listed(n, values, true),
        "The target gives each input a probability proportional to exp of its value in the table.");
  }

  private static void checkBits(Path path, int found, int n) {
    if (found != n) {
      throw new InputError(
          path, "its inputs have " + found + " bits, but the model has " + n + " visible units");
    }
  }

  private Described symmetric(List<Rational> values, int n) {
    if (values.size() != n + 1) {
      throw new InputError(
          "there are %d targets, but a model with %d visible units needs %d, t_0 to t_%d"
              .formatted(values.size(), n, n + 1, n));
    }
    LimitException.check(
        "the number of bits of a symmetric target", n, Target.MAX_SYMMETRIC_INPUTS);
    if (logarithmic) {
      return new Described(
          Target.symmetric(values, true),
          "The targets are log masses: an input with k ones has probability proportional to exp(t_k).");
    }
    if (values.stream().anyMatch(value -> value.signum() < 0)
        || values.stream().allMatch(Rational::isZero)) {
      throw new InputError(
          "as masses, targets cannot be negative or all zero; for their logs, give --log-masses");
    }
    return perCount
        ? new Described(
            Target.ofCounts(values),
            "The targets are masses: the inputs with k ones together have probability proportional to t_k.")
        : new Described(
            Target.symmetric(values, false),
            "The targets are masses, not --log-masses: an input with k ones has probability proportional to t_k.");
  }
}
