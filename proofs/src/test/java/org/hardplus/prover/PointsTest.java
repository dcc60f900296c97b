package org.hardplus.prover;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hardplus.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counterexamples, example points and vacuity, from the text of a claim to its replay. */
class PointsTest {
  @TempDir Path folder;

  private JsonNode decide(String claim, String verdict) throws IOException {
    Path file = Files.writeString(folder.resolve("c.claims"), "claim c " + claim);
    JsonNode result =
        Commands.run("check", file, "--out", folder, "--timeout", 600, "--json").claims().get("c");
    assertThat(result.get("verdict").asText()).isEqualTo(verdict);
    if (!verdict.equals("unknown")) {
      assertThat(Commands.run("verify", folder.resolve("certificates")).exit()).isZero();
    }
    return result;
  }

  private static String unquoted(JsonNode node) {
    return node.toString().replace("\"", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for k: real show k^2 >= k                                | {k:1/2}
          for n: int assume n >= 1 show sum(k = 1..n, 1/k) <= 6    | {n:227}
          for n: int assume n >= 1 show n^2 <= 10^12*n             | {n:1000000000001}
          for n: int assume n >= 1 show prod(k = 1..n, k) <= 100^n | {n:269}
          for x: real show (17*x - 5)^2*(x^2 + 1) > 0              | {x:5/17}
          for x: real assume x^2 = 2 show x < 1                    | {x:sqrt(2)}
          for a: int -> real show a(1) <= a(2)                     | {a:{1:1,else:0}}
          for x: real show x^2 >= x proof have x = x qed           | {x:1/2}
          """)
  void aFalseClaimIsRefutedAtItsSimplestPoint(String claim, String point) throws IOException {
    assertThat(unquoted(decide(claim, "refuted").get("counterexample"))).isEqualTo(point);
  }

  @Test
  void theFirstWrongLinkIsNamedThoughALaterOneIsEasierToBreak() throws IOException {
    String claim = "for x: real show (x - 12.345)^2 + 1 > (x - 12.345)^2 >= 1/10^20 >= 1 + x^2";
    assertThat(decide(claim, "refuted").get("failingLink").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x: real assume x > 1 show 1/x - 1/(x + 1) = 1/x^2 | left - right = -1/(x^2*(x + 1))
          for a, b: real show (a - b)^2 = a^2 + b^2             | left - right = -2*a*b
          for p: int -> real show sum(k = 1..2, log(p(k))^2) >= 0 | log(p(k)) is undefined at k = 1
          for n: int; a: int -> real show a(n/2) = a(n/2)       | argument 1 of a is 1/2
          """)
  void aRefutationIsExplainedInTheClaimsOwnTerms(String claim, String text) throws IOException {
    assertThat(decide(claim, "refuted").get("explanation").toString()).contains(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x: real assume x > 2 show x > 1                            | {x:3}
          for x: real assume x > 2 show x > 1 proof have x > 0 qed       | {x:3}
          for n: 1..5 assume n > 3 show n > 2                            | {n:4}
          for a: int -> real assume forall(k: int, a(k) > 0) show a(1) > 0 | {a:{else:1}}
          """)
  void aProvedClaimShowsAPointThatMeetsItsAssumptions(String claim, String point)
      throws IOException {
    assertThat(unquoted(decide(claim, "proved").get("example"))).isEqualTo(point);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x, y: real assume x^2 + y^2 < 1 and x*y > 1 show x = x
          for x: real assume exp(x) < x show x = x
          for n: int assume 0 < 2*n < 2 show 0 = 1
          for x: real assume x > 1 and x < 0 show x > 0 proof have x > 1 qed
          """)
  void contradictoryAssumptionsOutrankAProof(String claim) throws IOException {
    assertThat(decide(claim, "vacuous").has("example")).isFalse();
  }
}
