package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.cli.Workspace.Finished;
import org.hardplus.prover.Prover;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.run.Pipeline;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways in which a run could pass, or lose work, that a user would not expect. */
@Tag("slow")
class MisleadingPassTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder, Prover::attempt);
  }

  private static JsonNode claim(Finished run, int position) throws IOException {
    return run.json().get("claims").get(position);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "claim a %s proof have f(0) > 0 have f(0) <= 0 qed",
        "lemma a %s proof have f(0) > 0 have f(0) <= 0 qed",
        "claim a %s proof have f(-x^2) > 0 have f(-x^2) <= -x^2 qed"
      })
  void aProofThatNeverNeedsItsGoalIsVacuous(String claim) throws IOException {
    String statement =
        """
        for f: real -> real; x: real
        assume forall(y: real, f(y) > 0) and forall(y: real, f(y) <= y) show f(x) = 17
        """;

    assertThat(work.check(claim.formatted(statement), "--json").verdicts())
        .containsExactly("vacuous");
  }

  @Test
  void lawsThatNameNoTermCanContradictEachOther() throws IOException {
    String claim =
        """
        claim apart for m: int -> real; s: real
          assume forall(j: nat, m(j) >= s) assume forall(j: nat, m(j) < s) show s = 17
        """;

    assertThat(work.check(claim, "--json").verdicts()).containsExactly("vacuous");
  }

  @Test
  void everyReportSaysThatNoPointMeetsTheAssumptions() throws IOException {
    String claims =
        """
        claim rate for n: int; a: int -> real
          assume n >= 1 and forall(k: int, a(k) > 0 and a(k+1) <= a(k) - 1)
          show a(n) <= a(0) - n
        claim plain for x: real assume x > 1 show x > 0
        """;
    String remark = "o point that meets the assumptions was found";

    assertThat(work.check(claims, "--junit", work.path("junit.xml")).out()).contains(remark);
    for (String file :
        List.of(
            "junit.xml",
            "out/index.html",
            "out/transcripts/rate.html",
            "out/transcripts/rate.txt")) {
      assertThat(work.read(file)).as(file).contains(remark);
    }
    assertThat(work.read("out/transcripts/plain.html")).doesNotContain(remark);
    assertThat(work.check(claims, "--json").json().findValuesAsText("applies"))
        .containsExactly("false", "true");
  }

  @Test
  void aStoredProofHidesNoContradiction() throws IOException {
    try (InputStream stored = getClass().getResourceAsStream("proved-but-vacuous.json")) {
      work.write("out/certificates/bound.json", new String(stored.readAllBytes(), UTF_8));
    }
    assertThat(work.verify().verdicts()).containsExactly("proved");

    Finished run =
        work.check("claim bound for x: real assume x > 0 and x <= 0 show x = 7", "--json");

    assertThat(run.verdicts()).containsExactly("vacuous");
    assertThat(run.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for x: real show x^2 >= x",
        "show exp(1) > 3",
        "for n: int; a: int -> real assume n >= 1 show sum(k = 1..n, a(k))^2 <= sum(k = 1..n, a(k)^2)"
      })
  void aFalseCiteFailsTheRunEvenIfImportedAndUnused(String statement) throws IOException {
    work.write("sources.claims", "cite bad \"Someone\" " + statement);

    Finished run = work.check("import sources claim fine show 1 < 2", "--json");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.verdicts()).containsExactly("proved", "refuted");
    assertThat(claim(run, 1).get("objection").asText()).isEqualTo("cites it as true");
    assertThat(work.verify().verdicts()).containsExactly("refuted", "proved");
  }

  @Test
  void nothingRestsOnAFalseCite() throws IOException {
    Finished run =
        work.check(
            """
            cite bad "Lemma 2 of someone" for x: real show x^2 >= x
            claim nonsense show 1 > 2 expect conditional proof by bad(1/2) qed
            """,
            "--json");

    assertThat(run.verdicts()).containsExactly("refuted", "refuted");
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void anEditedScriptIsRunAndItsFalseStepIsShown() throws IOException {
    String claim = "claim u for x: real show x^2 + 1 >= 1\nproof\n%s qed";
    work.check(claim.formatted("have x^2 >= 0"));
    assertThat(work.check(claim.formatted("have  x^2>=0 # again\n")).out()).contains("Reused");

    Finished run = work.check(claim.formatted("have x^2 >= 5 calc x^2 + 1 >= 6 >= 1"));

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("the step at line 3 is false at x = 0: x^2 >= 5", "next: correct");
  }

  @Test
  void aScriptIsRunWhenItIsNewOrADefInItChanges() throws IOException {
    String claim = "claim u for x: real show x^2 + 1 >= 1 ";
    String script = "proof have x^2 >= c qed";
    work.check(claim);

    assertThat(work.check("def c = 0 " + claim + script, "--timeout", "0.000001").out())
        .contains("Reused", "its steps are unchecked");
    assertThat(work.check("def c = 5 " + claim + script).exit()).isEqualTo(1);
    assertThat(work.check("def c = 0 " + claim + script).exit()).isZero();
    assertThat(work.check("def c = 5 " + claim + script).exit()).isEqualTo(1);
  }

  @Test
  void aFalseStepIsRefutedUnderWhatIsAssumedThere() throws IOException {
    Finished run =
        work.check(
            """
            claim u for x: real show abs(x) >= x
            proof
              case x > 2 proof have x^2 > 4 have x > 3 qed
            qed
            """,
            "--json");

    JsonNode open = claim(run, 0).get("open");
    assertThat(open.findValuesAsText("goal")).containsExactly("x > 3");
    assertThat(open.get(0).get("falseAt").get("x").asText()).isEqualTo("3");
  }

  @ParameterizedTest
  @CsvSource({
    "claim b show 1 > 3 expect refuted, 'names the repair b, which is refuted'",
    "claim c show 1 < 3, 'names the repair b, which is no claim of these files'",
    "claim b for x: real assume x < x show x = 1 expect vacuous, 'which is vacuous'"
  })
  void aRepairMustHold(String repair, String objection) throws IOException {
    Finished run = work.check("claim a show 1 > 2 expect refuted repair b\n" + repair);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains(objection).doesNotContain("repaired by");
  }

  @Test
  void anImportedRepairIsDecided() throws IOException {
    work.write("other.claims", "claim good show 1 < 2 claim bad show 3 < 2");
    String claim = "import other claim a show 1 > 2 expect refuted repair ";

    assertThat(work.check(claim + "good").exit()).isZero();
    assertThat(work.check(claim + "bad").exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show a^2/(a^2 + b^2) <= 1                 | holds   | proved
          assume log(a) > 0 show a > 1              | holds   | proved
          show a/a + abs(a - 7)/1000000 > 1         | fails   | refuted
          show sqrt(-1 - a^2) >= 0                  | nowhere | vacuous
          """)
  void aClaimThatIsUndefinedSomewhereIsDecidedElsewhere(
      String statement, String status, String verdict) throws IOException {
    String text =
        "claim c for a, b: real "
            + statement
            + " expect refuted proof counterexample a = 0, b = 0 qed";

    Finished run = work.check(text, "--json");

    assertThat(run.exit()).isZero();
    assertThat(claim(run, 0).get("failure").asText()).isEqualTo("undefined");
    assertThat(claim(run, 0).at("/whereDefined/status").asText()).isEqualTo(status);
    assertThat(run.json().at("/failures/undefined").asInt()).isEqualTo(1);
    assertThat(work.verify().verdicts()).containsExactly("refuted", verdict);
    assertThat(work.check(text).out()).contains("1 refuted (0 false, 1 undefined)");
    assertThat(work.read("out/index.html")).contains("c_where_defined", "1 undefined");
  }

  @Test
  void aCertificateIsOnDiskWhenItsVerdictIsShown() throws IOException {
    Selection selection =
        Selection.ofText("text", "claim a for x: real show exp(x) >= 1 + x claim b show 1 < 2");
    List<List<String>> verified = new ArrayList<>();

    Pipeline.run(
        selection,
        new Settings(Prover::attempt, Duration.ofMinutes(1), true),
        Optional.of(new Pipeline.Output(work.folder().resolve("out"), false)),
        outcome -> verified.add(assertDoesNotThrow(() -> work.verify().verdicts())));

    assertThat(verified).containsExactly(List.of("proved"), List.of("proved", "proved"));
  }

  @Test
  void aSearchThatFailsKeepsACertificateThatStillHolds() throws IOException {
    String claim = "claim a for x: real show exp(x) >= 1 + x + min(x, 0)^3";
    work.check(claim);

    Finished run = work.check(claim, "--no-reuse", "--timeout", "0.000001");

    assertThat(run.out()).contains("unknown", "is kept", "--timeout");
    assertThat(work.verify().verdicts()).containsExactly("proved");
  }

  @Test
  void thePagesOfADeletedClaimGoAndThoseOfOtherFilesStay() throws IOException {
    work.run(
        "check", work.write("other.claims", "claim other show 1 < 2"), "--out", work.path("out"));
    work.check("claim old for x: real show x^2 >= x claim edited show 1 < 2");
    work.write("out/transcripts/edited.md", "my notes");

    work.check("claim renamed show 1 < 2");

    assertThat(work.filesIn("out/transcripts"))
        .filteredOn(file -> !file.matches("(other|renamed)\\..*"))
        .containsExactly("edited.md");
    assertThat(work.filesIn("out/transcripts")).contains("other.html", "renamed.html");
  }

  @Test
  void timeSpentWaitingIsNotCounted() throws InterruptedException {
    Fuel fuel = new Fuel(Duration.ofMillis(200));
    Thread.sleep(300);

    assertThatCode(() -> fuel.spend(1)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({"-1, proved", "150, refuted"})
  void aLongChainIsDecided(int slip, String verdict) throws IOException {
    String chain =
        IntStream.rangeClosed(0, 200)
            .mapToObj(
                k ->
                    "((x + K)*(y - K) + K*(x - y) + %d)/z"
                        .formatted(k * k + (k == slip ? 1 : 0))
                        .replace("K", "" + k))
            .collect(Collectors.joining(" = "));

    Finished run =
        work.check(
            "claim c for x, y, z: real assume z > 0 show " + chain, "--json", "--timeout", "60");

    assertThat(run.verdicts()).containsExactly(verdict);
    assertThat(claim(run, 0).path("failingLink").asInt(-1)).isEqualTo(slip);
  }
}
