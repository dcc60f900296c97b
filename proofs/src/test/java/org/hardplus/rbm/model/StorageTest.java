package org.hardplus.rbm.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which HDF5 and MATLAB store a matrix. The files come from storage.py. */
class StorageTest {
  private static final Path FIXTURES = Path.of("src/test/resources/org/hardplus/rbm/model");
  private static final Path LATEST = FIXTURES.resolve("storage_latest.h5");
  private static final List<Path> VERSIONS =
      List.of(FIXTURES.resolve("storage_earliest.h5"), LATEST);
  private static final List<List<Rational>> COUNTING =
      IntStream.range(0, 5)
          .mapToObj(row -> IntStream.range(0, 7).mapToObj(i -> Rational.of(7L * row + i)).toList())
          .toList();

  @TempDir Path folder;

  private static Model read(Path file, String name) {
    return ModelFile.read(
        file, new Choices(name, "none", "none", null, Layout.HIDDEN_BY_VISIBLE, false));
  }

  private static List<Rational> numbers(String text) {
    return Stream.of(text.split(" ")).map(Rational::parse).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "compact", "single", "implicit", "room", "rows_grow", "columns_grow", "both_grow",
        "filters", "lzf", "lzf_skipped", "long_double", "bfloat16", "shifted", "named_type",
        "soft_link"
      })
  void everyStorageHoldsTheSameMatrix(String name) {
    for (Path file : VERSIONS) {
      assertThat(read(file, "whole/" + name).rbm().weights()).as("%s", file).isEqualTo(COUNTING);
    }
  }

  @Test
  void chunksAtTheEdgeMaySkipTheFilters() {
    assertThat(read(LATEST, "plain_edges").rbm().weights()).isEqualTo(COUNTING);
  }

  @ParameterizedTest
  @CsvSource({"paged, 50", "extensible, 370"})
  void unwrittenChunksHoldTheFillValue(String name, int side) {
    for (Path file : VERSIONS) {
      Model model = read(file, name);
      List<List<Rational>> rows = model.rbm().weights();
      assertThat(List.of(rows.get(0).get(1), rows.get(2).get(0), rows.get(side - 1).get(side - 1)))
          .isEqualTo(numbers("1 2 3"));
      int unwritten = side * side - 3;
      assertThat(rows.stream().flatMap(List::stream).filter(Rational.of(7)::equals).count())
          .isEqualTo(unwritten);
      assertThat(model.notes().toString()).contains(unwritten + " were never written");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "scaleoffset, 'the filter scaleoffset, which Hardplus does not read. Load it with h5py'",
    "external, keeps its entries in another file",
    "link, is a link to another file",
    "virtual, is a virtual dataset",
    "no_fill, 'never written, and no fill value'",
    "text, is not of floats or integers"
  })
  void whatIsNotReadIsNamed(String name, String message) {
    for (Path file : VERSIONS) {
      assertThatThrownBy(() -> read(file, name))
          .isInstanceOf(InputError.class)
          .hasMessageContaining("'refused/" + name + "'")
          .hasMessageContaining(message);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sparse_v5.mat", "sparse_v73.mat"})
  void aSparseMatrixIsFilledWithZeros(String name) {
    assertThat(read(FIXTURES.resolve(name), "W").rbm().weights())
        .containsExactly(numbers("0 2 0"), numbers("-3 0 0.5"));
  }

  @Test
  void matlabsAxesAreExchangedWhateverTheFileIsCalled() throws IOException {
    Path renamed = Files.copy(FIXTURES.resolve("sparse_v73.mat"), folder.resolve("model.h5"));
    Choices named = new Choices("vishid", "none", "none", null, null, false);
    assertThat(ModelFile.read(renamed, named).rbm().weights())
        .containsExactly(numbers("1 3"), numbers("2 4"));
    assertThatThrownBy(() -> ModelFile.read(FIXTURES.resolve("links.h5"), named))
        .hasMessageContaining("give --layout");
  }

  @Test
  void theHandleOfAMatlabObjectIsNoMatrix() {
    assertThatThrownBy(() -> read(FIXTURES.resolve("sparse_v73.mat"), "on_gpu"))
        .hasMessageContaining("is a MATLAB gpuArray");
  }

  @Test
  void aCompressedMatlabVariableHasItsChecksumVerified() throws IOException {
    byte[] bytes = Files.readAllBytes(FIXTURES.resolve("sparse_v5.mat"));
    bytes[bytes.length - 1] ^= 1;
    Path file = Files.write(folder.resolve("damaged.mat"), bytes);
    assertThatThrownBy(() -> read(file, "W")).hasMessageContaining("incorrect data check");
  }

  @Test
  void sharedWeightsWithOtherBiasesAreAnotherModel() {
    Path file = FIXTURES.resolve("links.h5");
    assertThatThrownBy(() -> ModelFile.read(file, new Choices("W", null, null, null, null, false)))
        .hasMessageContaining("any of 'first/W', 'second/W'");
    assertThat(
            ModelFile.read(file, new Choices(null, null, null, "first", null, false))
                .rbm()
                .hiddenBias())
        .containsExactly(Rational.ONE);
  }
}
