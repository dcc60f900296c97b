package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.hardplus.Commands;
import org.hardplus.Commands.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** logz on files as other programs write them. The reference values are from numpy. */
class LogZFilesTest {
  private static final Path FILES = Path.of("src/test/resources/org/hardplus/rbm/model/reference");

  @ParameterizedTest
  @CsvFileSource(
      resources = "/org/hardplus/rbm/model/reference/expected.tsv",
      delimiter = '\t',
      numLinesToSkip = 1)
  void aFileGetsItsValueOrARefusal(String name, Double logZ, String accepted) {
    Result result = Commands.run("logz", FILES.resolve(name), "--json");
    if (accepted.equals("refusal")) {
      assertThat(result.exit()).isEqualTo(2);
    } else {
      assertThat(result.json().get("lower").asDouble()).isCloseTo(logZ, within(1e-10));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "bad_checksum.h5, --digits=9, the Fletcher checksum of a chunk is wrong",
    "square_generic_names.npz, --digits=9, give --layout",
    "rbms_bernoulli.h5, --spins, the units are 0 and 1; drop --spins"
  })
  void aRefusalNamesItsCause(String name, String option, String message) {
    assertThat(Commands.run("logz", FILES.resolve(name), option).err()).contains(message);
  }

  @Test
  void whatWasReadIsEchoed() {
    Path file = FILES.resolve("rbms_ising.h5");
    JsonNode read = Commands.run("logz", file, "--json", "--checkpoint", "1").json();
    assertThat(read.get("weights").asText()).isEqualTo("update_1/params/weight_matrix");
    assertThat(read.get("visibleBias").asText()).isEqualTo("update_1/params/vbias");
    assertThat(read.get("hiddenBias").asText()).isEqualTo("update_1/params/hbias");
    assertThat(read.get("layout").asText()).isEqualTo("visible-by-hidden");
    assertThat(read.get("units").asText()).isEqualTo("spins");
    assertThat(Commands.run("logz", file).out())
        .contains(
            "5 visible and 3 hidden units",
            "the units are -1 and +1, as its model_type is IIRBM",
            "The hidden biases are 'update_50/params/hbias'",
            "update_50, the last of 2 checkpoints");
  }
}
