package org.hardplus.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.network.Activation;
import org.hardplus.network.Network;
import org.hardplus.network.NetworkFile;
import org.hardplus.rbm.Targets;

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

  private record Run(double seconds, long peakKilobytes, String output) {}

  private SweepBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length != 1) {
      throw new IllegalArgumentException("usage: bin/benchmark sweep PEER.c");
    }
    Files.createDirectories(FOLDER);
    run(new ProcessBuilder("gcc", "-O3", "-march=native", arguments[0], "-lgmp", "-o", "" + PEER));
    // The first run may build the jar.
    run(new ProcessBuilder("bin/hardplus", "--version"));
    System.out.println("| Network | n | Seconds | Peak MB | Peer | Peer, seconds | Ratio |");
    System.out.println("|---|--:|--:|--:|---|--:|--:|");
    for (int n : new int[] {24, 28, 30}) {
      Run ours = hardplus(integers(n));
      Run theirs = peer("tuned", integers(n));
      JsonNode json = new ObjectMapper().readTree(ours.output());
      String range = json.get("min").asText() + " " + json.get("max").asText();
      if (!range.equals(theirs.output().strip())) {
        throw new IllegalStateException(range + " is not the peer's range " + theirs.output());
      }
      print("Random integers", n, ours, "`tuned`", theirs.seconds());
    }
    double gmp = peer("gmp", integers(GMP_INPUTS)).seconds();
    Run theorem7 = hardplus(SampleNetworks.theorem7(Targets.parity(24)), "--parity");
    print("Theorem 7, parity", 24, theorem7, "`gmp`, scaled", Math.scalb(gmp, 24 - GMP_INPUTS));
  }

  private static Network integers(int n) {
    Random random = new Random(n);
    Supplier<Rational> weight = () -> Rational.of(random.nextInt(-100, 101));
    Network drawn =
        SampleNetworks.drawn(Activation.HARDPLUS, n, NEURONS, weight, () -> Rational.ONE);
    return Network.of(Activation.HARDPLUS, n, drawn.weights(), drawn.biases(), Rational.ZERO);
  }

  private static void print(String name, int n, Run ours, String peer, double peerSeconds) {
    System.out.printf(
        "| %s | %d | %.2f | %d | %s | %.2f | %.2f |%n",
        name,
        n,
        ours.seconds(),
        ours.peakKilobytes() / 1024,
        peer,
        peerSeconds,
        peerSeconds / ours.seconds());
  }

  private static Run hardplus(Network network, String... options)
      throws IOException, InterruptedException {
    Path file = Files.writeString(FOLDER.resolve("network.json"), NetworkFile.text(network));
    Stream<String> start = Stream.of("bin/hardplus", "sweep", file.toString(), "--json");
    return median(new ProcessBuilder(Stream.concat(start, Stream.of(options)).toList()));
  }

  private static Run peer(String mode, Network network) throws IOException, InterruptedException {
    StringBuilder text = new StringBuilder(network.inputs() + " " + network.neurons() + "\n");
    for (int j = 0; j < network.neurons(); j++) {
      network.weights().get(j).forEach(weight -> text.append(weight).append(' '));
      text.append(network.biases().get(j)).append('\n');
    }
    Path file = Files.writeString(FOLDER.resolve("network.txt"), text);
    return median(new ProcessBuilder(PEER.toString(), mode).redirectInput(file.toFile()));
  }

  private static Run median(ProcessBuilder call) throws IOException, InterruptedException {
    List<Run> runs = new ArrayList<>();
    for (int i = 0; i < RUNS; i++) {
      runs.add(run(call));
    }
    runs.sort(Comparator.comparingDouble(Run::seconds));
    return runs.get(RUNS / 2);
  }

  private static Run run(ProcessBuilder call) throws IOException, InterruptedException {
    Path output = FOLDER.resolve("output.txt");
    long start = System.nanoTime();
    Process process =
        call.redirectOutput(output.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    long peak = 0;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peakKilobytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IllegalStateException(call.command() + " ended with " + process.exitValue());
    }
    return new Run(seconds, peak, Files.readString(output));
  }

  private static long peakKilobytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException justEnded) {
      return 0;
    }
  }
}
