package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.hardplus.Measured;

/**
 * Times {@code check --watch} from saving an edit of one claim to its verdict. The claim stands
 * after those of examples/referee.claims.
 */
public final class WatchBenchmark {
  private static final int EDITS = 21;
  private static final List<String> CLAIMS =
      List.of(
          "for a, b: real show a*b <= a^2/(2*%1$d) + %1$d*b^2/2",
          "for x: real assume 0 <= x <= 1/%d show log(1 - x) >= -x - x^2");

  private WatchBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    double startUp = Measured.startUp().seconds();
    Path folder = Files.createTempDirectory(Path.of("proofs/target"), "watch");
    String others = Files.readString(Path.of("examples/referee.claims"));
    Path file = Files.writeString(folder.resolve("paper.claims"), others);
    Process watching =
        new ProcessBuilder(
                "bin/hardplus", "check", file.toString(), "--watch", "--out", folder + "/out")
            .redirectErrorStream(true)
            .start();
    try (BufferedReader lines = watching.inputReader(UTF_8)) {
      awaitLine(lines, "Watching.*");
      System.out.println(
          "| Edited claim | Median, s | Slowest, s | Median, times start-up |\n|---|--:|--:|--:|");
      for (String claim : CLAIMS) {
        double[] seconds = new double[EDITS];
        for (int edit = 0; edit < EDITS; edit++) {
          Files.writeString(file, others + "\nclaim edited " + claim.formatted(edit + 2));
          long saved = System.nanoTime();
          awaitLine(lines, "proved +edited.*");
          seconds[edit] = (System.nanoTime() - saved) / 1e9;
          awaitLine(lines, "Watching.*");
        }
        Arrays.sort(seconds);
        double median = seconds[EDITS / 2];
        System.out.printf(
            "| `%s` | %.3f | %.2f | %.2f |%n",
            claim.formatted(2), median, seconds[EDITS - 1], median / startUp);
      }
    } finally {
      watching.destroy();
    }
  }

  private static void awaitLine(BufferedReader lines, String pattern) throws IOException {
    String line;
    do {
      line = Objects.requireNonNull(lines.readLine(), "the command ended");
    } while (!line.matches(pattern));
  }
}
