package org.hardplus.audit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.Commands;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.run.Library;
import org.junit.jupiter.api.Test;

/** Keeps the map of the paper in step with its library. */
class MapTest {
  private static final Pattern NAME = Pattern.compile("`(\\w+)`(†?)");

  private static String page() throws IOException {
    return Files.readString(Commands.ROOT.resolve("docs/map.md"));
  }

  @Test
  void theMapNamesExactlyTheListedClaimsAndMarksTheRefutedOnes() throws IOException {
    Set<String> listed =
        Library.select(List.of("martens2013"), false).claims().stream()
            .filter(claim -> claim.kind() == Claim.Kind.CLAIM)
            .map(claim -> claim.name().text() + (claim.expected() == Verdict.REFUTED ? "†" : ""))
            .collect(toSet());
    Set<String> mapped =
        NAME.matcher(page()).results().map(name -> name.group(1) + name.group(2)).collect(toSet());
    assertThat(mapped).containsExactlyInAnyOrderElementsOf(listed);
  }

  @Test
  void eachOfThePapersNineteenStatementsHasARow() throws IOException {
    Pattern row =
        Pattern.compile("(?m)^\\| (?:Definition|Lemma|Theorem|Proposition|Remark|Fact) (\\d+)");
    assertThat(row.matcher(page()).results().map(match -> Integer.valueOf(match.group(1))))
        .hasSameElementsAs(IntStream.rangeClosed(1, 19).boxed().toList());
  }

  @Test
  void aRowWithNoClaimGivesTheReason() throws IOException {
    assertThat(page().lines().filter(line -> line.startsWith("| ") && !line.contains("`")))
        .allMatch(line -> line.startsWith("| Place |") || line.matches(".*\\| None \\| \\w.*"));
  }
}
