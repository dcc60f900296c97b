package org.hardplus.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.hardplus.Commands;
import org.junit.jupiter.api.Test;

/** Keeps the page of findings in step with the audit. */
class FindingsTest {
  private static final String PAPER = "martens2013.";
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| `(\\w+)` \\| [^`]+ \\| `([^`]+)` \\| [^`]+ \\| `(\\w+)`");

  private final Map<String, JsonNode> claims = AuditRun.RESULT.claims();

  private static String page() throws IOException {
    return Files.readString(Commands.ROOT.resolve("docs/findings.md"));
  }

  private List<String> withVerdict(String verdict) {
    return claims.keySet().stream()
        .filter(id -> claims.get(id).get("verdict").asText().equals(verdict))
        .toList();
  }

  @Test
  void eachRefutedClaimHasARowWithItsWitnessAndRepair() throws IOException {
    List<MatchResult> rows = ROW.matcher(page()).results().toList();
    assertThat(rows.stream().map(row -> PAPER + row.group(1)))
        .containsExactlyInAnyOrderElementsOf(withVerdict("refuted"));
    for (MatchResult row : rows) {
      JsonNode claim = claims.get(PAPER + row.group(1));
      assertThat(claim.get("explanation").get(0).asText()).contains(row.group(2));
      assertThat(claim.get("repair").asText()).isEqualTo(row.group(3));
      assertThat(claims.get(PAPER + row.group(3)).get("verdict").asText())
          .isIn("proved", "conditional");
    }
  }

  @Test
  void theConditionalClaimsAreNamed() throws IOException {
    String sentence = page().split("## What is cited")[1].split(" are `conditional`")[0];
    assertThat(Pattern.compile("`(\\w+)`").matcher(sentence).results())
        .map(name -> PAPER + name.group(1))
        .containsExactlyInAnyOrderElementsOf(withVerdict("conditional"));
  }
}
