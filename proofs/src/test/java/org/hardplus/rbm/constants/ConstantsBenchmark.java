package org.hardplus.rbm.constants;

import java.io.IOException;
import java.util.List;
import org.hardplus.Measured;

/** Times whole runs of {@code bin/hardplus constants}, against a run that only starts up. */
public final class ConstantsBenchmark {
  private static final int RUNS = 5;

  private ConstantsBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    double startUp = Measured.startUp().seconds();
    System.out.println("| Call | Seconds | Times start-up |\n|---|--:|--:|");
    System.out.printf("| `--version` | %.2f | 1.0 |%n", startUp);
    for (String options : List.of("10000", "10000 --json", "100000")) {
      String call = "constants --parity " + options;
      double time = Measured.median(RUNS, (Object[]) call.split(" ")).seconds();
      System.out.printf("| `%s` | %.2f | %.1f |%n", call, time, time / startUp);
    }
  }
}
