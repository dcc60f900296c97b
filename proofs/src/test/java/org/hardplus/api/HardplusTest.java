package org.hardplus.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.SourceError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HardplusTest {
  private static final Path PAPER = Path.of("src/test/resources/org/hardplus/api/paper.claims");

  private final Hardplus hardplus = new Hardplus().withTimeout(Duration.ofMinutes(10));

  @Test
  void textGivesTypedResults() {
    Report report =
        hardplus.checkText("import std\nclaim c for x: real assume x > 0 show 0 < x <= x^2");
    Result result = report.get("c");
    assertThat(report.passed()).isFalse();
    assertThat(result.verdict()).isEqualTo(Verdict.REFUTED);
    assertThat(result.line()).isEqualTo(2);
    assertThat(result.counterexample().orElseThrow().failingLink()).hasValue(2);
    assertThat(report.toString()).contains("c is refuted, but expects proved", "at x = ");
  }

  @Test
  void aMistakeHasItsPlace() {
    assertThatExceptionOfType(SourceError.class)
        .isThrownBy(() -> hardplus.checkText("claim c\nshow x > 0"))
        .satisfies(mistake -> assertThat(mistake.line()).isEqualTo(2));
  }

  @Test
  void certificatesAreKeptVerifiedAndReusedWithNoTimeToSearch(@TempDir Path out) {
    assertThat(hardplus.withOutput(out).check(PAPER).results()).noneMatch(Result::isReused);
    assertThat(Hardplus.verify(out.resolve("certificates"), PAPER).passed()).isTrue();
    Report again = hardplus.withOutput(out).withTimeout(Duration.ofNanos(1)).check(PAPER);
    assertThat(again.results()).allMatch(Result::isReused).allMatch(Result::isExpected);
  }

  @Test
  void aResultsCertificateStandsAlone(@TempDir Path out) throws IOException {
    byte[] bytes =
        hardplus
            .checkText("claim c for x: real show exp(x) > 0")
            .get("c")
            .certificate()
            .orElseThrow();
    assertThat(Hardplus.verify(Files.write(out.resolve("c.json"), bytes)).passed()).isTrue();
  }
}
