package org.hardplus.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.hardplus.Commands;
import org.hardplus.api.Hardplus;
import org.hardplus.checker.statement.Verdict;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class NotionsTest {
  @Test
  void theTranslationMeansWhatIsWritten() {
    NotionRun run = new NotionRun(2, line -> {});
    run.draw(300).forEach(run::translate);

    assertThat(run.failures).isEmpty();
    assertThat(List.of("holds", "false", "undefined", "excluded", "missing"))
        .allSatisfy(status -> assertThat(run.byTranslation.count(status, status)).isPositive());
    assertThat(run.byTranslation.inColumn("unsure")).isLessThan(run.byTranslation.total() / 5);
  }

  @Test
  void nothingIsProvedThatFailsOnlyInLargeSpacesOrInTheLimit() {
    Path file =
        Commands.ROOT.resolve("proofs/src/test/resources/org/hardplus/soundness/never.claims");
    assertThat(new Hardplus().withTimeout(Duration.ofSeconds(2)).check(file).results())
        .isNotEmpty()
        .allSatisfy(result -> assertThat(result.verdict()).isIn(Verdict.REFUTED, Verdict.UNKNOWN));
  }

  @Test
  void verdictsAgreeWithDirectEvaluation() {
    NotionRun run = new NotionRun(3, line -> {});
    run.decide(run.draw(60), run.verdicts());

    assertThat(run.failures).isEmpty();
    assertThat(run.byEvaluation.count("fails at no sampled point", "proved")).isPositive();
    assertThat(run.byEvaluation.count("false at our point", "refuted")).isPositive();
  }
}
