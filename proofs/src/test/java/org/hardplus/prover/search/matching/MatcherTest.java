package org.hardplus.prover.search.matching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.Bench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the patterns, u, v and g are the unknowns. */
class MatcherTest {
  private final Bench bench = new Bench("for u, v, x, n: real; g, f: real -> real show true");
  private final List<Head.Variable> unknowns =
      List.of(new Head.Variable("u", 0), new Head.Variable("v", 0), new Head.Variable("g", 1));
  private final Matcher matcher = new Matcher(bench.proof, unknowns);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exp(u)              | exp(x + 1)            | u    | x + 1
          f(2*u + 1)          | f(4*x + 7)            | u    | 2*x + 3
          max(u, u + v)       | max(x, x + n)         | v    | n
          sum(k = 1..v, g(k)) | sum(j = 1..n, x*j^2)  | g(3) | 9*x
          """)
  void unknownsAreFoundUpToCalculation(String pattern, String term, String asked, String value) {
    Map<Head.Variable, Term> values =
        matcher.match(bench.term(pattern), bench.term(term), Map.of()).orElseThrow();

    assertThat(bench.proof.atoms().polynomial(matcher.fill(bench.term(asked), values)))
        .isEqualTo(bench.proof.atoms().polynomial(bench.term(value)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exp(u)           | log(x)
          max(u, u)        | max(x, n)
          f(u^2)           | f(x)
          sum(k = 1..n, u) | sum(k = 1..n, k)
          """)
  void thereIsNoMatch(String pattern, String term) {
    assertThat(matcher.match(bench.term(pattern), bench.term(term), Map.of())).isEmpty();
  }

  @Test
  void aCallOfAKnownFunctionIsABetterPatternThanABuiltIn() {
    assertThat(Patterns.of(List.of(bench.term("abs(u) <= f(u) + 2*u")), unknowns))
        .containsExactly(bench.term("f(u)"));
  }
}
