package org.hardplus.rbm.partition;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.Measured;

/**
 * Measures whole runs of {@code bin/hardplus logz} against those of {@link TextbookLogZ}, on the
 * digits models and on the files given as arguments, or else a seeded model of 784 x 20 units. A
 * second table shows the memory as the hidden layer grows.
 */
public final class LogZBenchmark {
  private static final int RUNS = 3;
  private static final double PEER_TOLERANCE = 1e-9;

  private LogZBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    // The first run may build the jar.
    Measured.hardplus("--version");
    System.out.println("| Model | Digits | Seconds | Peak MB | Peer, seconds | Peer, MB | Ratio |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    List<Path> large =
        arguments.length > 0 ? Stream.of(arguments).map(Path::of).toList() : List.of(seeded(20));
    for (Path model : large) {
      compare(model);
    }
    compare(Path.of("examples/models/digits_64x20.npz"));
    compare(Path.of("examples/models/digits_64x12.npz"));
    System.out.printf(
        "%n| Hidden units, beside %d visible | Seconds | Peak MB |%n", SeededModel.VISIBLE);
    System.out.println("|--:|--:|--:|");
    for (int hidden : new int[] {17, 20, 23, 26}) {
      Measured run = Measured.hardplus("logz", seeded(hidden), "--digits", 11);
      System.out.printf("| %d | %.2f | %d |%n", hidden, run.seconds(), run.megabytes());
    }
  }

  private static Path seeded(int hidden) throws IOException {
    return SeededModel.write(hidden, Path.of("proofs/target"));
  }

  private static void compare(Path model) throws IOException, InterruptedException {
    Measured peer =
        Measured.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            TextbookLogZ.class.getName(),
            model);
    for (int digits : new int[] {11, 30}) {
      Measured ours = Measured.median(RUNS, "logz", model, "--digits", digits, "--json");
      double logZ = new ObjectMapper().readTree(ours.output()).get("lower").asDouble();
      if (Math.abs(Double.parseDouble(peer.output()) / logZ - 1) > PEER_TOLERANCE) {
        throw new IllegalStateException(logZ + " is not the peer's value " + peer.output());
      }
      System.out.printf(
          "| %s | %d | %.2f | %d | %.2f | %d | %.2f |%n",
          model.getFileName(),
          digits,
          ours.seconds(),
          ours.megabytes(),
          peer.seconds(),
          peer.megabytes(),
          peer.seconds() / ours.seconds());
    }
  }
}
