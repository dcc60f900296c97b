package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.cli.Workspace.Finished;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  private Workspace work;

  @BeforeEach
  void open(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  @Test
  void certifiesClaimsWithDefinitionsTablesAndBinders() throws IOException {
    Finished run =
        work.check(
            """
            def w = [1, 1/2, -3]
            def total(t: int -> real, n: int) = sum(k = 1..n, t(k))
            section "Sums"
            claim first "A sum" at "p. 3" for b: bit show total(w, 3) + b < 0
            claim second "needs=first" show exists(k = 1..3, w(k) < 0)
            """);
    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .contains(
            "Sums\nproved       first   A sum [p. 3]", "2 claims: 2 proved", "Nothing is cited");
    assertThat(work.read("out/certificates/first.json"))
        .startsWith("{\n  \"format\": 1,\n  \"id\": \"first\",\n  \"verdict\": \"proved\",\n")
        .doesNotContain("cites", "lemmas");
    assertThat(work.read("out/transcripts/second.txt"))
        .contains(
            "def w = ",
            "first (proved): A sum",
            "have all: exists(",
            "2 in all: evaluate 1, lemma 1",
            "bin/hardplus verify out/certificates/second.json");
    assertThat(work.run("verify", work.path("out"), "--against", work.path("main.claims")).exit())
        .isZero();
  }

  @Test
  void namesTheFailingLinkAndItsValues() throws IOException {
    String claims =
        "claim c \"x=1/2 false=3\" for x: real assume x > 0 show 0 < x <= x^2 < 9 expect refuted";
    assertThat(work.check(claims).out())
        .contains(
            "at x = 1/2", "link 2 is false: x <= x^2", "right side   = 1/4", "left - right = 1/4");
    for (Finished run : List.of(work.check(claims, "--json"), work.verify())) {
      JsonNode claim = run.json().at("/claims/0");
      assertThat(claim.get("failingLink").asInt()).isEqualTo(2);
      assertThat(claim.at("/counterexample/x").asText()).isEqualTo("1/2");
      assertThat(run.exit()).isZero();
    }
  }

  @Test
  void aSingleRelationHasNoFailingLinkAndItsDigitsGetASecondOpinion() throws IOException {
    Finished run = work.check("claim c \"false=1\" show exp(1) < 2", "--json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.json().at("/claims/0").has("failingLink")).isFalse();
    assertThat(work.read("out/transcripts/c.txt"))
        .contains("≈ 2.71828182845905  (apfloat: 2.71828182845905)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x=1 undefined=1 | show 3 + log(x - 1) > 0                   | because log(x - 1) is undefined
          x=2 undefined=1 | assume 1/(x - 2) > 0 show x > 2           | assumption 1 is undefined
          x=2 undefined=1 | show sum(k = 1..3, 1/(k - x)) > 0         | at k = 2: division by zero
          x=5 false=1     | show x > 0 and forall(k = 1..9, k <= x)   | because 6 <= x is false
          x=5 false=1     | show x^2 < 0 or x < 1                     | x^2 = 25
          """)
  void pointsAtThePartThatFails(String title, String statement, String expected)
      throws IOException {
    assertThat(work.check("claim c \"" + title + "\" for x: real " + statement).out())
        .contains(expected);
  }

  @Test
  void unknownSaysWhatWasTriedAndWhatIsLeft() throws IOException {
    Finished run = work.check("claim c \"stuck\" show 1 < 2\nclaim d \"limit\" show 1 < 2");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "nothing worked",
            "tried: linear arithmetic and cases",
            "open at line 7: x > 0",
            "too many terms",
            "main.claims:2 expects proved");
    assertThat(work.check("claim c \"stuck\" show 1 < 2 expect unknown").exit()).isZero();
  }

  @Test
  void aLemmaThatIsNotEstablishedIsWithheld() throws IOException {
    Finished run =
        work.check(
            """
            claim wrong "false=1" show 2 < 1
            claim open "stuck" show 1 < 2
            claim without "uses=wrong uses=open" show 1 < 3
            claim stranded "needs=wrong" show 1 < 4
            claim early "needs=late" show 1 < 5
            claim late show 1 < 6
            """,
            "--json");
    assertThat(run.verdicts())
        .containsExactly("refuted", "unknown", "proved", "unknown", "unknown", "proved");
    assertThat(run.json().at("/claims/3/reason").asText())
        .contains("wrong could not be used: it is refuted");
  }

  @Test
  void citesPassThroughLemmasButNeverIntoARefutation() throws IOException {
    String claims =
        """
        cite fact "A book" show 5 < 6
        claim a "needs=fact" show 1 < 2 expect conditional
        claim b "needs=a" show 1 < 3
        claim c "uses=a uses=fact" show 1 < 4
        claim d "uses=a uses=fact false=1" show 2 < 1 expect refuted
        """;
    Finished run = work.check(claims, "--json");
    assertThat(run.verdicts()).containsExactly("conditional", "conditional", "proved", "refuted");
    assertThat(run.json().at("/claims/1/cites").toString()).isEqualTo("[\"fact\"]");
    assertThat(work.check(claims).out()).endsWith("taken on trust:\n  fact: A book\n");
    assertThat(work.verify().exit()).isZero();
  }

  @Test
  void aFaultGivesUnknownAndLetsTheOthersFinish() throws IOException {
    Finished run =
        work.check("claim a \"crash\" show 1 < 2 claim b show 2 < 1 claim c show 1 < 2", "--json");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.verdicts()).containsExactly("unknown", "unknown", "proved");
    assertThat(run.err())
        .contains("broken on purpose", "the kernel rejected")
        .doesNotContain("\tat ");
  }

  @Test
  void aFaultInAnImportedLemmaIsReportedToo() throws IOException {
    work.write("other.claims", "claim a \"crash\" show 1 < 2");
    assertThat(work.check("import other claim b \"uses=a\" show 1 < 3").exit()).isEqualTo(3);
  }

  @Test
  void checksTermsThatNestAlmostToTheLimit() throws IOException {
    assertThat(work.check("claim deep for b: bit show b" + " + b".repeat(1900) + " >= 0").exit())
        .isZero();
    assertThat(work.verify().exit()).isZero();
  }

  @Test
  void titlesCannotControlTheTerminal() throws IOException {
    String claims = "claim γ \"red\u001b[31m\" show 1 < 2";
    assertThat(work.check(claims).out()).contains("γ  red<U+001B>[31m");
    assertThat(work.check(claims, "--json").json().at("/claims/0/title").asText())
        .isEqualTo("red\u001b[31m");
  }

  @Test
  void verifyNeverShowsARejectedCertificateAsProved() throws IOException {
    work.check("claim a show 1 < 2");
    work.write(
        "out/certificates/a.json", work.read("out/certificates/a.json").replace("1 < 2", "3 < 2"));
    Finished run = work.verify();
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.verdicts()).containsExactly("rejected");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def a = 1                    | --timing     | main.claims:1:1: this file has no claims
          claim a show x > 0           | --timing     | main.claims:1:14: unknown name 'x'
          claim a "mistake" show 1 < 2 | --timing     | main.claims:1:7: a mistake in the script
          claim a show 1 < 2           | --timeout=0  | must be a positive number
          claim a show 1 < 2           | --timeout=x  | --timeout
          claim a show 1 < 2           | --nonsense   | See 'hardplus check --help'
          claim a show 1 < 2           | none.claims  | none.claims: cannot read it
          """)
  void unusableInputGivesOneJsonObjectAndAMessage(String claims, String option, String message)
      throws IOException {
    Finished run = work.check(claims, option, "--json");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.json().get("error").asText()).contains(message);
  }

  @Test
  void helpVersionAndBadCalls() {
    assertThat(work.run("--help").out()).contains("audit", "check", "verify", "Exit codes");
    assertThat(work.run("audit", "--help").out()).contains("--standalone");
    assertThat(work.run("--version").out()).startsWith("hardplus ");
    assertThat(work.run().exit()).isEqualTo(2);
    assertThat(work.run("prove").exit()).isEqualTo(2);
    assertThat(work.run("audit", "nothing.here").err())
        .contains("no bundled claim has the id or prefix 'nothing.here'");
  }
}
