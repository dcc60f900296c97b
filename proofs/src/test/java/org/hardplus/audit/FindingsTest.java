package org.hardplus.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.hardplus.Commands;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.run.Library;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the page of findings, and the README's count of them, equal to the claim files. */
@Tag("slow")
class FindingsTest {
  private static final String PAGE = "docs/findings.md";

  private final List<Claim> refuted =
      Library.select(List.of(), false).claims().stream()
          .filter(claim -> claim.expected() == Verdict.REFUTED)
          .toList();

  /** The text of a page on one line. */
  private static String unwrapped(String page) throws IOException {
    return Files.readString(Commands.ROOT.resolve(page)).replaceAll("\\s+", " ");
  }

  private List<Claim> ofKind(Claim.Fault fault) {
    return refuted.stream()
        .filter(claim -> claim.notes().finding().orElseThrow().fault() == fault)
        .toList();
  }

  private static String entry(Claim claim) {
    Claim.Notes notes = claim.notes();
    String point = AuditRun.RESULT.claims().get(claim.id()).get("explanation").get(0).asText();
    return "`%s` (%s).** %s It fails at `%s`.%s"
        .formatted(
            claim.name().text(),
            notes.place(),
            notes.finding().orElseThrow().sentence(),
            point.substring("at ".length()),
            notes.repair().isEmpty() ? "" : " The repair is `" + notes.repair() + "`.");
  }

  @Test
  void everyRefutedClaimHasAFinding() {
    assertThat(refuted)
        .isNotEmpty()
        .allSatisfy(claim -> assertThat(claim.notes().finding()).as(claim.id()).isPresent());
  }

  @ParameterizedTest
  @CsvSource({"ERROR, Errors", "CORNER, Corner cases", "MISPRINT, Misprints"})
  void eachFindingStandsUnderItsKindWithItsSentenceWitnessAndRepair(
      Claim.Fault fault, String heading) throws IOException {
    String section = unwrapped(PAGE).split("## " + heading + " ", -1)[1].split(" ## ", -1)[0];
    assertThat(Arrays.stream(section.split(" - \\*\\*", -1)).skip(1))
        .containsExactlyInAnyOrderElementsOf(
            ofKind(fault).stream().map(FindingsTest::entry).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {PAGE, "README.md"})
  void theKindsAreCountedApartAfterTheGoodNews(String page) throws IOException {
    String counts =
        "%d errors, %d corner cases and %d misprints"
            .formatted(
                ofKind(Claim.Fault.ERROR).size(),
                ofKind(Claim.Fault.CORNER).size(),
                ofKind(Claim.Fault.MISPRINT).size());
    assertThat(unwrapped(page)).containsSubsequence("headline results", "hold", counts);
  }
}
