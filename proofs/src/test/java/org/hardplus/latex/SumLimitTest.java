package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of the letters under a sum it binds. */
class SumLimitTest {
  private static Reading.Stated read(String term) {
    return PaperText.last("\\[ " + term + " = 0 \\]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \\sum_{i=1}^n \\sum_{j=1, i \\ne j}^n a_i a_j | sum(i = 1..n, sum(j = 1..n, if(i != j, a(i)*a(j), 0)))
          \\sum_{j=1, i \\ne j}^n a_i a_j | sum(j = 1..n, if(i != j, a(i)*a(j), 0))
          \\sum_{i=1, j \\ne i}^n a_i a_j | sum(i = 1..n, sum(j = 1..n, if(j != i, a(i)*a(j), 0)))
          \\sum_{i=1, j=1}^n a_i a_j | sum(i = 1..n, sum(j = 1..n, a(i)*a(j)))
          \\sum_{t \\in [n], \\tau \\le t} a_t | sum(t = 1..n, if(tau <= t, a(t), 0))
          \\sum_{t=1}^n \\sum_{t > s} a_t a_s | sum(t = 1..n, sum(s = 1..n, if(t > s, a(t)*a(s), 0)))
          \\sum_{n \\ge i \\ge 1} a_i | sum(i = 1..n, a(i))
          \\sum_{j < k} a_j | sum(j = 1..k - 1, a(j))
          """)
  void bindsWhatVaries(String term, String readAs) {
    assertThat(read(term).goal()).isEqualTo(readAs + " = 0");
  }

  @Test
  void aConditionOnTheSecondIndexIsNoneOnTheFirst() {
    assertThat(read("\\sum_{i, j \\ne i} a_i a_j").goal()).contains("if(j != i, a(i)*a(j), 0)");
  }

  @Test
  void aVariableThatComesAgainStartsACondition() {
    assertThat(read("\\sum_{i, j, i \\ne j} a_i a_j").goal())
        .isEqualTo("sum(i = 1..alli_size, sum(j = 1..alli_size, if(i != j, a(i)*a(j), 0))) = 0");
  }

  @Test
  void pairsDoNotBorrowALimitThatEndsAtTheFirstIndex() {
    assertThat(read("(\\sum_{j=1}^i a_j) + \\sum_{i \\ne j} a_i a_j").goal())
        .contains("sum(i = 1..alli_size, sum(j = 1..alli_size,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \\sum_{i \\ne j} A_{ij} | sum(i = 1..n, sum(j = 1..n, if(i != j, A(i, j), 0)))
          \\sum_{i \\ne j} A_{ij} - A_{jj} | sum(i = 1..n, if(i != j, A(i, j), 0)) - A(j, j)
          \\sum_{j \\ge i} A_{ij} | sum(j = i..n, A(i, j))
          """)
  void aDeclaredIndexIsFixedOnlyIfItStandsOutsideToo(String term, String readAs) {
    String declared = "%hp for n, i, j: nat; A: matrix(n, n)\n";
    assertThat(PaperText.last(declared + "\\[ " + term + " = 0 \\]").goal())
        .isEqualTo(readAs + " = 0");
  }

  @Test
  void aSupremumMayRunOverPairsOfPoints() {
    assertThat(read("\\sup_{x \\ne y} |f(x) - f(y)|").goal())
        .startsWith("sup(x: real, sup(y: real where x != y,");
  }

  @Test
  void aSumOverPairsEndsTheSumBeforeIt() {
    assertThat(read("\\sum_{i=1}^n a_i^2 + 2 \\sum_{i < j} a_i a_j").goal())
        .startsWith("sum(i = 1..n, a(i)^2) + 2*sum(i = 1..n, sum(j");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\sum_{i \\ne j \\ne k} a_i a_j a_k", "\\sum_{\\tau \\ge j < T} a_j"})
  void aChainWithNoOneDirectionIsNotRead(String term) {
    assertThat(read(term).goal()).startsWith("opaque");
  }

  @Test
  void aDigitBeforeAnIndexNumbersARowWhereAFirstRowIsNear() {
    assertThat(read("z_{1i} + z_{2i}").goal()).isEqualTo("z(1, i) + z(2, i) = 0");
    assertThat(read("z_{i} + z_{2i}").goal()).isEqualTo("z(i) + z(2*i) = 0");
  }
}
