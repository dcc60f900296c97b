package org.hardplus.rbm.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.hardplus.Measured;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;

/**
 * Times whole runs of {@code bin/hardplus sweep} against a C program, whose source is the argument.
 * It needs gcc, GMP and Linux. The peer takes the mode "tuned" or "gmp", reads n, m and each
 * neuron's integer weights and bias from standard input, and prints the least and greatest output.
 */
public final class SweepBenchmark {
  private static final int RUNS = 3;
  private static final int NEURONS = 577;
  private static final int GMP_INPUTS = 20;
  private static final Path FOLDER = Path.of("proofs/target/sweep-benchmark");
  private static final Path PEER = FOLDER.resolve("peer");

  private SweepBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length != 1) {
      throw new IllegalArgumentException("usage: bin/benchmark sweep PEER.c");
    }
    Files.createDirectories(FOLDER);
    succeeded(Measured.of("gcc", "-O3", "-march=native", arguments[0], "-lgmp", "-o", PEER));
    // The first run may build the jar.
    Measured.hardplus("--version");
    System.out.println("| Network | n | Seconds | Peak MB | Peer | Peer, seconds | Ratio |");
    System.out.println("|---|--:|--:|--:|---|--:|--:|");
    compareOnIntegers(24, RUNS);
    compareOnIntegers(28, RUNS);
    compareOnIntegers(30, 1);
    double gmp = peer(1, "gmp", integers(GMP_INPUTS)).seconds();
    Path theorem7 = saved(SampleNetworks.theorem7(Targets.parity(24)));
    Measured ours = Measured.median(RUNS, "sweep", theorem7, "--parity");
    print("Theorem 7, parity", 24, ours, "`gmp`, scaled", Math.scalb(gmp, 24 - GMP_INPUTS));
  }

  private static void compareOnIntegers(int n, int runs) throws IOException, InterruptedException {
    Network network = integers(n);
    Measured ours = Measured.median(runs, "sweep", saved(network), "--json");
    Measured theirs = peer(runs, "tuned", network);
    JsonNode json = new ObjectMapper().readTree(ours.output());
    String range = json.get("min").asText() + " " + json.get("max").asText();
    if (!range.equals(theirs.output().strip())) {
      throw new IllegalStateException(range + " is not the peer's range " + theirs.output());
    }
    print("Random integers", n, ours, "`tuned`", theirs.seconds());
  }

  private static Network integers(int n) {
    Random random = new Random(n);
    Supplier<Rational> weight = () -> Rational.of(random.nextInt(-100, 101));
    Network drawn =
        SampleNetworks.drawn(Activation.HARDPLUS, n, NEURONS, weight, () -> Rational.ONE);
    return Network.of(Activation.HARDPLUS, n, drawn.weights(), drawn.biases(), Rational.ZERO);
  }

  private static void print(String name, int n, Measured ours, String peer, double peerSeconds) {
    System.out.printf(
        "| %s | %d | %.2f | %d | %s | %.2f | %.2f |%n",
        name, n, ours.seconds(), ours.megabytes(), peer, peerSeconds, peerSeconds / ours.seconds());
  }

  private static Path saved(Network network) throws IOException {
    return Files.writeString(FOLDER.resolve("network.json"), NetworkFile.text(network));
  }

  /** The run with the median time. */
  private static Measured peer(int runs, String mode, Network network)
      throws IOException, InterruptedException {
    StringBuilder text = new StringBuilder(network.inputs() + " " + network.neurons() + "\n");
    for (int j = 0; j < network.neurons(); j++) {
      network.weights().get(j).forEach(weight -> text.append(weight).append(' '));
      text.append(network.biases().get(j)).append('\n');
    }
    Path file = Files.writeString(FOLDER.resolve("network.txt"), text);
    List<Measured> all = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      all.add(succeeded(Measured.of("sh", "-c", "exec " + PEER + " " + mode + " < " + file)));
    }
    all.sort(Comparator.comparingDouble(Measured::seconds));
    return all.get(runs / 2);
  }

  private static Measured succeeded(Measured run) {
    if (run.exit() != 0) {
      throw new IllegalStateException("the peer failed with exit code " + run.exit());
    }
    return run;
  }
}
