package org.hardplus.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Source;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.construction.Formula;
import org.hardplus.rbm.construction.Projection;
import org.hardplus.rbm.input.Echo;
import org.hardplus.rbm.input.Read;
import org.hardplus.rbm.input.TargetsFile;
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

  @Mixin private final HeaderOption header = new HeaderOption();
  @Mixin private final BuildAccuracy accuracy = new BuildAccuracy();
  @Mixin private final BuildRun run = new BuildRun();

  @Override
  public Integer call() {
    if (Stream.of(function, targets, file).filter(Objects::nonNull).count() != 1) {
      throw new InputError("give exactly one of --function, --targets and --targets-file");
    }
    List<Rational> w = numbers("--weights", weights);
    Projection projection = new Projection(w, run.limit());
    Read<List<Rational>> read = targetsAt(projection.values());
    List<Rational> values = run.echoing(new Read<>(read.value(), read.echo().withInputs(w.size())));
    return run.execute(projection.plan(values, accuracy.accuracy()), accuracy.npz());
  }

  private Read<List<Rational>> targetsAt(List<Rational> values) {
    if (file != null) {
      run.protect(file);
      return TargetsFile.read(file, header.hints());
    }
    header.refuseWithoutFile();
    List<Rational> given =
        function != null
            ? values.stream().map(new Formula(new Source("--function", function))::at).toList()
            : numbers("--targets", Objects.requireNonNull(targets));
    String option = function != null ? "--function" : "--targets";
    return new Read<>(given, Echo.ofTargets(option, given, List.of()));
  }

  private static List<Rational> numbers(String option, String list) {
    return NumberOption.list(list, index -> option + ", number " + (index + 1));
  }
}
