package org.hardplus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Source;
import org.hardplus.construction.Formula;
import org.hardplus.construction.Projection;
import org.hardplus.exact.Rational;
import org.hardplus.input.TargetsFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "projection", description = "A network for a function of y = w·x.")
final class BuildProjection implements Callable<Integer> {
  @Option(
      names = {"--weights", "--w"},
      paramLabel = "W1,W2,...",
      required = true,
      description = "The vector w, as fractions or decimals.")
  private String weights = "";

  @Option(
      names = "--function",
      paramLabel = "EXPR",
      description = "The target as an expression in y, such as 'y^2' or 'y >= 3'.")
  private @Nullable String function;

  @Option(
      names = "--targets",
      paramLabel = "T1,T2,...",
      description = "The target at each value of w·x, from the least to the greatest.")
  private @Nullable String targets;

  @Option(
      names = "--targets-file",
      paramLabel = "FILE",
      description = "Those targets as CSV or JSON, in one row or one column.")
  private @Nullable Path file;

  @Mixin private final BuildAccuracy accuracy = new BuildAccuracy();
  @Mixin private final BuildRun run = new BuildRun();

  @Override
  public Integer call() {
    if (Stream.of(function, targets, file).filter(Objects::nonNull).count() != 1) {
      throw new InputError("give exactly one of --function, --targets and --targets-file");
    }
    Projection projection = new Projection(numbers("--weights", weights), run.limit());
    return run.execute(
        projection.plan(targetsAt(projection.values()), accuracy.accuracy()), accuracy.npz());
  }

  private List<Rational> targetsAt(List<Rational> values) {
    if (function != null) {
      return values.stream().map(new Formula(new Source("--function", function))::at).toList();
    } else if (file != null) {
      try {
        return TargetsFile.read(file);
      } catch (IOException failure) {
        throw InputError.cannot("read", file, failure);
      }
    }
    return numbers("--targets", Objects.requireNonNull(targets));
  }

  private static List<Rational> numbers(String option, String list) {
    List<Rational> numbers = new ArrayList<>();
    for (String text : list.split(",", -1)) {
      numbers.add(NumberOption.rational(option + ", number " + (numbers.size() + 1), text));
    }
    return numbers;
  }
}
