package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.Commands.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** logz and distance. The long reference values are from Arb. */
class ModelCommandsTest {
  private static final Path MODELS = Commands.ROOT.resolve("examples/models");
  private static final Path SMALL = MODELS.resolve("small.json");
  private static final Path DIGITS = MODELS.resolve("digits_64x12.npz");

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"').replace(';', '\n'));
  }

  private static Result run(String command, Path model, String options, Object... more) {
    Stream<String> words = Stream.of(options.split(" ")).filter(word -> !word.isEmpty());
    return Commands.run(
        Stream.of(Stream.of(command, model), Stream.of(more), words)
            .flatMap(part -> part)
            .toArray());
  }

  /** The reference is rounded, so the bounds are rounded likewise. */
  private static void assertEncloses(JsonNode value, String reference) {
    BigDecimal expected = new BigDecimal(reference);
    MathContext digits = new MathContext(expected.precision());
    assertThat(expected)
        .isBetween(
            new BigDecimal(value.get("lower").asText()).round(digits),
            new BigDecimal(value.get("upper").asText()).round(digits));
  }

  @ParameterizedTest
  @CsvSource({
    "digits_64x12.npz, 50, 62.298526858958221847595694659072525442251490638881",
    "digits_64x12.npz, 30, 62.298526858958221847595694659072525442251490638881",
    "digits_64x20.npz, 11, 70.475563020390961179775594962211",
    "small.json, 17, 4.0591028272234381"
  })
  void logZHasTheDigitsAskedFor(String name, int digits, String reference) {
    JsonNode logZ = run("logz", MODELS.resolve(name), "--json --digits " + digits).json();
    assertEncloses(logZ, reference);
    assertThat(new BigDecimal(logZ.get("value").asText()))
        .isEqualTo(new BigDecimal(reference).round(new MathContext(digits)));
  }

  @Test
  void largeInputsKeepTheirDigits() throws IOException {
    Path large = file("large.json", "{'W': [[0]], 'vbias': [1000], 'hbias': [0]}");
    assertThat(run("logz", large, "--digits 17").out()).startsWith("log Z = 1000.6931471805599\n");
    Path soft =
        file(
            "soft.json",
            "{'activation': 'softplus', 'weights': [[]], 'biases': [21], 'outputBias': 100}");
    assertThat(run("logz", soft, "--digits 18").out()).startsWith("log Z = 121.000000000758256\n");
  }

  @Test
  void theLayoutOptionTransposes() {
    assertThat(run("logz", SMALL, "--digits 6 --layout visible-by-hidden").out())
        .startsWith("log Z = 5.25243\n");
  }

  @Test
  void spinsAreMinusOneAndOne() {
    double z = 0;
    for (int state = 0; state < 16; state++) {
      int[] s = new int[4];
      for (int i = 0; i < 4; i++) {
        s[i] = 2 * (state >> i & 1) - 1;
      }
      z +=
          Math.exp(
              0.5 * s[0]
                  - s[1]
                  + s[2] * (0.25 + s[0] + 2 * s[1])
                  + s[3] * (1 - 3 * s[0] + 0.5 * s[1]));
    }
    assertThat(run("logz", SMALL, "--spins --json").json().get("lower").asDouble())
        .isCloseTo(Math.log(z), within(1e-13));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "dense.csv | 0.5;0;0;0.5 | ``",
        "sparse.csv | x,p;00,1/2;11,1/2 | ``",
        "sparse.json | {'00': 0.5, '11': 0.5} | --as table",
        "counts.csv | 00,7;11,7 | --normalize",
        "samples.txt | 00;11;11;00 | ``",
        "samples.csv | a,b;0,0;1,1 | ``",
        "symmetric.csv | 1,0,1 | ``",
        "logs.csv | 5;-1e9;-1e9;5 | --log-masses",
        "symmetric.json | [5, -1e9, 5] | --log-masses"
      })
  void everyKindOfTargetGivesTheSameDistance(String name, String text, String options)
      throws IOException {
    JsonNode result =
        run("distance", SMALL, "--json --digits 17 " + options, file(name, text)).json();
    assertThat(result.get("kl").get("value").asText()).isEqualTo("0.80162776812969178");
    assertThat(result.get("totalVariation").get("lower").asDouble())
        .isCloseTo(1 - (mass(0, 0) + mass(1, 1)) / Math.exp(4.0591028272234381), within(1e-14));
  }

  private static double mass(int x1, int x2) {
    return Math.exp(0.5 * x1 - x2)
        * (1 + Math.exp(0.25 + x1 + 2 * x2))
        * (1 + Math.exp(1 - 3 * x1 + 0.5 * x2));
  }

  @Test
  void massesPerCountAreSharedAmongTheInputs() {
    assertThat(run("distance", SMALL, "--json --targets 1,2,1 --per-count").json().get("kl"))
        .isEqualTo(run("distance", SMALL, "--json --targets 1,1,1").json().get("kl"));
    assertThat(run("distance", SMALL, "--parity").out()).contains("are masses, not --log-masses");
  }

  @Test
  void samplesOfManyBitsNeedOnlyLogZ() throws IOException {
    Path samples = file("samples.txt", "0".repeat(64) + ";" + "01".repeat(32));
    Result result = run("distance", DIGITS, "", samples);
    assertThat(result.out()).contains("KL(target || model) = ", "2 samples");
  }

  @Test
  void aDistanceOfZeroIsNotGivenDigits() throws IOException {
    Path flat = file("flat.json", "{'W': [[0, 0]], 'v_bias': [0, 0], 'h_bias': [3]}");
    assertThat(run("distance", flat, "--targets 1,1,1").out())
        .startsWith("total variation is between 0 and ")
        .contains("cannot be told from zero");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "logz | digits_64x20.npz | --digits 1000 --max-seconds 60 | 2^20 states of the hidden layer",
        "logz | digits_64x20.npz | --digits 30 --max-seconds 0.1 | --max-seconds 3 lifts it",
        "logz | small.json | --digits 0 | --digits is 0",
        "distance | digits_64x12.npz | --parity | all 2^64 visible states",
        "distance | small.json | `` | give one target",
        "distance | small.json | --targets 1,0 | needs 3",
        "distance | small.json | --targets 1,-1,0 | --log-masses"
      })
  void anUnusableCallIsRefused(String command, String model, String options, String message) {
    Result result = run(command, MODELS.resolve(model), options);
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"00,1;11,2 | add up to 3, not 1; --normalize", "000;111;101 | inputs have 3 bits"})
  void aTargetThatDoesNotFitIsExplained(String text, String message) throws IOException {
    Result result = run("distance", SMALL, "", file("target.csv", text));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
