package org.hardplus.export.smtlib;

import static java.nio.charset.StandardCharsets.UTF_8;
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

class ExportTest {
  @TempDir private Path folder;

  private JsonNode export(String statement) throws IOException {
    Path file = Files.writeString(folder.resolve("a.claims"), "claim c " + statement);
    Commands.Result result =
        Commands.run("export", "--to", "smtlib", file, "--out", folder, "--json");
    assertThat(result.exit()).as(result.err()).isZero();
    return result.claims().get("c");
  }

  @Test
  void definednessIsPartOfTheGoal() throws IOException {
    export("for x, γ: real assume γ > 0 show γ/x != 0");
    assertThat(folder.resolve("c.smt2"))
        .content(UTF_8)
        .endsWith(
            """
            (set-logic QF_NRA)
            (declare-const $x Real)
            (declare-const |$γ| Real)
            (assert (> |$γ| 0.0))
            (assert (not (and (distinct $x 0.0) (distinct (/ |$γ| $x) 0.0))))
            (check-sat)
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x: real show (1 + 2)*x/4 < abs(x) + 1    | QF_LRA
          for n: int show 2*n != 1                     | QF_LIA
          for n: int show n^2 >= n                     | QF_NIA
          for x: real show floor(x) <= x               | QF_LIRA
          for x: int -> bit show x(1) <= 1             | QF_UFLIA
          for x: real show exists(y: real, y*y > x)    | NRA
          for t: int -> real show t(1)^2 >= 0          | AUFNIRA
          """)
  void theLogicFits(String statement, String logic) throws IOException {
    assertThat(export(statement).path("logic").asText()).isEqualTo(logic);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for x: real show exp(x) > 0                  | no exp
          for x: real show soft(x) > 0                 | soft
          for n: int show sum(k = 1..n, k) >= 0        | a sum with a variable limit
          for n: int show 2^n > 0                      | a variable exponent
          show exists(f: int -> real, f(1) = 0)        | quantifier over functions
          for X: random show Var(X) >= 0               | no expectations
          for n: nat; x: vector(n) show norm(x) >= 0   | a vector of variable dimension, as in norm
          for n: nat; f: vector(n) -> real show convex(f) | vectors of variable dimension
          for n: nat show binom(n, 1) = n              | a product with a variable limit, as in binom
          for r: real show sum(k = 0..inf, r^2/k) > 0  | series
          show pi > 3                                  | π
          for A: matrix(2, 2); k: nat show A^k = A     | power of a matrix
          for x: real show sigmoid(x) > 0              | no exp, as in sigmoid
          show 9^9^9^9 > 0                             | too large
          show sum(k = 1..10^12, k) > 0                | too long
          show sum(i = 1..9999, sum(j = 1..9999, i)) > 0 | written out
          """)
  void whatCannotBeStatedHasAReasonAndLosesItsOldQuery(String statement, String reason)
      throws IOException {
    export("show 1 < 2");
    assertThat(export(statement).path("reason").asText()).contains(reason);
    assertThat(folder.resolve("c.smt2")).doesNotExist();
  }

  @Test
  void aUsersOwnQueryIsKept() throws IOException {
    Files.writeString(folder.resolve("c.smt2"), "(mine)");
    export("show exp(1) > 2");
    assertThat(folder.resolve("c.smt2")).hasContent("(mine)");
    export("show 1 < 2");
    assertThat(folder.resolve("c.smt2.bak")).hasContent("(mine)");
  }
}
