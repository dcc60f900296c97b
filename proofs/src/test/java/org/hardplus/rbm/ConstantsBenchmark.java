package org.hardplus.rbm;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times whole runs of {@code bin/hardplus constants}, against a run that only starts up. */
public final class ConstantsBenchmark {
  private static final int RUNS = 5;

  private ConstantsBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    // The first run may build the jar.
    seconds("--version");
    double startUp = median("--version");
    System.out.println("| Call | Seconds | Times start-up |\n|---|--:|--:|");
    System.out.printf("| `--version` | %.2f | 1.0 |%n", startUp);
    for (String options : List.of("10000", "10000 --json", "100000")) {
      String call = "constants --parity " + options;
      double time = median(call);
      System.out.printf("| `%s` | %.2f | %.1f |%n", call, time, time / startUp);
    }
  }

  private static double median(String call) throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      times.add(seconds(call));
    }
    return times.stream().sorted().toList().get(RUNS / 2);
  }

  private static double seconds(String call) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int exit =
        new ProcessBuilder(("bin/hardplus " + call).split(" "))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start()
            .waitFor();
    if (exit != 0) {
      throw new IllegalStateException(call + " ended with exit code " + exit);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
