package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hardplus.api.Hardplus;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.Replay;
import org.hardplus.checker.Verification;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.construction.NetworkMatch;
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
          "Require for each claim of FILE, or of a folder, a certificate of that very statement, with the expected verdict.")
  private @Nullable Path against;

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description =
          "Require a certificate whose goal is about the very network in FILE, JSON or .npz.")
  private @Nullable Path network;

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Verification verification =
        against == null
            ? Verification.of(paths, Optional.empty())
            : Hardplus.verify(paths, against);
    Optional<NetworkMatch> match =
        Optional.ofNullable(network).map(file -> NetworkMatch.of(file, accepted(verification)));
    boolean passed = verification.passed() && match.map(NetworkMatch::matched).orElse(true);
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(
          out,
          generator -> {
            new VerifyJson(generator).verification(verification);
            if (match.isPresent()) {
              write(generator, match.get());
            }
            generator.writeBooleanField("passed", passed);
          });
    } else {
      verification.print(out);
      match.ifPresent(found -> print(out, found));
    }
    return passed ? Exit.OK : Exit.UNEXPECTED;
  }

  private static List<Theorem> accepted(Verification verification) {
    return verification.results().stream()
        .filter(Replay.Accepted.class::isInstance)
        .map(result -> ((Replay.Accepted) result).theorem())
        .toList();
  }

  private static void print(PrintWriter out, NetworkMatch match) {
    out.println(
        Display.line(
            match
                .certificate()
                .map(id -> "Network: " + match.file() + " is the one in the goal of " + id + ".")
                .orElse("UNMATCHED network " + match.file())));
    match.objections().forEach(objection -> out.println(Display.line("  " + objection)));
  }

  private static void write(JsonGenerator json, NetworkMatch match) throws IOException {
    json.writeObjectFieldStart("network");
    json.writeStringField("file", match.file().toString());
    json.writeBooleanField("matched", match.matched());
    if (match.certificate().isPresent()) {
      json.writeStringField("certificate", match.certificate().get());
    } else {
      json.writeStringField("reason", String.join("\n", match.objections()));
    }
    json.writeEndObject();
  }
}
