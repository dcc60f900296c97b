package org.hardplus.run.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reviews whole papers. A sample's .tsv has the model-labelled status of each of its steps. */
@Tag("heavy")
class SamplePapersTest {
  private static final Path SAMPLES =
      Commands.ROOT.resolve("proofs/src/test/resources/org/hardplus/latex");

  @TempDir Path out;

  private List<JsonNode> review(Path paper) {
    Commands.Result run = Commands.run("review", paper, "--out", out, "--json", "--timeout", 600);
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    Path claims = out.resolve(paper.getFileName().toString().replace(".tex", ".claims"));
    assertThat(Commands.run("verify", out.resolve("certificates"), "--against", claims).exit())
        .isZero();
    List<JsonNode> steps = new ArrayList<>();
    run.json().get("steps").forEach(steps::add);
    return steps;
  }

  private static String status(JsonNode step) {
    return step.get("status").asText();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ambiguous", "descent", "tails"})
  void everyStepHasItsStatusAndEverySlipARepair(String name) throws IOException {
    List<String[]> rows =
        Files.readAllLines(SAMPLES.resolve(name + ".tsv")).stream()
            .skip(1)
            .map(line -> line.split("\t"))
            .toList();

    List<JsonNode> steps = review(SAMPLES.resolve(name + ".tex"));

    assertThat(steps)
        .extracting(
            step -> Path.of(step.get("file").asText()).getFileName() + ":" + step.get("line"))
        .isEqualTo(rows.stream().map(row -> row[0] + ":" + row[1]).toList());
    for (int i = 0; i < rows.size(); i++) {
      JsonNode step = steps.get(i);
      if (rows.get(i)[2].equals("any")) {
        assertThat(status(step).equals("unread") || !step.get("reading").isEmpty())
            .as(step.toString())
            .isTrue();
      } else {
        assertThat(status(step)).as(step.toString()).isEqualTo(rows.get(i)[2]);
      }
      if (status(step).equals("fails") && !name.equals("ambiguous")) {
        assertThat(step.has("repair")).as(step.toString()).isTrue();
      }
    }
  }

  @Test
  void theExampleHasFourSlipsAndLacksOneCondition() {
    List<JsonNode> steps = review(Commands.ROOT.resolve("examples/appendix.tex"));

    assertThat(steps)
        .filteredOn(step -> step.has("repair"))
        .extracting(step -> step.get("label").asText())
        .containsExactly("eq:round", "eq:bias", "eq:moment", "eq:loss");
    assertThat(steps)
        .extracting(SamplePapersTest::status)
        .filteredOn(status -> !status.matches("holds|given"))
        .containsExactly("fails", "fails", "needs", "fails", "fails", "unread");
  }

  @Test
  void theSlipsOfAppendixA5AreFoundAndNoOtherStepIsAccused() throws IOException {
    Path paper = Commands.ROOT.resolve("examples/martens-a5.tex");
    List<String> lines = Files.readAllLines(paper);
    int misprint =
        lines.indexOf(
                "  % The misprint theorem7_ii_negative_misprint spoils the step to this line, and the step from it.")
            + 2;
    int slip = lines.indexOf("  % The slip of theorem7_ii_negative_step enters here.") + 2;

    assertThat(review(paper))
        .filteredOn(step -> !status(step).matches("holds|given"))
        .extracting(step -> step.get("line") + " " + status(step))
        .containsExactly(misprint + " fails", (misprint + 1) + " fails", slip + " fails");
  }
}
