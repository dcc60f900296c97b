package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.Table;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;

/** Runs {@code build} with the real prover, and evaluates what it wrote on every input. */
record Builds(Workspace files) {
  /** The words of the call are separated by spaces; those after it may be paths. */
  Workspace.Finished build(String call, String... more) {
    List<String> arguments = new ArrayList<>(List.of(("build " + call).split(" ", -1)));
    arguments.addAll(List.of(more));
    arguments.addAll(List.of("--out", files.path("out")));
    return run(arguments);
  }

  Workspace.Finished verify(String network, String... more) {
    List<String> arguments =
        new ArrayList<>(List.of("verify", files.path("out/certificates"), "--network", network));
    arguments.addAll(List.of(more));
    return run(arguments);
  }

  Workspace.Finished run(List<String> arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit = Main.run(arguments, new PrintWriter(out), new PrintWriter(err));
    return new Workspace.Finished(exit, out.toString(), err.toString());
  }

  /** The network of a call that must succeed, and whose one certificate fits it alone. */
  Network network(String call, String... more) throws IOException {
    Workspace.Finished built = build(call, more);
    assertThat(built.exit()).as(built.err()).isZero();
    assertThat(files.filesIn("out/certificates")).containsExactly("network.json");
    Workspace.Finished verified = verify(files.path("out/network.json"));
    assertThat(verified.exit()).as(verified.out()).isZero();
    Network network = NetworkFile.read(Path.of(files.path("out/network.json")));
    assertAChangedWeightIsNoticed(network);
    return network;
  }

  private void assertAChangedWeightIsNoticed(Network network) throws IOException {
    List<List<Rational>> weights = new ArrayList<>(network.weights());
    List<Rational> row = new ArrayList<>(weights.get(network.neurons() - 1));
    row.set(0, row.get(0).add(Rational.parse("1e-40")));
    weights.set(network.neurons() - 1, row);
    Network changed =
        new Network(
            network.activation(),
            network.inputs(),
            weights,
            network.biases(),
            network.outputWeights(),
            network.outputBias());
    Workspace.Finished verified = verify(files.write("changed.json", NetworkFile.text(changed)));
    assertThat(verified.exit()).isOne();
    assertThat(verified.out()).contains("weight 1 of neuron " + network.neurons());
  }

  static List<String> inputs(int n) {
    return IntStream.range(0, 1 << n).mapToObj(index -> Table.bits(index, n)).toList();
  }

  static List<Rational> numbers(String list) {
    return Arrays.stream(list.split(",")).map(Rational::parse).toList();
  }

  static void assertWithin(Network network, String eps, Function<String, Interval> target) {
    for (String x : inputs(network.inputs())) {
      Interval error = network.enclosure(x, 128).subtract(target.apply(x)).abs();
      assertThat(error.upper()).as("the error at " + x).isLessThanOrEqualTo(Rational.parse(eps));
    }
  }
}
