package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.NpzWriter;
import org.hardplus.rbm.model.Rbm;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class VerifyNetworkTest {
  private static final String NETWORK =
      """
      {"activation": "hardplus", "weights": [[2]], "biases": [1], "outputBias": 5}""";
  private static final String DEFS =
      """
      import martens2013.networks
      def W = [[2]]
      def B = [1]
      def other = [[3]]
      """;
  private static final String HONEST =
      "for x: int -> bit show hard_output(W, B, 5, 1, 1, x) = 6 + 2*x(1)";

  private Workspace files = new Workspace(Path.of(""));
  private Builds builds = new Builds(files);

  @BeforeEach
  void enter(@TempDir Path folder) {
    files = new Workspace(folder);
    builds = new Builds(files);
  }

  private void certify(String text) throws IOException {
    Workspace.Finished checked =
        builds.run(List.of("check", files.write("a.claims", text), "--out", files.path("out")));
    assertThat(checked.exit()).as(checked.out() + checked.err()).isZero();
  }

  @Test
  void eachChangeToTheFileIsNamed() throws IOException {
    certify(DEFS + "claim mine " + HONEST);
    assertThat(builds.verify(files.write("same.json", NETWORK.replace("2", "\"4/2\""))).exit())
        .isZero();
    assertChange("[[2]]", "[[2.000000000000000000001]]", "weight 1 of neuron 1");
    assertChange("[1]", "[-1]", "the bias of neuron 1 is -1 in the file, but 1");
    assertChange("5}", "6}", "the output bias is 6");
    assertChange("5}", "5, \"outputWeights\": [2]}", "the output weight of neuron 1");
    assertChange("hardplus", "softplus", "the activation is softplus");
    assertChange("[[2]]", "[[2, 0]]", "the number of inputs is 2");
    assertChange("]], \"biases\": [1", "], [0]], \"biases\": [1, 0", "the number of neurons is 2");
  }

  @Test
  void oneTheoremMustMeetTheClaimsAndTheNetwork() throws IOException {
    certify(DEFS + "claim mine " + HONEST.replace("(W", "(other").replace("2*x", "3*x"));
    String decoy =
        Files.move(Path.of(files.path("out/certificates")), Path.of(files.path("decoy")))
            .toString();
    certify(DEFS + "claim mine " + HONEST);
    String claims = files.path("a.claims");
    String wrong = files.write("wrong.json", NETWORK.replace("2", "3"));
    String right = files.write("right.json", NETWORK);

    Workspace.Finished fooled = builds.verify(wrong, decoy, "--against", claims);
    assertThat(fooled.exit()).isOne();
    assertThat(fooled.out())
        .contains(
            "1 matched",
            "UNMATCHED network",
            "is 3 in the file, but 2",
            "DIFFERENT statements have the id mine");
    Workspace.Finished unsure = builds.verify(wrong, decoy);
    assertThat(unsure.exit()).isOne();
    assertThat(unsure.out()).contains("another statement has this id too");
    Workspace.Finished met = builds.verify(right, decoy, "--against", claims, "--json");
    assertThat(met.exit()).isZero();
    assertThat(met.json().at("/network/certificateFile").asText())
        .isEqualTo(files.path("out/certificates/mine.json"));
    assertThat(met.json().at("/sharedIds/mine")).hasSize(2);
  }

  @Test
  void anNpzHoldsTheCertifiedDoubles() throws IOException {
    // Three neurons on two inputs, with weights that are no doubles before rounding.
    Rbm rbm = Rbm.of(builds.network("symmetric --targets 0.1,1/3,-1 --softplus 1e-9 --npz"));
    assertThat(builds.verify(files.path("out/network.npz")).exit()).isZero();
    List<Rational> ones = Builds.numbers("1,1,1");
    assertChange(
        new Rbm(rbm.weights(), rbm.visibleBias(), ones, rbm.offset()), "the bias of neuron 1");
    assertChange(
        new Rbm(rbm.weights(), ones.subList(0, 2), rbm.hiddenBias(), rbm.offset()),
        "the visible bias of input 1");
  }

  private void assertChange(Rbm changed, String place) throws IOException {
    Path file = Files.write(Path.of(files.path("changed.npz")), NpzWriter.bytes(changed));
    Workspace.Finished verified = builds.verify(file.toString());
    assertThat(verified.exit()).isOne();
    assertThat(verified.out()).contains(place);
  }

  private void assertChange(String old, String changed, String place) throws IOException {
    Workspace.Finished verified =
        builds.verify(files.write("changed.json", NETWORK.replace(old, changed)), "--json");
    assertThat(verified.exit()).isOne();
    assertThat(verified.json().get("passed").asBoolean()).isFalse();
    assertThat(verified.json().at("/network/reason").asText()).contains(place);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "claim a show W(1, 1) + B(1) = 3",
        "claim a for x: int -> bit show hard_output(other, B, 5, 1, 1, x) = 6 + (W(1, 1) + 1)*x(1)",
        "claim a for x: int -> bit show hard_output(W, B, 5, 1, 1, x) = 0 or 1 = 1",
        "claim a for x: int -> bit assume x(1) = 0 show hard_output(W, B, 5, 1, 1, x) = 6",
        "claim a for x: int -> 0..0 show hard_output(W, B, 5, 1, 1, x) = 6",
        "claim a for x: int -> bit show hard_output(W, B, 5, 1, 1, fun(i, 0)) = 6",
        "claim a for x: int -> bit show hard_output(W, B, 5, 1, 1, x) = hard_output(W, B, 5, 1, 1, x)",
        "claim a for x: int -> bit show hard_output(W, B, 5, 1, 1, x) = hard_output(W, B, 5, 1, 1, x) + 0",
        "claim a for x: int -> bit show hard_output(W, B, 5, 1, 1, x) = 0 expect refuted",
        "def hard_output(V: (int, int) -> real, D: int -> real, c, m: int, n: int, x: int -> bit) = c"
            + " claim a for x: int -> bit show hard_output(W, B, 5, 1, 1, x) = 5"
      })
  void aCertificateOfSomethingElseDoesNotPass(String claim) throws IOException {
    certify(DEFS + claim);
    Workspace.Finished verified = builds.verify(files.write("network.json", NETWORK));
    assertThat(verified.exit()).isOne();
    assertThat(verified.out()).contains("0 rejected", "UNMATCHED network");
  }
}
