package org.hardplus.partition;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.hardplus.exact.Rational;
import org.hardplus.model.Choices;
import org.hardplus.model.Floats;
import org.hardplus.model.ModelFile;
import org.hardplus.model.NpzWriter;
import org.hardplus.model.Rbm;

/**
 * Times whole runs of {@code bin/hardplus logz} against the textbook loop in doubles, which has no
 * error bound. The arguments are model files; the default is a seeded model of 784 x 20 units and
 * the digits models.
 */
public final class LogZBenchmark {
  private static final int RUNS = 3;

  private LogZBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path seeded = Path.of("proofs/target/seeded_784x20.npz");
    Random random = new Random(1);
    Rbm rbm = Plain.machine(784, 20, () -> Floats.exact(0.1 * random.nextGaussian()));
    Files.write(seeded, NpzWriter.bytes(rbm));
    List<String> files =
        arguments.length > 0
            ? List.of(arguments)
            : List.of(
                seeded.toString(),
                "examples/models/digits_64x20.npz",
                "examples/models/digits_64x12.npz");
    // The first run may build the jar.
    seconds(files.get(0), 1);
    System.out.println("| Model | Digits | Hardplus, s | Plain doubles, s | Ratio |");
    System.out.println("|---|--:|--:|--:|--:|");
    for (String file : files) {
      double peer = peerSeconds(ModelFile.read(Path.of(file), Choices.NONE).rbm());
      for (int digits : new int[] {11, 30}) {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
          times.add(seconds(file, digits));
        }
        double time = times.stream().sorted().toList().get(RUNS / 2);
        System.out.printf(
            "| %s | %d | %.2f | %.2f | %.2f |%n",
            Path.of(file).getFileName(), digits, time, peer, peer / time);
      }
    }
  }

  /** One thread, hidden states in Gray order, and a softplus for each visible unit. */
  private static double peerSeconds(Rbm rbm) {
    double[][] weights =
        rbm.weights().stream().map(LogZBenchmark::doubles).toArray(double[][]::new);
    double[] biases = doubles(rbm.hiddenBias());
    double[] inputs = doubles(rbm.visibleBias());
    long start = System.nanoTime();
    double linear = 0;
    double logZ = Double.NEGATIVE_INFINITY;
    for (long step = 0; step < 1L << biases.length; step++) {
      if (step > 0) {
        int j = Long.numberOfTrailingZeros(step);
        double sign = (step >> (j + 1) & 1) == 0 ? 1 : -1;
        linear += sign * biases[j];
        for (int i = 0; i < inputs.length; i++) {
          inputs[i] += sign * weights[j][i];
        }
      }
      double logMass = linear;
      for (double input : inputs) {
        logMass += logAddExp(0, input);
      }
      logZ = logAddExp(logZ, logMass);
    }
    System.err.println("plain doubles give " + logZ);
    return (System.nanoTime() - start) / 1e9;
  }

  private static double logAddExp(double a, double b) {
    return Math.max(a, b) + Math.log(1 + Math.exp(-Math.abs(a - b)));
  }

  private static double[] doubles(List<Rational> values) {
    return values.stream().mapToDouble(Rational::doubleValue).toArray();
  }

  private static double seconds(String file, int digits) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int exit =
        new ProcessBuilder("bin/hardplus", "logz", file, "--digits", Integer.toString(digits))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start()
            .waitFor();
    if (exit != 0) {
      throw new IllegalStateException(file + " ended with exit code " + exit);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
