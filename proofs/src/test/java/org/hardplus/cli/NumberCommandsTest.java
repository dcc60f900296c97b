package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands constants and eval, as a user calls them. */
class NumberCommandsTest {
  private record Call(int exit, String out, String err) {
    static Call of(String... arguments) {
      StringWriter out = new StringWriter();
      StringWriter err = new StringWriter();
      int exit = Main.run(List.of(arguments), new PrintWriter(out), new PrintWriter(err));
      return new Call(exit, out.toString(), err.toString());
    }

    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(out);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -1/3            | -1/3 ≈ -0.33333
          -2^2            | -4
          -hard(1/4)      | -1/4 = -0.25
          -exp(1)         | -2.7183
          soft(800) - 800 | 3.6679e-348
          exp(1) < 3      | true
          sqrt(2)^2 = 2   | undecided
          """)
  void evaluates(String expression, String expected) {
    Call call = Call.of("eval", expression, "--digits", "5");
    assertThat(call.out().strip()).isEqualTo(expected);
    assertThat(call.exit()).isZero();
  }

  @Test
  void digitsThatLookExactComeWithTheirEnclosure() {
    assertThat(Call.of("eval", "sqrt(2)^2", "--digits", "2").out().lines())
        .containsExactly("2.0", "between 1.999999 and 2.000001 (not known to be exact)");
  }

  @Test
  void evalWritesNumbersAsStrings() throws IOException {
    assertThat(Call.of("eval", "--json", "1/2 - 4").json().get("exact").textValue())
        .isEqualTo("-7/2");
    JsonNode root = Call.of("eval", "sqrt(2)", "--digits=3", "--json").json();
    assertThat(root.get("value").textValue()).isEqualTo("1.41");
    assertThat(root.get("exact").isNull()).isTrue();
    assertThat(root.get("lower").textValue()).isEqualTo("1.4142135");
    assertThat(root.get("upper").textValue()).isEqualTo("1.4142136");
  }

  @Test
  void constantsPrintsAnAlignedTable() {
    assertThat(Call.of("constants", "--targets", "-1,1/2,0.25").out())
        .isEqualToNormalizingNewlines(
            """
            n   = 2
            d   = 14
            M   = 15
            t_0 = -1

            j  t_j     γ_j      e_j     a_j   b_j
            1  1/2  175/16  236/175   -29/2    29
            2  1/4   57/16        4  -57/16  57/4

            Read 3 targets from --targets, with n = 2: -1, 1/2, 1/4
            """);
  }

  @Test
  void aSmallDThatWorksGetsANote() throws IOException {
    Call call = Call.of("constants", "--parity", "3", "--d", "20", "--json");
    assertThat(call.exit()).isZero();
    assertThat(call.err()).contains("2n²Σ|t| = 36");
    assertThat(call.json().get("notes").get(0).textValue()).contains("d = 20");
    assertThat(call.json().get("gamma").get(0).textValue()).isEqualTo("16");
  }

  @Test
  void itsJsonCanBeReadBackAsTargets(@TempDir Path folder) throws IOException {
    Call first = Call.of("constants", "--majority", "5", "--json");
    Path file = Files.writeString(folder.resolve("majority.json"), first.out());
    JsonNode again = Call.of("constants", "--targets-file", file.toString(), "--json").json();
    for (String field : List.of("targets", "d", "M", "gamma", "e")) {
      assertThat(again.required(field)).isEqualTo(first.json().get(field));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          eval 2+1/0                           | expression:1:4: 1/0 is undefined
          eval 2+*3                            | expression:1:3: expected a number
          eval 1/(sqrt(2)^2-2)                 | cannot tell whether this is defined
          eval exp                             | expected a number or a formula
          eval 9^9^9^9                         | past a limit
          eval 1 --digits 0                    | from 1 to the limit of 100000
          constants                            | give the targets
          constants --parity 2 --majority 2    | only one of
          constants --parity 1e30              | limit of 100000
          constants --targets 1                | at least two
          constants --targets 0,x              | t_1: 'x' is not a number
          constants --targets 0,0,0 --d 0      | e_1 is undefined
          constants --parity 3 --M 1           | Any M above 38
          constants --targets-file missing.csv | no such file
          """)
  void anUnusableCallSaysWhy(String line, String expected) {
    Call call = Call.of(line.split(" "));
    assertThat(call.err()).contains(expected);
    assertThat(call.exit()).isEqualTo(2);
  }
}
