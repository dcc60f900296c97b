package org.hardplus.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.hardplus.run.ClaimFiles;
import org.hardplus.run.Selection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Prove or refute the claims in your own files.")
final class CheckCommand implements Callable<Integer> {

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Files of claims, or folders of them.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--no-reuse",
      description = "Search for every claim, even one that has a certificate in --out.")
  private boolean searchAll;

  @Mixin private final Watch watch = new Watch();
  @Mixin private final Run run = new Run();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    return watch.run(
        () -> run.execute(this::select, SearchOptions.USUAL_TIMEOUT, !searchAll, watch));
  }

  private Selection select() {
    files.forEach(path -> watch.follow(path, () -> ClaimFiles.within(path)));
    return ClaimFiles.select(files, spec.commandLine().getErr());
  }
}
