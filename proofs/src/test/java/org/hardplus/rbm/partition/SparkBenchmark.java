package org.hardplus.rbm.partition;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Times {@code logz} on two executors of Spark against two threads. A run on a small model stands
 * for the start-up of each.
 */
public final class SparkBenchmark {
  private static final int SMALL = 20;
  private static final int LARGE = 28;

  private interface Way {
    Launched start(Path folder, Object... arguments) throws IOException;
  }

  private record Timed(double seconds, String output) {}

  private SparkBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(Path.of("proofs/target"), "spark").toAbsolutePath();
    System.out.println("| Where | Start-up, s | Whole run, s | Difference, s |\n|---|--:|--:|--:|");
    Timed threads = row("Two threads", (place, call) -> Launched.onCores(2, place, call), folder);
    Timed spark = row("Two executors", Launched::onSpark, folder);
    System.out.printf(
        "%nSpark takes %.2f times as long, and prints %s digits.%n",
        spark.seconds() / threads.seconds(),
        spark.output().equals(threads.output()) ? "the same" : "OTHER");
  }

  private static Timed row(String name, Way way, Path folder)
      throws IOException, InterruptedException {
    double startUp = median(way, SMALL, folder).seconds();
    Timed whole = median(way, LARGE, folder);
    double work = whole.seconds() - startUp;
    System.out.printf("| %s | %.1f | %.1f | %.1f |%n", name, startUp, whole.seconds(), work);
    return new Timed(work, whole.output());
  }

  private static Timed median(Way way, int hidden, Path folder)
      throws IOException, InterruptedException {
    Path model = SeededModel.write(hidden, folder);
    List<Timed> runs = new ArrayList<>();
    while (runs.size() < 3) {
      long start = System.nanoTime();
      try (Launched run = way.start(folder, "logz", model, "--digits", 11, "--json")) {
        String output = run.output();
        runs.add(new Timed((System.nanoTime() - start) / 1e9, output));
      }
    }
    runs.sort(Comparator.comparingDouble(Timed::seconds));
    return runs.get(1);
  }
}
