package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SharpenCommandTest {
  @TempDir Path folder;

  private Commands.Result sharpen(String statement, String variable) throws IOException {
    Path file = Files.writeString(folder.resolve("a.claims"), "claim c " + statement);
    return Commands.run(
        "sharpen", file, "c", variable, "--out", folder.resolve("out"), "--json", "--timeout", 600);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "for a, b, v: real assume v > 0 show (a + b)^2 <= v*(a^2 + b^2)|least|1.99999|2|true",
        "for a, b, v: real assume a >= 0 and b >= 0 show sqrt(a) + sqrt(b) <= v*sqrt(a +"
            + " b)|least|1.41421|sqrt(2)|true",
        "for x, v: real assume 0 <= x <= v show exp(-x) <= 1 - x/2|greatest|1.59363|1.59362|false",
        "for n, v: int assume n >= v and n >= 0 show 2^n >= n^2|least|3|4|true",
        "for x, v: real show x^2 - x + v > 0|least|1/4|1/4|true",
        "for n: nat; x, y: vector(n); v: real assume v >= 3 show norm(x + y)^2 <= v*(norm(x)^2 +"
            + " norm(y)^2)|least|1.99999|2|true"
      })
  void enclosesTheThresholdWithCertificatesThatReplay(
      String statement, String side, String fails, String holds, boolean exact) throws IOException {
    JsonNode thresholds = sharpen(statement, "v").json().get("thresholds");

    assertThat(thresholds).hasSize(1);
    assertThat(
            Stream.of("side", "failsAt", "holdsAt", "exact", "failsBeyond")
                .map(field -> thresholds.get(0).get(field).asText()))
        .containsExactly(side, fails, holds, "" + exact, "true");
    assertThat(Commands.run("verify", folder.resolve("out/certificates")).exit()).isZero();
  }

  @Test
  void aValueIsNotCalledTheLeastIfASmallerOneHolds() throws IOException {
    JsonNode thresholds = sharpen("for n: nat show 2^n >= n^2", "n").json().get("thresholds");

    assertThat(thresholds.findValuesAsText("holdsAt")).containsExactly("4", "2");
    assertThat(thresholds.findValuesAsText("failsBeyond")).containsOnly("false");
  }

  @Test
  void aClaimThatNeverChangesHasNoThreshold() throws IOException {
    Commands.Result run = sharpen("for x, v: real show x^2 + v^2 >= 0", "v");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.json().get("thresholds")).isEmpty();
  }

  @Test
  void aWrongNameGetsTheRightOnes() throws IOException {
    Commands.Result run = sharpen("for x, v: real show x <= v", "w");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("no number variable 'w'; there are x, v");
  }
}
