package org.hardplus.rbm.partition;

import java.math.MathContext;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.rbm.input.Echo;
import org.hardplus.rbm.input.Hints;
import org.hardplus.rbm.input.Masses;
import org.hardplus.rbm.input.Read;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.input.TableFile;
import org.hardplus.rbm.input.TargetsFile;

/**
 * Reads the target of a distance: samples, a table, or a symmetric distribution.
 *
 * @param n the number of the model's visible units
 * @param normalize whether a table may have any total
 * @param logarithmic whether the numbers are logs of masses
 * @param perCount whether t_k is the mass of all inputs with k ones together
 */
public record DistributionFile(
    int n, Hints hints, boolean normalize, boolean logarithmic, boolean perCount) {
  /** Probabilities that were saved as floats, even of 32 bits, add up to 1 within this. */
  private static final Rational ROUNDING = Rational.of(1, 100_000);

  /** A target, the account of its numbers, and a sentence that says what they were taken for. */
  public record Described(Target target, Echo echo, String note) {}

  /** What a file may hold. */
  public enum Kind {
    SAMPLES,
    TABLE,
    SYMMETRIC;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public DistributionFile {
    if (logarithmic && perCount) {
      throw new InputError("give only one of --log-masses and --per-count");
    }
  }

  /** For two bits or more, the model's number of bits leaves a file at most one sensible kind. */
  public Described read(Path path) {
    if (perCount) {
      return read(path, Kind.SYMMETRIC);
    } else if (n == 1) {
      throw new InputError(path, "for one bit, samples look like a table; say which with --as");
    }
    Map<Kind, InputError> misfits = new EnumMap<>(Kind.class);
    List<Kind> others = List.of(Kind.TABLE, Kind.SYMMETRIC);
    try {
      Read<Masses> counts = TableFile.samples(path, hints);
      if (counts.echo().n() > 1 && counts.echo().count() > 1) {
        // Samples of the wrong length must not pass for targets such as 111 and 101.
        others = List.of(Kind.TABLE);
      }
      return samples(path, counts);
    } catch (InputError misfit) {
      misfits.put(Kind.SAMPLES, misfit);
    }
    for (Kind kind : others) {
      try {
        return read(path, kind);
      } catch (InputError misfit) {
        misfits.put(kind, misfit);
      }
    }
    throw noneFits(path, misfits);
  }

  private InputError noneFits(Path path, Map<Kind, InputError> misfits) {
    if (misfits.values().stream().map(InputError::reason).distinct().count() == 1) {
      return misfits.values().iterator().next();
    }
    StringBuilder reasons = new StringBuilder("it is no target on " + n + " bits");
    misfits.forEach(
        (kind, misfit) -> {
          String line =
              misfit.line() > 0
                  ? "line " + misfit.line() + ", column " + misfit.column() + ": "
                  : "";
          reasons.append("\n  --as " + kind + ": " + line + misfit.reason());
        });
    return new InputError(path, reasons.toString());
  }

  public Described read(Path path, Kind kind) {
    if (perCount && kind != Kind.SYMMETRIC) {
      throw new InputError("--per-count is for a symmetric target");
    }
    return switch (kind) {
      case SAMPLES -> samples(path, TableFile.samples(path, hints));
      case TABLE -> logarithmic ? logTable(path) : table(path);
      case SYMMETRIC -> symmetric(TargetsFile.read(path, hints));
    };
  }

  private Described samples(Path path, Read<Masses> read) {
    Masses counts = read.value();
    checkBits(path, read.echo());
    if (logarithmic) {
      throw new InputError(path, "--log-masses does not apply to samples");
    }
    return new Described(
        Target.listed(n, counts.support(), false),
        read.echo(),
        "The target is the frequencies of %s samples, %d of them distinct."
            .formatted(counts.total(), counts.support().size()));
  }

  private Described table(Path path) {
    Read<Masses> read = TableFile.distribution(path, hints);
    Masses masses = read.value();
    checkBits(path, read.echo());
    Rational total = masses.total();
    String spelled = Digits.spell(Digits.decimal(total, MathContext.DECIMAL128));
    if (!normalize && total.subtract(Rational.ONE).abs().compareTo(ROUNDING) > 0) {
      throw new InputError(
          path,
          "its values add up to " + spelled + ", not 1; --normalize divides them by their total");
    }
    return new Described(
        Target.listed(n, masses.support(), false),
        read.echo(),
        "The target is a table of probabilities, %d of them positive%s."
            .formatted(
                masses.support().size(),
                total.equals(Rational.ONE) ? "" : ", divided by their total of " + spelled));
  }

  private Described logTable(Path path) {
    Read<Table> read = TableFile.function(path, hints);
    checkBits(path, read.echo());
    SortedMap<String, Rational> values = new TreeMap<>();
    for (Rational value : read.value().values()) {
      values.put(Table.bits(values.size(), n), value);
    }
    return new Described(
        Target.listed(n, values, true),
        read.echo(),
        "The target gives each input a probability proportional to exp of its value in the table.");
  }

  private void checkBits(Path path, Echo found) {
    if (found.n() != n) {
      throw new InputError(
          path,
          "its inputs have "
              + found.n()
              + " bits, but the model has "
              + n
              + " visible units"
              + found.remarks());
    }
  }

  /** The distribution that t_0 to t_n describe, wherever they come from. */
  public Described symmetric(Read<List<Rational>> read) {
    List<Rational> values = read.value();
    if (values.size() != n + 1) {
      throw new InputError(
          "there are %d targets, but a model with %d visible units needs %d, t_0 to t_%d%s"
              .formatted(values.size(), n, n + 1, n, read.echo().remarks()));
    }
    LimitException.check(
        "the number of bits of a symmetric target", n, Target.MAX_SYMMETRIC_INPUTS);
    if (logarithmic) {
      return new Described(
          Target.symmetric(values, true),
          read.echo(),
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
            read.echo(),
            "The targets are masses: the inputs with k ones together have probability proportional to t_k.")
        : new Described(
            Target.symmetric(values, false),
            read.echo(),
            "The targets are masses, not --log-masses: an input with k ones has probability proportional to t_k.");
  }
}
