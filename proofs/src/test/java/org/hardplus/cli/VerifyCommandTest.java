package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.Verification;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyCommandTest {
  private static final Path SAMPLES = Path.of("../checker/src/test/resources/org/hardplus/checker");

  @TempDir Path folder;

  private JsonNode verify(String samples) throws IOException {
    return new Workspace(folder)
        .run("verify", SAMPLES.resolve(samples).toString(), "--json")
        .json();
  }

  @Test
  void jsonSaysWhetherAProofIsKnownToApply() throws IOException {
    assertThat(verify("misleading/contradictory.json").findValuesAsText("applies"))
        .containsExactly("false");
    assertThat(verify("certificate/applies.json").findValuesAsText("applies"))
        .containsExactly("true");
    assertThat(verify("certificate/square.json").findValuesAsText("applies"))
        .containsExactly("true");
  }

  @Test
  void jsonCountsUndefinedApartFromFalse() throws IOException {
    JsonNode report = verify("certificate/cancel.json");

    assertThat(report.at("/counts/refuted").asInt()).isOne();
    assertThat(report.get("failures")).hasToString("{\"false\":0,\"undefined\":1}");
  }

  @Test
  void jsonCarriesTheWarningsOfTheText() throws IOException {
    assertThat(verify("misleading/rho.json").at("/claims/0/warnings/0").asText())
        .contains("ex<U+03C1>");
  }

  @Test
  void checkAndVerifyReadTheSameFilesOfAFolder() throws IOException {
    Workspace files = new Workspace(folder);
    files.write("paper/a.claims", "claim a show 1 < 2");
    files.write("paper/b.claims.txt", "claim b show 1 > 2");
    files.write("shared/c.claims", "claim c show 1 < 3");
    Files.createSymbolicLink(folder.resolve("paper/linked"), folder.resolve("shared"));
    Files.createSymbolicLink(folder.resolve("shared/loop"), folder.resolve("paper"));

    Workspace.Finished checked =
        new Builds(files)
            .run(List.of("check", files.path("paper"), "--out", files.path("out"), "--json"));
    JsonNode verified =
        files.run("verify", files.path("out"), "--against", files.path("paper"), "--json").json();

    assertThat(checked.json().findValuesAsText("id")).containsExactly("a", "c");
    assertThat(checked.err()).contains("b.claims.txt: its name does not end in .claims");
    assertThat(verified.get("against").findValuesAsText("id")).containsExactly("a", "c");
    assertThat(verified.at("/skipped/0").asText()).contains("b.claims.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"certificate", "misleading"})
  void allCoresGiveTheReportOfOne(String samples) {
    Path path = SAMPLES.resolve(samples);
    StringWriter alone = new StringWriter();
    Verification.of(List.of(path), Optional.empty(), checks -> {}).print(new PrintWriter(alone));

    assertThat(new Workspace(folder).run("verify", path.toString()).out())
        .contains("proved")
        .isEqualTo(alone.toString());
  }
}
