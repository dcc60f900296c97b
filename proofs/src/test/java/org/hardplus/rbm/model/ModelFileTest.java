package org.hardplus.rbm.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jhdf.object.datatype.FloatingPoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The binary files come from fixtures.py, which stands beside them. */
class ModelFileTest {
  private static final Path FIXTURES = Path.of("src/test/resources/org/hardplus/rbm/model");
  private static final Rbm EXPECTED =
      new Rbm(
          List.of(numbers("1 2 -0.25"), numbers("-3 0.5 4")),
          numbers("0.5 -1 2"),
          numbers("0.25 1"),
          Rational.ZERO);

  @TempDir Path folder;

  private static List<Rational> numbers(String text) {
    return Stream.of(text.split(" ")).map(Rational::parse).toList();
  }

  private Path json(String text) throws IOException {
    return Files.writeString(folder.resolve("model.json"), text.replace('\'', '"'));
  }

  private static void assertRefused(Path file, Choices choices, String message) {
    assertThatThrownBy(() -> ModelFile.read(file, choices))
        .isInstanceOf(InputError.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"fortran.npz", "compressed.npz", "struct.mat", "v73.mat", "checkpoints.h5"})
  void everyFormatHoldsTheSameModel(String name) {
    assertThat(ModelFile.read(FIXTURES.resolve(name), Choices.NONE).rbm()).isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @CsvSource({
    "i1, -128 127",
    "u1, 0 255",
    "i2, -32768 32767",
    "u2, 0 65535",
    "i4, -2147483648 2147483647",
    "u4, 0 4294967295",
    "i8, -9223372036854775808 9223372036854775807",
    "u8, 0 18446744073709551615",
    "f2, -65504 1/16777216"
  })
  void theExtremesOfATypeAreReadExactly(String type, String extremes) {
    assertHolds(type, numbers(extremes + " 2"));
  }

  @Test
  void theExtremesOfFloatsAreReadExactly() {
    Rational single = Rational.of(1 - (1 << 24)).shiftLeft(104);
    Rational twice = Rational.of(1 - (1L << 53)).shiftLeft(971);
    assertHolds("f4", List.of(single, Rational.ONE.shiftLeft(-149), Rational.TWO));
    assertHolds("f8", List.of(twice, Rational.ONE.shiftLeft(-1074), Rational.TWO));
  }

  private static void assertHolds(String type, List<Rational> row) {
    for (String place : List.of("npz le", "npz be", "h5 le", "h5 be", "mat le")) {
      String[] parts = place.split(" ");
      if (!(type.equals("f2") && parts[0].equals("mat"))) {
        Choices choices =
            new Choices(type + parts[1], "none", "none", null, Layout.HIDDEN_BY_VISIBLE, false);
        Model model = ModelFile.read(FIXTURES.resolve("types." + parts[0]), choices);
        assertThat(model.rbm().weights()).as(place).containsExactly(row);
      }
    }
  }

  @Test
  void bothDecodersOfHalfFloatsAgreeEverywhere() {
    for (int bits = 0; bits < 1 << 16; bits++) {
      assertThat(Double.valueOf(Floats.ofHalf((short) bits)))
          .isEqualTo(Double.valueOf(FloatingPoint.toFloat((short) bits)));
    }
  }

  @Test
  void theLastCheckpointIsTakenUnlessAnotherIsChosen() {
    Path file = FIXTURES.resolve("checkpoints.h5");
    assertThat(ModelFile.read(file, Choices.NONE).notes().toString())
        .contains("update_10, the last of 3");
    for (String group : List.of("9", "update_9", "/update_9/params")) {
      Rbm earlier = ModelFile.read(file, new Choices(null, null, null, group, null, false)).rbm();
      assertThat(earlier.weights().get(0)).isEqualTo(numbers("2 4 -0.5"));
    }
    assertRefused(file, new Choices(null, null, null, "1", null, false), "no weights are in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "nan.npz | 'components_' holds NaN at [1, 2]",
        "infinite.npz | 'intercept_hidden_' holds -Infinity at [1]",
        "objects.npz | An array of objects is a pickle",
        "complex.npz | 'components_' is not of floats or integers",
        "types.h5 | no array of weights",
        "absent.npz | no such file",
        "model.pt | numpy.savez",
        "fixtures.py | a model is a file ending in"
      })
  void anUnusableFileIsExplained(String name, String message) {
    assertRefused(FIXTURES.resolve(name), Choices.NONE, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'W': [[1, 2], [3, 4]], 'vbias': [0, 0], 'hbias': [0, 0]} | give --layout",
        "{'W': [[1, 2], [3, 4]], 'v_bias': [0, 0], 'h_bias': [0, 0]} | give --layout",
        "{'weight_matrix': [[1, 2], [3, 4]], 'vbias': [0, 0], 'hbias': [0, 0]} | give --layout",
        "{'model_type': 'PBRBM', 'weight_matrix': [[[1]]]} | 'PBRBM' has Potts units",
        "{'model_type': 'BGRBM', 'weight_matrix': [[1]]} | 'BGRBM' has Gaussian units",
        "{'model_type': 'XYRBM', 'weight_matrix': [[1]]} | 'XYRBM' is not known",
        "{'update_1': {'W': [[1]]}, 'update_2': {'time': 3}} | update_2, has no weights",
        "{'components_': [[1], [2]], 'vbias': [0, 0], 'hbias': [0]} | these names mean",
        "{'W': [[1, 2]], 'v_bias': [0, 0, 0], 'h_bias': [0]} | 3 visible biases in 'v_bias'",
        "{'W': [[1, 2]], 'v_bias': [0, 0]} | no array of hidden biases",
        "{'W': [[1, NaN]]} | in the array 'W'",
        "{'W': [[1, 'inf']], 'v_bias': [0, 0], 'h_bias': 0} | 'W' has a bad entry",
        "{'W': [[1, 2], [3]], 'v_bias': [0, 0], 'h_bias': [0, 0]} | 'W' has rows of lengths 2 and 1",
        "{'W': [[1], 2], 'v_bias': [0], 'h_bias': [0, 0]} | 'W' mixes numbers and lists",
        "{'W': [1, 2], 'v_bias': [0, 0], 'h_bias': [0]} | weights are a matrix",
        "{'W': [[1]], 'v_bias': [[0, 0], [0, 0]], 'h_bias': [0]} | 'v_bias' is 2 x 2",
        "{'a': {'W': [[1]]}, 'b.W': [[1]]} | any of 'a/W', 'b.W'",
        "{'activation': 'hardplus', 'weights': [[1]], 'biases': [0]} | hardplus network is no RBM",
        "{'activation': 'softplus', 'weights': [[1]], 'biases': [0], 'outputWeights': [2]} | no RBM"
      })
  void aFaultyModelIsExplained(String text, String message) throws IOException {
    assertRefused(json(text), Choices.NONE, message);
  }

