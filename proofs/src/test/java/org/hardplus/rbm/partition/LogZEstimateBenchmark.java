package org.hardplus.rbm.partition;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.hardplus.Measured;
import org.hardplus.rbm.model.Floats;
import org.hardplus.rbm.model.NpzWriter;
import org.hardplus.rbm.model.Rbm;

/**
 * Compares the estimate behind --max-seconds with the processor time of whole runs of {@code
 * bin/hardplus logz}, less that of a run on a model of 2 x 2 units.
 */
public final class LogZEstimateBenchmark {
  /** The parameters are normally distributed, with this standard deviation. */
  private record Case(int visible, int hidden, double deviation, int digits) {}

  private static final List<Case> CASES =
      List.of(
          new Case(28, 28, 0.1, 11),
          new Case(784, 24, 0.1, 12),
          new Case(784, 23, 15, 12),
          new Case(7840, 16, 0.1, 12),
          new Case(7840, 21, 0.1, 12),
          new Case(65536, 16, 0.1, 12),
          new Case(24, 24, 0.1, 30),
          new Case(784, 18, 0.1, 30),
          new Case(7840, 16, 0.1, 30),
          new Case(65536, 12, 0.1, 30),
          new Case(250000, 4, 0.1, 30),
          new Case(64, 17, 0.1, 100),
          new Case(7840, 10, 0.1, 60));

  private LogZEstimateBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    // The first run may build the jar.
    Measured.hardplus("--version");
    double start = processorSeconds(Path.of("examples/models/small.json"), 12);
    System.out.println(
        "| Model | Deviation | Digits | Estimate, s | Processor, s | Over estimate |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    for (Case run : CASES) {
      Random random = new Random(1);
      Rbm rbm =
          Plain.machine(
              run.visible, run.hidden, () -> Floats.exact(run.deviation * random.nextGaussian()));
      Path file = Files.write(Path.of("proofs/target/estimated.npz"), NpzWriter.bytes(rbm));
      double estimate = new Effort(run.digits, 600).estimate(new LogZ(rbm));
      double real = processorSeconds(file, run.digits) - start;
      System.out.printf(
          "| %,d × %d | %s | %d | %.1f | %.1f | %.2f |%n",
          run.visible, run.hidden, run.deviation, run.digits, estimate, real, real / estimate);
    }
  }

  private static double processorSeconds(Path model, int digits)
      throws IOException, InterruptedException {
    String timed = "TIMEFORMAT='%U %S'; { time bin/hardplus \"$@\" >/dev/null; } 2>&1";
    Measured run = Measured.of("bash", "-c", timed, "bash", "logz", model, "--digits", digits);
    if (run.exit() != 0) {
      throw new IllegalStateException(run.output());
    }
    String[] times = run.output().strip().replace(',', '.').split(" ", 2);
    return Double.parseDouble(times[0]) + Double.parseDouble(times[1]);
  }
}
