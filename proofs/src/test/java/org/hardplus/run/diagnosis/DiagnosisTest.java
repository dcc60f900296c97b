package org.hardplus.run.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code check} says would make a refuted claim true. */
@Tag("slow")
class DiagnosisTest {
  @TempDir Path folder;

  private Commands.Result check(String claims, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("slips.claims"), claims);
    return Commands.run(
        Stream.concat(
                Stream.of("check", file, "--out", folder.resolve("out"), "--timeout", 600),
                Stream.of(options))
            .toArray());
  }

  private JsonNode refuted(String statement) throws IOException {
    JsonNode claim = check("claim c " + statement, "--json").claims().get("c");
    assertThat(claim.get("verdict").asText()).isEqualTo("refuted");
    return claim;
  }

  private String certified(JsonNode found) {
    Path file = folder.resolve("out/certificates/" + found.get("certificate").asText() + ".json");
    Commands.Result replay = Commands.run("verify", file, "--json");
    assertThat(replay.exit()).isZero();
    assertThat(replay.json().findValuesAsText("verdict")).startsWith("proved");
    return replay.json().findValuesAsText("statement").get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for a, b: real show (a + b)^2 = a^2 - 2*a*b + b^2                | change the sign of 2*a*b
      for u: real assume 0 < u < 1 show log(1 - u) >= -u - u^2/2       | write <= in place of >=
      for n: nat show sum(k = 0..n, 2^k) = 2^n - 1                     | write 2^(n + 1) in place of 2^n
      for t: real assume t > 1 show exp(-4*log(t)) = t^(-2)            | write t^(-4) in place of t^(-2)
      for n: nat show sum(k = 1..n, k) = n*(n + 1)/7                   | write n*(n + 1)/2 in place of n*(n + 1)/7
      for n: nat; a: int -> real show sum(k = 1..n, a(k + 1) - a(k)) = a(n) - a(1) | write a(n + 1) in place of a(n)
      for n: nat; u, v: vector(n) show norm(u - v)^2 = norm(u)^2 - dot(u, v) + norm(v)^2 | write 2*dot(u, v) in place of dot(u, v)
      for n: nat; L: real assume n >= 1 show sum(k = 1..n, L)/n = L/n   | write L in place of L/n
      for n: nat; a: int -> real show sum(k = 1..n, a(k))^2 <= sum(k = 1..n, a(k)^2) | write n*sum(k = 1..n, a(k)^2) in place of sum(k = 1..n, a(k)^2)
      for x, c: real assume c > 0 and x^2 <= c show x <= c             | write sqrt(c) in place of c
      for x, y: real assume 0 <= x <= 1/2 and y >= 0 show (1 + x)*y <= 5/4*y | write 3/2*y in place of 5/4*y
      for x, c: real assume c > 1 and x <= c show x <= sqrt(c)         | write c in place of sqrt(c)
      for n: nat; u, v: vector(n) show dot(u, u + v) = sum(i = 1..n, u(i)*u(i) + v(i)*v(i)) | write v(i)*u(i) in place of v(i)*v(i)
      for x, a, b: real assume b > 0 and x >= 0 and sqrt(x) <= a/b show x <= a/b | write (a/b)^2 in place of a/b
      for x, g, h: real show (x - h*g)^2 = x^2 - 2*x*g + h^2*g^2       | write h*2*x*g in place of 2*x*g
      for X: random show Var(X) = E(X^2) + E(X)^2                      | change the sign of E(X)^2
      """)
  void oneChangedSymbolRepairsASlip(String statement, String what) throws IOException {
    JsonNode change = refuted(statement).get("change");

    assertThat(change.get("what").asText()).isEqualTo(what);
    assertThat(certified(change)).endsWith("show " + change.get("goal").asText());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for x: real show x/x = 1                                         | x != 0
      for x, y, c: real assume x <= y show c*x <= c*y                  | c >= 0
      for a, b, c: real show 2*a*b <= c*a^2 + b^2/c                    | c > 0
      for a, b: real show sqrt(a + b) <= sqrt(a) + sqrt(b)             | a >= 0 and b >= 0
      for h, L: real assume h > 0 and L > 0 show (1 - h*L)^2 <= 1      | h*L <= 2
      for n: nat show 2^n >= n^2                                       | n >= 4
      for r: real show sum(k = 0..inf, r^k) = 1/(1 - r)                | -1 < r < 1
      for X: random; t: real assume t > 0 show Pr(X >= t) <= E(X)/t    | X >= 0
      for h, L: real assume 0 < h <= 1/L show h*L <= 1                 | L != 0
      """)
  void aMissingConditionIsFound(String statement, String formula) throws IOException {
    JsonNode condition = refuted(statement).get("condition");

    assertThat(condition.get("formula").asText()).isEqualTo(formula);
    assertThat(certified(condition))
        .contains(Stream.of(formula.split(" and ")).map(part -> "assume " + part).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for a, b: real assume a >= 0 show (a + b)^2 = a^2 + b^2",
        "for x: real assume x >= 0 show exp(x) <= 1 + x",
        "for m, n: nat assume n <= 3 show sum(k = m..n, 1) <= 0",
        "for x, y: real show x <= y",
        "for h, L: real assume L > 0 show 1 - h*L > 0",
        "for x: real assume x < 0 show sqrt(x) >= 0"
      })
  void noConditionFixesAValueEmptiesASumRestatesTheGoalOrCannotBeMet(String statement)
      throws IOException {
    assertThat(refuted(statement).has("condition")).isFalse();
  }

  @Test
  void aChangeThatLeavesTheClaimUndefinedSomewhereSaysSo() throws IOException {
    JsonNode change = refuted("for a, b, c: real show a/c + b/c = (a - b)/c").get("change");

    assertThat(change.get("whereDefined").asBoolean()).isTrue();
    assertThat(certified(change)).endsWith("(a + b)/c where defined");
  }

  @Test
  void theTerminalAndThePageGiveTheDiagnosisOfAClaimWithDefs() throws IOException {
    Commands.Result run =
        check(
            "def sq(x) = x*x\nclaim c for a, b: real show sq(a - b) = sq(a) + 2*a*b + sq(b)\nclaim c_repaired show 1 = 1");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("it holds if you change the sign of 2*a*b (certificate c_repaired_2)");
    assertThat(folder.resolve("out/transcripts/c.html"))
        .content(StandardCharsets.UTF_8)
        .contains("What would make it true", "certificates/c_repaired_2.json");
  }
}
