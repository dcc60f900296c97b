package org.hardplus.checker.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.fixtures.Texts.file;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Table;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -2^2 | -(2^2)
          2^3^2 | 2^(3^2)
          2^-x*y | (2^(-x))*y
          x/y/z | (x/y)/z
          x - y - z | (x - y) - z
          x + y*z^2 | x + (y*(z^2))
          x^1/2 | (x^1)/2
          0.1 | 1/10
          1.5e-2 | 3/200
          x = y <= z | (x = y) and (y <= z)
          not x < y < z | not (x < y and y < z)
          not x = 0 and y = 0 or z = 0 | ((not (x = 0)) and y = 0) or z = 0
          x = 0 or y = 0 implies z = 0 | (x = 0 or y = 0) implies z = 0
          true implies false implies true | true implies (false implies true)
          min(x, y, z) | min(min(x, y), z)
          +x - +1                        | x - 1
          total(fun(i, w(i, n)), m)      | total(fun(k, w(k, n)), m)
          forall(x₁′: bit, x₁′ < .5)     | forall(u: 0..1, u < 1/2)
          x⁰ + y¹⁰                       | x^0 + y^10
          ln(x) | log(x)
          sum(n = 1..n, n) | sum(k = 1..n, k)
          x² − y⁻¹ ≤ 2×z·x | x^2 - y^(-1) <= 2*z*x
          x ≥ 1e−3 and y ≠ 0 | x >= 0.001 and y != 0
          forall(ε: real, ε > 0) | forall(u: real, u > 0)
          """)
  void readsAs(String text, String plain) {
    assertThat(term(text)).isEqualTo(term(plain));
  }

  @Test
  void aFileFromAnotherEditorReadsLikeACleanOne() {
    Claim saved =
        file("\uFEFFclaim c # note\r\n\tfor γ: real\r\n  show γ\u00A0>\r\n 0\r\n").claims().get(0);
    assertThat(saved.statement())
        .isEqualTo(file("claim c for γ: real show γ > 0").claims().get(0).statement());
  }

  @Test
  void aVerdictMayBeExpectedAfterTheScript() {
    assertThat(file("claim c show true proof qed expect unknown").claims().get(0).expected())
        .isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void keepsWhatStandsAroundAStatement() {
    List<Claim> claims =
        file("""
            section "Sums"
            cite known "A book" show true
            claim wrong "A title" at "page 3" show false expect refuted repair right
            lemma right show true proof have true proof qed qed
            """)
            .claims();
    assertThat(claims)
        .extracting(Claim::kind)
        .containsExactly(Claim.Kind.CITE, Claim.Kind.CLAIM, Claim.Kind.LEMMA);
    assertThat(claims).extracting(Claim::title).containsExactly("A book", "A title", "");
    assertThat(claims.get(1).expected()).isEqualTo(Verdict.REFUTED);
    assertThat(claims.get(1).notes())
        .isEqualTo(new Claim.Notes("Sums", "page 3", "right", Optional.empty()));
    assertThat(claims.get(2).expected()).isEqualTo(Verdict.PROVED);
    assertThat(claims.get(2).script()).hasSize(6);
  }

  @ParameterizedTest
  @CsvSource({
    "finding error \"Why.\" repair finding, ERROR",
    "repair finding finding corner \"Why.\", CORNER",
    "finding misprint \"Why.\" repair finding proof qed, MISPRINT"
  })
  void aFindingStandsOnEitherSideOfTheRepairAndReservesNoWord(String notes, Claim.Fault fault) {
    Claim claim =
        file("claim c for finding: real show finding > 0 expect refuted " + notes).claims().get(0);
    assertThat(claim.notes())
        .isEqualTo(
            new Claim.Notes("", "", "finding", Optional.of(new Claim.Finding(fault, "Why."))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          expect proved finding error "Why." | a finding must follow 'expect refuted'
          expect refuted finding typo "Why." | expected error, corner or misprint, but found 'typo'
          expect refuted finding error | expected a sentence in quotation marks
          """)
  void refusesAFindingThatIsIncomplete(String notes, String message) {
    assertThatThrownBy(() -> file("claim c show false " + notes)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"'', 1, 2, -1/2", "'', 2, 1, 8", "'', 0, 1, 0", "'', 1, 3, 0", "from 0, 1, 1, 1/4"})
  void readsATableRowByRow(String start, int row, int column, String entry) {
    Scope scope = file("def a = [[1, -1/2], [2^3, 0.25]] " + start).scope();
    Table table = (Table) scope.definitions().get("a").iterator().next();
    assertThat(table.at(List.of(Rational.of(row), Rational.of(column)))).hasToString(entry);
  }
}
