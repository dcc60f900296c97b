package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hardplus.checker.Exit;
import org.hardplus.checker.Verification;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "verify", description = "Replay certificates with the kernel alone.")
final class VerifyCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Certificates, or folders of them.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--against",
      paramLabel = "FILE",
      description =
          "Require for each claim of FILE a certificate of that very statement, with the expected verdict.")
  private @Nullable Path against;

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Verification verification = Verification.of(paths, Optional.ofNullable(against));
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, generator -> new JsonReport(generator).verification(verification));
    } else {
      verification.print(out);
    }
    return verification.passed() ? Exit.OK : Exit.UNEXPECTED;
  }
}
