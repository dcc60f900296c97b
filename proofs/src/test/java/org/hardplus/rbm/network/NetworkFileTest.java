package org.hardplus.rbm.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkFileTest {
  @TempDir private Path folder = Path.of("");

  private Network read(String json) throws IOException {
    return NetworkFile.read(Files.writeString(folder.resolve("net.json"), json.replace('\'', '"')));
  }

  @Test
  void numbersAreTheDecimalsThatTheySpell() throws IOException {
    Network network =
        read(
            "\uFEFF{'biases': [1e400], 'weights': [[0.1, '-1/3']],\r\n'activation': 'ReLU',"
                + " 'outputWeights': [-2], 'outputBias': '2e400'}");
    assertThat(network.output("10")).isEqualTo(Rational.of(-1, 5));
    assertThat(network.output("01")).isEqualTo(Rational.of(2, 3));
    assertThat(read(NetworkFile.text(network))).isEqualTo(network);
  }

  @Test
  void eachNeuronIsWrittenOnALineOfItsOwn() throws IOException {
    Network network =
        read("{'activation': 'thresh', 'weights': [[1, 2], [3, 4]], 'biases': [0, -4]}");
    assertThat(NetworkFile.text(network).lines().map(line -> line.replaceAll("[ \"]", "")))
        .contains("[1,2],", "[3,4]");
    assertThat(network.output("01")).isEqualTo(Rational.TWO);
  }

  @Test
  void aNetworkWithoutNeuronsKeepsItsInputs() throws IOException {
    Network constant = Network.of(Activation.SOFTPLUS, 3, List.of(), List.of(), Rational.TWO);
    assertThat(read(NetworkFile.text(constant))).isEqualTo(constant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'weights': [[1, 2], [3]], 'biases': [0, 0] | :1:44: row 2 of "weights" has length 1, but row 1 has 2
          'weights': [[1]], 'biases': [0, 0] | "biases" has length 2
          'weights': [[1]], 'biases': [0], 'outputWeights': [] | "outputWeights" has length 0
          'weights': [[1]], 'biases': [0], 'inputs': 2 | but "inputs" is 2
          'weights': [[1]], 'bias': [0] | unknown key 'bias'
          'weights': [[1]], 'weights': [[1]] | Duplicate
          'weights': [[1]] | has no "biases"
          'weights': [1], 'biases': [0] | expected a neuron's row of weights
          'weights': [[[1]]], 'biases': [0] | expected a number
          'weights': [[null]], 'biases': [0] | 'null' is not a number
          'weights': [['1/0']], 'biases': [0] | '1/0'
          'weights': [[NaN]], 'biases': [0] | NaN
          'weights': [[1e999999999]], 'biases': [0] | 1e999999999
          """)
  void mistakesAreNamed(String fields, String message) {
    assertThatThrownBy(() -> read("{'activation': 'hard', " + fields + "}"))
        .isInstanceOf(InputError.class)
        .hasMessageContaining("net.json:1:")
        .hasMessageContaining(message);
  }
}
