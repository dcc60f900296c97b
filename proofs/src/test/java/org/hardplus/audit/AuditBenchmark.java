package org.hardplus.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hardplus.Measured;

/** Times the audit from nothing and the replay of its certificates, and compares two audits. */
public final class AuditBenchmark {
  private AuditBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Measured startUp = Measured.startUp();
    Path folder = Files.createTempDirectory(Path.of("proofs/target"), "audit");
    Path certificates = folder.resolve("first/certificates");
    System.out.println("| Call | Seconds | Times start-up | Peak MB |\n|---|--:|--:|--:|");
    print("--version", startUp, startUp);
    print("audit", Measured.hardplus("audit", "--out", folder.resolve("first")), startUp);
    print("verify", Measured.median(3, "verify", certificates), startUp);

    Measured.hardplus("audit", "--out", folder.resolve("second"));
    Map<Path, String> first = contents(certificates);
    long bytes =
        first.keySet().stream()
            .mapToLong(name -> certificates.resolve(name).toFile().length())
            .sum();
    boolean same = first.equals(contents(folder.resolve("second/certificates")));
    System.out.printf(
        "%n%d certificates, %.1f MB; a second audit wrote %s bytes.%n",
        first.size(), bytes / 1e6, same ? "the same" : "OTHER");
  }

  private static void print(String call, Measured run, Measured startUp) {
    System.out.printf(
        "| `%s` | %.2f | %.1f | %d |%n",
        call, run.seconds(), run.seconds() / startUp.seconds(), run.megabytes());
  }

  private static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file), Files.readString(file));
      }
    }
    return contents;
  }
}
