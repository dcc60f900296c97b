package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.cli.Builds.assertWithin;
import static org.hardplus.cli.Builds.numbers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class BuildCommandTest {
  private static final String UNITS =
      """
      {"activation": "%s", "weights": [[1, -2, 0], [2, 1, 1], [0, 0, 0]], "biases": ["1/2", -2, 0],
       "outputWeights": [3, "-1/3", 1], "outputBias": "-1/7"}""";
  private static final String NEURONS =
      """
      {"activation": "%s", "weights": [[1, -2, 0.3], [2, 1, 1]], "biases": ["1/2", -2],
       "outputBias": "-1/3"}""";

  private Workspace files = new Workspace(Path.of(""));
  private Builds builds = new Builds(files);

  /** Builds that succeed share a folder, in which each finds the lemmas of the one before. */
  @TempDir private static Path shared = Path.of("");

  private Builds sharing = builds;

  @BeforeEach
  void enter(@TempDir Path folder) {
    files = new Workspace(folder);
    builds = new Builds(files);
    sharing = new Builds(new Workspace(shared));
  }

  private static String accuracy(String eps) {
    return eps.equals("0") ? "" : " --softplus " + eps;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "compact 0,1,0,1,0,1 0 7",
        "compact 0,0 0 1",
        "compact -1/3,0.1,7,-2 1e-20 4",
        "compact 5,5,5 100 3",
        "gu -1/3,2 0 3",
        "gu 0,1,-1/2,1 0.01 7",
        "martens 0,0 0 2",
        "martens -1/3,0.1,7,-2 0.001 10"
      })
  void aSymmetricNetworkMeetsItsTargets(String construction, String list, String eps, int neurons)
      throws IOException {
    Network network =
        sharing.network(
            "symmetric --construction " + construction + " --targets " + list + accuracy(eps));
    assertThat(network.neurons()).isEqualTo(neurons);
    assertWithin(network, eps, x -> Interval.point(numbers(list).get(x.replace("0", "").length())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {"1,-1/2,1,0 0 7", "0,0 0 3", "1000,-1/3 0.01 4"})
  void aProjectionNeedsANeuronForEveryTwoValues(String list, String eps, int neurons)
      throws IOException {
    Network network =
        sharing.network("projection --function y-abs(y)^3 --weights " + list + accuracy(eps));
    assertThat(network.neurons()).isEqualTo(neurons);
    Network sum =
        Network.of(
            Activation.HARDPLUS,
            network.inputs(),
            List.of(numbers(list)),
            List.of(Rational.ZERO),
            Rational.ZERO);
    assertWithin(
        network,
        eps,
        x -> {
          Rational y = sum.preactivation(0, x);
          return Interval.point(y.subtract(y.abs().pow(3)));
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {"3,-1,1/3,0.5,2,7,0,1 0", "2,-5 0.001"})
  void aTableIsReadWithItsFirstInputHighest(String list, String eps) throws IOException {
    String file = files.write("table.csv", list.replace(',', '\n'));
    Network network = sharing.network("table" + accuracy(eps), file);
    assertWithin(network, eps, x -> Interval.point(numbers(list).get(Integer.parseInt(x, 2))));
  }

  @Test
  void theZerosOfADistributionShareAMassOfEps() throws IOException {
    String file = files.write("counts.csv", "x,count\n001,3\n110,1\n111,4\n");
    Network network = sharing.network("table --distribution --softplus 0.01 --npz", file);
    Map<String, String> masses = Map.of("001", "3/8", "110", "1/8", "111", "1/2");
    assertWithin(
        network,
        "0.01",
        x -> Enclosures.log(Interval.point(Rational.parse(masses.getOrDefault(x, "1/500"))), 64));
    assertThat(sharing.files().read("out/certificates/network.json")).contains("3, p, 0.03)");
  }

  @ParameterizedTest
  @CsvSource({
    "from-network, relu, 0",
    "from-network --softplus 0.01, threshold, 0.01",
    "to-hardplus --eps 0.2, softplus, 0.2",
    "to-threshold, hardplus, 0"
  })
  void aConversionFollowsItsSource(String call, String activation, String eps) throws IOException {
    String text = (call.startsWith("from") ? UNITS : NEURONS).replace("%s", activation);
    String file = files.write("source.json", text);
    Network source = NetworkFile.read(Path.of(file));
    assertWithin(sharing.network(call, file), eps, x -> source.enclosure(x, 128));
    assertThat(sharing.verify(file).exit()).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "symmetric --parity 500 | --max-weights 375750 lifts it",
        "symmetric --parity 100000 --construction martens | the most that the kernel evaluates",
        "symmetric --parity 3 --max-weights 15 | 16 weights and biases",
        "symmetric --parity 3 --construction small | not martens, gu or compact",
        "symmetric --parity 3 --softplus 0 | must be above 0",
        "symmetric --parity 3 --npz | needs --softplus",
        "symmetric --targets 0,1/3,0 --softplus 1e-20 --npz | doubles cannot reach this EPS",
        "projection --weights 1,2 | exactly one of",
        "projection --weights 1,2 --targets 0,1 | there are 4: 0, 1, 2, 3",
        "projection --weights 1,-1 --function 1/y | undefined at y = 0",
        "projection --weights 1 --function exp(y) | no exact rational value at y = 1",
        "projection --weights 1,,2 --function y | --weights, number 2"
      })
  void aRefusalNamesItsCauseAndWritesNothing(String call, String cause) {
    Workspace.Finished refused = builds.build(call);
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains(cause);
    assertThat(Path.of(files.path("out"))).doesNotExist();
  }

  @Test
  void aSourceThatTheTheoremDoesNotCoverIsRefused() throws IOException {
    String fractional = files.write("a.json", NEURONS.replace("%s", "relu"));
    String weighted = files.write("b.json", UNITS.replace("%s", "relu"));
    String inTheWay = files.write("out/network.json", NEURONS.replace("%s", "relu"));
    assertThat(builds.build("from-network", fractional).err()).contains("weight 3 of neuron 1");
    assertThat(builds.build("to-hardplus", fractional).err()).contains("this is a hardplus one");
    assertThat(builds.build("to-threshold", weighted).err()).contains("that of neuron 1 is 3");
    assertThat(builds.build("to-threshold", inTheWay).err()).contains("would replace it");
  }

  @Test
  void nothingIsWrittenWithoutAProof() {
    Workspace.Finished unproved =
        files.run("build", "symmetric", "--parity", "3", "--out", files.path("out"));
    assertThat(unproved.exit()).isNotZero();
    assertThat(unproved.err()).contains("not certified");
    assertThat(Path.of(files.path("out"))).doesNotExist();
  }

  @Test
  void parityOn200InputsIsCertified() throws IOException {
    Workspace.Finished built = sharing.build("symmetric --parity 200 --json");
    assertThat(built.verdicts()).containsExactly("proved");
    Network network = NetworkFile.read(Path.of(built.json().get("network").asText()));
    assertThat(network.neurons()).isEqualTo(300);
    for (int ones : new int[] {0, 1, 100, 137, 200}) {
      assertThat(network.output("0".repeat(200 - ones) + "1".repeat(ones)))
          .isEqualTo(Rational.of(ones % 2));
    }
  }

  @Test
  void jsonGivesTheSizeTheErrorAndTheFiles() throws IOException {
    Workspace.Finished built = sharing.build("symmetric --majority 4 --softplus 1e-9 --json");
    assertThat(built.verdicts()).containsExactly("proved");
    assertThat(built.json().get("neurons").asInt()).isEqualTo(6);
    assertThat(built.json().get("maxError").asText()).isEqualTo("1/1000000000");
    assertThat(Path.of(built.json().get("certificate").asText())).exists();
  }
}
