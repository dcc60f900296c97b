package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.Replay;
import org.hardplus.checker.Verification;
import org.hardplus.rbm.construction.NetworkMatch;
import org.hardplus.store.AllCores;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "verify",
    description = {
      "Replay certificates with the kernel alone.",
      "Exit code 0 says that the printed verdicts hold, be they proved or refuted. To require your"
          + " own statements and verdicts, use --against."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Every certificate is accepted, and --against and --network are met.",
      "1:A certificate is rejected, or a claim or the network is unmatched.",
      "2:The call or a file is unusable, or past a limit.",
      "3:A fault in the program."
    })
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
          "Require for each claim of FILE, or of a folder, a certificate of that very statement,"
              + " with the expected verdict.")
  private @Nullable Path against;

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description =
          "Require a certificate whose goal is about the very network in FILE, JSON or .npz. With"
              + " --against, it must be one that meets a claim.")
  private @Nullable Path network;

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Verification verification = Verification.of(paths, Optional.ofNullable(against), AllCores::run);
    Optional<NetworkMatch> match =
        Optional.ofNullable(network).map(file -> NetworkMatch.of(file, verification));
    boolean passed = verification.passed() && match.map(NetworkMatch::matched).orElse(true);
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(
          out,
          generator -> {
            VerifyJson report = new VerifyJson(generator);
            report.verification(verification);
            if (match.isPresent()) {
              report.network(match.get());
            }
            generator.writeBooleanField("passed", passed);
          });
    } else {
      // The wrapper does not flush at each line.
      verification.print(new PrintWriter(out));
      match.ifPresent(found -> print(out, found));
    }
    return passed ? Exit.OK : Exit.UNEXPECTED;
  }

  private static void print(PrintWriter out, NetworkMatch match) {
    List<String> lines = new ArrayList<>();
    if (match.certificate().isPresent()) {
      Replay.Accepted by = match.certificate().get();
      lines.add(
          "Network: " + match.file() + " is the one in the goal of " + by.theorem().id() + ".");
      lines.add("  That statement is in " + by.file() + ".");
    } else {
      lines.add("UNMATCHED network " + match.file());
      match.objections().forEach(objection -> lines.add("  " + objection));
    }
    lines.forEach(line -> out.println(Display.line(line)));
  }
}
