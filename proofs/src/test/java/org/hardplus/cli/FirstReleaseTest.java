package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.hardplus.checker.LargeStack;
import org.hardplus.run.Selection;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The files in first-release.zip are those of 97ceef6, and every release must open them. Never
 * change one. The folder audit is from {@code audit martens2013.theorem7_i}, rbm from {@code build
 * symmetric --targets 0,2,0,2,0 --softplus 1e-6 --npz}, and examples holds that release's files of
 * claims. The statements in theorem7_i.claims and network.claims are as its verify printed them.
 */
class FirstReleaseTest {
  private Workspace files = new Workspace(Path.of(""));

  @BeforeEach
  void unpack(@TempDir Path folder) throws IOException {
    files = new Workspace(folder);
    try (ZipInputStream zip =
        new ZipInputStream(
            Objects.requireNonNull(
                FirstReleaseTest.class.getResourceAsStream("first-release.zip")))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(zip, file);
      }
    }
  }

  private JsonNode verify(String folder, String claims, String... more) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of("verify", files.path(folder), "--json", "--against", files.path(claims)));
    arguments.addAll(List.of(more));
    Workspace.Finished run = files.run(arguments.toArray(String[]::new));
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
    return run.json();
  }

  @Test
  void theorem7IsAcceptedWithAllItsLemmas() throws IOException {
    JsonNode report = verify("audit/certificates", "audit/theorem7_i.claims");

    assertThat(report.at("/against/0/certificate").asText()).isEqualTo("martens2013.theorem7_i");
    assertThat(report.at("/claims/0/verdict").asText()).isEqualTo("proved");
    assertThat(report.at("/claims/0/applies").asBoolean()).isTrue();
    assertThat(report.get("skipped")).isEmpty();
  }

  @Test
  void aBuiltNetworkMeetsItsClaimInBothItsFiles() throws IOException {
    for (String network : List.of("rbm/network.json", "rbm/network.npz")) {
      JsonNode report =
          verify("rbm/certificates", "rbm/network.claims", "--network", files.path(network));

      assertThat(report.at("/network/certificateFile").asText())
          .isEqualTo(files.path("rbm/certificates/network.json"));
    }
  }

  @Test
  void filesOfClaimsOpen() {
    Selection selection =
        LargeStack.call(() -> Selection.ofFiles(List.of(Path.of(files.path("examples")))));

    assertThat(selection.claims()).hasSize(225);
  }
}
