package org.hardplus.export.smtlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.Commands;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.run.Library;
import org.hardplus.run.Selection;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds z3's answers against each claim's {@code expect}, which other tests show is our verdict.
 */
@Tag("external")
class SecondOpinionTest {
  private static final List<String> UNDECIDED = List.of("unknown", "timeout");
  private static final int QUICK_MILLIS = 200;

  @TempDir private Path folder;

  @Test
  void z3DecidesEveryFeatureAsExpected() throws Exception {
    List<Claim> claims = claimsIn("proofs/src/test/resources/org/hardplus/export/smtlib");
    assertThat(compare("features", claims, 60_000))
        .hasSameSizeAs(claims)
        .doesNotContainValue("unknown")
        .doesNotContainValue("timeout");
  }

  @ParameterizedTest
  @ValueSource(strings = {"examples", "proofs/src/test/resources/org/hardplus/prover"})
  void z3NeverContradictsAFileOfClaims(String place) throws Exception {
    assertThat(compare(place, claimsIn(place), QUICK_MILLIS)).containsValues("sat", "unsat");
  }

  @Test
  void z3NeverContradictsTheLibrary() throws Exception {
    List<Claim> claims = LargeStack.call(() -> Library.select(List.of(""), false).claims());
    assertThat(compare("library", claims, QUICK_MILLIS)).containsValues("sat", "unsat");
  }

  private static List<Claim> claimsIn(String place) {
    Path path = Commands.ROOT.resolve(place);
    return LargeStack.call(() -> Selection.ofFiles(List.of(path)).claims());
  }

  /** z3's answer to each claim that can be exported, by id. */
  private Map<String, String> compare(String name, List<Claim> claims, int millis)
      throws Exception {
    Map<String, String> answers = new LinkedHashMap<>();
    for (Claim claim : claims) {
      Query query;
      try {
        query = LargeStack.call(() -> Query.of(claim));
      } catch (Unstatable skipped) {
        continue;
      }
      String answer = z3(query, millis);
      answers.put(claim.id(), answer);
      if (!UNDECIDED.contains(answer)) {
        assertThat(answer).as(query.text()).isIn(agreeing(claim.expected()));
      }
    }
    long decided = answers.values().stream().filter(answer -> !UNDECIDED.contains(answer)).count();
    System.out.printf(
        "%s: %d claims, %d exported, %d decided by z3%n",
        name, claims.size(), answers.size(), decided);
    return answers;
  }

  /** A conditional claim is no truer than its cites, which a test may make up. */
  private static List<String> agreeing(Verdict verdict) {
    return switch (verdict) {
      case PROVED, VACUOUS -> List.of("unsat");
      case REFUTED -> List.of("sat");
      case CONDITIONAL, UNKNOWN -> List.of("sat", "unsat");
    };
  }

  private String z3(Query query, int millis) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("query.smt2"), query.text());
    Process z3 =
        // Not every tactic heeds the soft limit, -t.
        new ProcessBuilder("z3", "-t:" + millis, "-T:" + (millis / 1000 + 1), file.toString())
            .redirectErrorStream(true)
            .start();
    String answer = new String(z3.getInputStream().readAllBytes(), UTF_8).strip();
    z3.waitFor();
    // The alarm can also go off just after the answer.
    return answer.replaceFirst("\\s+timeout$", "");
  }
}
