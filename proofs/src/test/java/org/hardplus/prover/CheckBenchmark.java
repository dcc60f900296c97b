package org.hardplus.prover;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.Measured;

/** Times {@code check} on the examples, beside z3 on those that SMT-LIB can state. */
public final class CheckBenchmark {
  private static final List<String> FILES =
      List.of("referee", "traps", "optimisation", "probability", "learning");
  private static final List<String> SINGLE_CLAIMS =
      List.of(
          "for a, b, c: real assume c > 0 show a*b <= a^2/(2*c) + c*b^2/2",
          "for x: real assume 0 <= x <= 1/2 show log(1 - x) >= -x - x^2",
          "for n: int assume n >= 1 show sum(k = 1..n, 1/k^2) <= 2 - 1/n",
          "for x: real assume x >= 1 show x^20 <= 10^17*exp(x) expect refuted");
  private static final int RUNS = 5;

  private final Path folder = Files.createTempDirectory(Path.of("proofs/target"), "check");

  private CheckBenchmark() throws IOException {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    double startUp = Measured.startUp().seconds();
    CheckBenchmark benchmark = new CheckBenchmark();
    System.out.println(
        "| File | Decided | Median claim, ms | Slowest, ms | Seconds | Peak MB | z3 decided"
            + " | z3, seconds |\n|---|--:|--:|--:|--:|--:|--:|--:|");
    for (String name : FILES) {
      benchmark.file(name);
    }
    System.out.println("\n| Claim | Seconds | Times start-up |\n|---|--:|--:|");
    for (String claim : SINGLE_CLAIMS) {
      double seconds = benchmark.single(claim);
      System.out.printf("| `%s` | %.2f | %.1f |%n", claim, seconds, seconds / startUp);
    }
  }

  /** Each run has a new folder, so that no stored certificate is reused. */
  private Measured check(Path file) throws IOException, InterruptedException {
    Path out = Files.createTempDirectory(folder, "out");
    return Measured.of("bin/hardplus", "check", file, "--out", out, "--json", "--timing");
  }

  private void file(String name) throws IOException, InterruptedException {
    Path file = Path.of("examples", name + ".claims");
    Measured run = check(file);
    List<Integer> times = new ArrayList<>();
    List<String> verdicts = new ArrayList<>();
    new ObjectMapper()
        .readTree(run.output())
        .get("claims")
        .forEach(
            claim -> {
              times.add(claim.get("milliseconds").asInt());
              verdicts.add(claim.get("verdict").asText());
            });
    times.sort(Comparator.naturalOrder());
    List<Measured> peer = z3(file);
    System.out.printf(
        "| %s | %d of %d | %d | %d | %.1f | %d | %d | %.1f |%n",
        name,
        verdicts.stream().filter(verdict -> !verdict.equals("unknown")).count(),
        verdicts.size(),
        times.get(times.size() / 2),
        times.get(times.size() - 1),
        run.seconds(),
        run.megabytes(),
        peer.stream().filter(answer -> answer.output().matches("(?s)(un)?sat\\b.*")).count(),
        peer.stream().mapToDouble(Measured::seconds).sum());
  }

  private List<Measured> z3(Path file) throws IOException, InterruptedException {
    Path out = Files.createTempDirectory(folder, "smtlib");
    Measured.of("bin/hardplus", "export", "--to", "smtlib", file, "--out", out);
    List<Measured> answers = new ArrayList<>();
    try (Stream<Path> problems = Files.list(out)) {
      for (Path problem : problems.sorted().toList()) {
        answers.add(Measured.of("z3", "-T:10", problem));
      }
    }
    return answers;
  }

  private double single(String claim) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("single.claims"), "claim single " + claim);
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      times.add(check(file).seconds());
    }
    return times.stream().sorted().toList().get(RUNS / 2);
  }
}
