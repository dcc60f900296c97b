package org.hardplus.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.hardplus.Commands;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.run.Library;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AuditTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path out = AuditRun.OUT;
  private final Commands.Result audit = AuditRun.RESULT;

  @Test
  void everyVerdictIsTheExpectedOne() {
    assertThat(audit.claims().values())
        .filteredOn(claim -> !claim.get("verdict").equals(claim.get("expected")))
        .isEmpty();
    assertThat(audit.exit()).as(audit.err()).isZero();
    assertThat(audit.verdicts())
        .containsEntry("martens2013.theorem7_i", "proved")
        .containsEntry("martens2013.claim1_zero", "refuted");
  }

  @Test
  void nothingIsCitedNotEvenByALemma() {
    assertThat(Library.select(List.of(), false).claims())
        .extracting(Claim::expected)
        .containsOnly(Verdict.PROVED, Verdict.REFUTED);
    assertThat(audit.claims().values()).allMatch(claim -> claim.get("cites").isEmpty());
  }

  @Test
  void theStandardLibraryFollowsFromTheAxioms(@TempDir Path folder) {
    Commands.Result standard = Commands.run("audit", "std", "--out", folder, "--json");
    assertThat(standard.verdicts())
        .isNotEmpty()
        .allSatisfy((id, verdict) -> assertThat(verdict).as(id).isEqualTo("proved"));
  }

  @Test
  void verifyReplaysEveryCertificate() {
    Commands.Result verify = Commands.run("verify", out.resolve("certificates"), "--json");
    assertThat(verify.verdicts()).isEqualTo(audit.verdicts());
  }

  @Test
  void theHeadlinesAreCertifiedWordForWord() {
    Commands.Result verify =
        Commands.run(
            "verify",
            out.resolve("certificates"),
            "--against",
            Commands.ROOT.resolve("examples/headlines.claims"),
            "--json");
    assertThat(verify.json().get("against"))
        .hasSize(9)
        .allMatch(row -> row.get("matched").asBoolean());
    assertThat(verify.exit()).isZero();
  }

  @Test
  void everyClaimHasATitleAPlaceAndAPointAtWhichItApplies() {
    for (Claim claim : Library.select(List.of(), false).claims()) {
      if (claim.kind() == Claim.Kind.CLAIM) {
        JsonNode entry = audit.claims().get(claim.id());
        assertThat(List.of(claim.title(), claim.notes().place())).as(claim.id()).doesNotContain("");
        boolean hasPoint = entry.has("example") || entry.has("counterexample");
        assertThat(hasPoint || claim.statement().assumptions().isEmpty()).as(claim.id()).isTrue();
      }
    }
  }

  @Test
  void aChangedStatementVerdictOrStepIsRejected(@TempDir Path folder) throws IOException {
    assertThat(verifyChanged(folder, certificate -> {}).get("verdict").asText())
        .isEqualTo("proved");
    assertRejected(
        folder,
        certificate ->
            certificate.put(
                "statement", certificate.get("statement").asText().replace("d > 0", "d >= 0")));
    assertRejected(folder, certificate -> certificate.put("verdict", "vacuous"));
    assertRejected(
        folder,
        certificate -> {
          ArrayNode steps = (ArrayNode) certificate.get("steps");
          steps.set(steps.size() / 2, steps.get(0));
        });
  }

  private static void assertRejected(Path folder, Consumer<ObjectNode> change) throws IOException {
    JsonNode entry = verifyChanged(folder, change);
    assertThat(entry.get("verdict").asText()).isEqualTo("rejected");
    assertThat(entry.get("reason").asText()).containsPattern("step \\d+");
  }

  private static JsonNode verifyChanged(Path folder, Consumer<ObjectNode> change)
      throws IOException {
    String id = "martens2013.claim1";
    Commands.run("audit", id, "--out", folder);
    Path file = folder.resolve("certificates").resolve(id + ".json");
    ObjectNode certificate = (ObjectNode) JSON.readTree(file.toFile());
    change.accept(certificate);
    JSON.writeValue(file.toFile(), certificate);
    return Commands.run("verify", file, "--json").claims().get(id);
  }

  @Test
  void aUsersFileCanBuildOnTheLibrary(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("mine.claims"),
            """
            import martens2013

            claim edge_is_positive
              for n, j: int; d: real; t: int -> real
              assume 1 <= j < n and d > 0 and d >= 2*n^2*total(t, n)
              show e(t, n, d, j) >= 1
            """);
    assertThat(Commands.run("check", file, "--out", folder, "--timeout", 600, "--json").verdicts())
        .containsEntry("edge_is_positive", "proved");
  }

  @Test
  void aUsersFileCanStillRestOnMurogasBound(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("mine.claims"),
            """
            import martens2013
            claim few_functions
              for N: int; F: (int, int) -> real
              assume forall(k = 1..N, threshold_computable(fun(t, F(k, t)), 2, 3))
              assume different_tables(F, N, 3)
              show N <= 2^(9*count_exponent(3, 2))
              expect conditional
              proof
                defined by digit_is_bit
                thus by count_by_muroga(N, 2, 3, F)
              qed
            """);
    Commands.Result check = Commands.run("check", file, "--out", folder, "--json");
    assertThat(check.verdicts()).containsEntry("few_functions", "conditional");
    assertThat(check.claims().get("few_functions").get("cites"))
        .extracting(JsonNode::asText)
        .containsExactly("martens2013.muroga");
  }
}
