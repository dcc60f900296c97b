package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.cli.Workspace.Finished;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The prover gives up on a claim whose title is "stuck", so only reuse can decide that one. */
class ReuseTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private List<String> verdicts(String claims, String... options) throws IOException {
    String[] all = Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new);
    Finished run = work.check(claims, all);
    assertThat(run.err()).doesNotContain("fault");
    if (!work.filesIn("out/certificates").isEmpty()) {
      assertThat(work.run("verify", work.path("out/certificates")).exit()).isZero();
    }
    return run.verdicts();
  }

  @Test
  void anUnchangedStatementNeedsNoSearchAndGetsItsNewTitle() throws IOException {
    work.check("claim a show 1 < 2 claim b \"needs=a\" show 1 < 3 claim c \"false=1\" show 2 < 1");
    String again =
        "claim a \"stuck\" show 1 < 2 claim b \"stuck\" show 1 < 3 claim c \"stuck\" show 2 < 1 claim d show 1 < 4";
    assertThat(work.check(again).out())
        .contains("Reused 3 stored certificates, replayed by the kernel: a, b, c.");
    assertThat(work.read("out/certificates/b.json"))
        .contains("stuck")
        .doesNotContain("needs=a", "embedded");
    assertThat(verdicts(again)).containsExactly("proved", "proved", "refuted", "proved");
    assertThat(verdicts(again, "--no-reuse"))
        .containsExactly("unknown", "unknown", "unknown", "proved");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--standalone", "--timing"})
  void reuseWritesTheSameBytes(String option) throws IOException {
    work.write("helpers.claims", "claim base show 1 < 2 claim helper \"needs=base\" show 1 < 3");
    String claims = "import helpers claim top \"needs=helper\" show 1 < 5";
    work.check(claims, option);
    String first = work.read("out/certificates/top.json");
    assertThat(work.check(claims, option, "--json").json().at("/claims/0/reused").asBoolean())
        .isTrue();
    assertThat(work.read("out/certificates/top.json")).isEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def k = 3 claim a \"stuck\" show k < 2",
        "def k = 1 claim a \"stuck\" show k < 1",
        "def k = 1 claim a \"stuck\" for x: real show k < 2"
      })
  void aChangedStatementIsSearchedAgain(String changed) throws IOException {
    work.check("def k = 1 claim a show k < 2");
    assertThat(verdicts(changed)).containsExactly("unknown");
    assertThat(work.filesIn("out/certificates")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cite c "new source" show 5 < 6 | conditional
          cite renamed "x" show 5 < 6    | conditional
          cite c "x" show 5 < 7          | unknown
          def gone = 1                   | unknown
          claim c show 5 < 6             | proved
          """)
  void aCiteCountsOnlyAsTheFileHasItToday(String cite, String verdict) throws IOException {
    work.check(
        """
        cite c "x" show 5 < 6
        claim a "needs=c" show 1 < 2 expect conditional
        claim b "needs=a" show 1 < 3 expect conditional
        """);
    assertThat(verdicts(cite + " claim b \"stuck\" show 1 < 3 expect conditional"))
        .endsWith(verdict);
  }

  @Test
  void aProofOutlivesAChangeToItsLemma() throws IOException {
    work.check("claim a show 1 < 2 claim b \"needs=a\" show 1 < 3");
    String changed = "claim a \"false=1\" show 2 < 1 claim b \"stuck\" show 1 < 3";
    assertThat(verdicts(changed)).containsExactly("refuted", "proved");
    assertThat(verdicts(changed)).containsExactly("refuted", "proved");
  }

  @Test
  void aMissingLemmaIsSearchedFor() throws IOException {
    work.check("claim a show 1 < 2 claim b \"needs=a\" show 1 < 3");
    Files.delete(Path.of(work.path("out/certificates/a.json")));
    assertThat(verdicts("claim a show 1 < 2 claim b \"stuck\" show 1 < 3")).containsOnly("proved");
    Files.delete(Path.of(work.path("out/certificates/a.json")));
    assertThat(verdicts("claim b \"stuck\" show 1 < 3")).containsExactly("unknown");
  }

  @Test
  void aConditionalProofGivesWayToTheExpectedOne() throws IOException {
    work.check("cite c \"x\" show 5 < 6 claim a \"needs=c\" show 1 < 2 expect conditional");
    assertThat(verdicts("cite c \"x\" show 5 < 6 claim a show 1 < 2")).containsExactly("proved");
  }

  @Test
  void aForgedCertificateDecidesNothing() throws IOException {
    work.check("claim a show 1 < 2");
    work.write(
        "out/certificates/a.json", work.read("out/certificates/a.json").replace("1 < 2", "3 < 2"));
    assertThat(verdicts("claim a \"false=1\" show 3 < 2")).containsExactly("refuted");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10, 90})
  void aCutOffCertificateIsReplaced(int length) throws IOException {
    work.check("claim a show 1 < 2");
    work.write(
        "out/certificates/a.json", work.read("out/certificates/a.json").substring(0, length));
    assertThat(verdicts("claim a show 1 < 2")).containsExactly("proved");
    assertThat(work.filesIn("out/certificates")).containsExactly("a.json");
  }

  @Test
  void aProofSurvivesItsIdGainingAPrefix() throws IOException {
    work.check("claim a show 1 < 2 claim b \"needs=a\" show 1 < 3");
    String other = work.write("other.claims", "claim a show 1 < 9");
    assertThat(verdicts("claim a \"stuck\" show 1 < 2 claim b \"stuck\" show 1 < 3", other))
        .containsExactly("proved", "proved", "proved");
  }

  @Test
  void veryLongIdsAreStoredAndReused() throws IOException {
    String id = "γ".repeat(300);
    work.check("claim " + id + "a show 1 < 2 claim " + id + "b \"needs=" + id + "a\" show 1 < 3");
    assertThat(
            verdicts(
                "claim " + id + "a \"stuck\" show 1 < 2 claim " + id + "b \"stuck\" show 1 < 3"))
        .containsExactly("proved", "proved");
  }

  @Test
  void aMistakeInAScriptIsStillReported() throws IOException {
    work.check("claim a show 1 < 2");
    assertThat(work.check("claim a show 1 < 2 proof have qed").exit()).isEqualTo(2);
  }
}
