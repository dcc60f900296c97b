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

class ScriptMistakesTest {
  @TempDir Path folder;

  /** The script starts on line 3. */
  private Commands.Result check(String script) throws IOException {
    String text =
        "def twice(y) = 2*y\nclaim c for x: real show x^2 >= 0 proof\n" + script + "\nqed";
    Path file = Files.writeString(folder.resolve("c.claims"), text);
    return Commands.run("check", file, "--out", folder, "--timeout", 600, "--json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          suppose x > 0                 | 1  | expected have, calc
          by no_such_lemma              | 4  | there is no earlier step, claim or lemma
          by twice                      | 4  | write 'unfold twice'
          by exp_monotone(z := 1)       | 17 | has no variable 'z'
          by exp_monotone(1, 2, 3)      | 23 | too many values
          calc x < x + 1 > x            | 16 | a calc cannot go on
          witness 1                     | 9  | needs a goal that starts with exists
          induct x from x               | 15 | cannot depend on a variable
          example y = 1                 | 9  | is not a variable of the claim
          """)
  void aMistakeNamesItsPlaceAndCause(String script, int column, String cause) throws IOException {
    Commands.Result result = check(script);
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.json().get("error").asText()).contains(cause);
    assertThat(result.json().get("line").asInt()).isEqualTo(3);
    assertThat(result.json().get("column").asInt()).isEqualTo(column);
  }

  @Test
  void everyStepThatFailsIsListedAndNoneIsTakenOnTrust() throws IOException {
    JsonNode claim = check("have x > 0\nhave x >= 0\nhave x > 5").claims().get("c");
    assertThat(claim.get("verdict").asText()).isEqualTo("unknown");
    assertThat(claim.get("open").findValuesAsText("line")).containsExactly("3", "5");
    assertThat(claim.get("open").findValuesAsText("goal")).containsExactly("x > 0", "x > 5");
  }
}