  @Test
  void theModelTypeOfRbmsSettlesUnitsAndLayout() {
    Model model = ModelFile.read(FIXTURES.resolve("rbms_ising.npz"), Choices.NONE);
    assertThat(model.units()).isEqualTo(Units.SPINS);
    assertThat(model.rbm().weights()).containsExactly(numbers("4 12"), numbers("8 16"));
  }

  @Test
  void anArrayThatIsLeftOutIsNamed() throws IOException {
    Path file = json("{'W': [[1, 2]], 'v_bias': [0, 0], 'h_bias': [0], 'sigma': [1, 1]}");
    assertThat(ModelFile.read(file, Choices.NONE).notes())
        .contains("Beside the weights, but no part of this model: 'sigma'.");
  }

  @Test
  void shapesSettleTheLayoutOfOtherNames() throws IOException {
    Path file =
        json(
            "{'note': 'an RBM', 'J': [[1, -3], [2, 0.5], ['-1/4', 4]],"
                + " 'a': [[0.5, -1, 2]], 'b': [[0.25], [1]]}");
    assertThat(ModelFile.read(file, new Choices("J", "a", "b", null, null, false)).rbm())
        .isEqualTo(EXPECTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fortran.npz", "struct.mat", "v73.mat", "checkpoints.h5"})
  void aTruncatedFileIsAnInputError(String name) throws IOException {
    byte[] bytes = Files.readAllBytes(FIXTURES.resolve(name));
    for (int length : new int[] {0, 20, bytes.length / 2}) {
      Path file = Files.write(folder.resolve(name), Arrays.copyOf(bytes, length));
      assertRefused(file, Choices.NONE, name);
    }
  }

  @Test
  void aRenamedPickleIsNotLoaded() throws IOException {
    Path file = folder.resolve("torch.npz");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("archive/data.pkl"));
    }
    assertRefused(file, Choices.NONE, "it is a pickle");
    assertRefused(Files.write(file, new byte[] {(byte) 0x80, 4}), Choices.NONE, "it is a pickle");
  }

  @Test
  void aWrittenFileHoldsTheRoundedModel() throws IOException {
    Rbm rbm =
        new Rbm(
            List.of(numbers("1/3 1e-320 -1e300")), numbers("0.1 0 7"), numbers("2"), Rational.ONE);
    Path file = Files.write(folder.resolve("model.npz"), NpzWriter.bytes(rbm));
    Rbm read = ModelFile.read(file, Choices.NONE).rbm();
    List<Rational> row = DoubleStream.of(1.0 / 3, 1e-320, -1e300).mapToObj(Floats::exact).toList();
    List<Rational> visible = DoubleStream.of(0.1, 0, 7).mapToObj(Floats::exact).toList();
    assertThat(read).isEqualTo(new Rbm(List.of(row), visible, numbers("2"), Rational.ZERO));
  }
}
