package org.hardplus.prover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Objects;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.prover.schedule.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Points with vectors, sets and random variables, found by the search or given by a script. */
class MiniaturesTest {
  private static final String SMOOTH =
      "for n: nat; L, h: real; x: vector(n); f: vector(n) -> real; g: vector(n) -> vector(n) ";

  private static Map<String, Certificate.Value> counterexample(String claim) {
    Bench bench = new Bench(claim);
    Drafts.Result result = new Refuter(bench.statement, bench.automation).refute().orElseThrow();
    Certificate.Counterexample found = result.counterexample().orElseThrow();
    assertThat(result.fact().assumptions()).isEmpty();
    assertThat(result.fact().formula())
        .isEqualTo(
            bench.statement.failsAt(Points.parse(bench.statement, found.point()), found.failure()));
    return found.point();
  }

  private static String text(Map<String, Certificate.Value> point, String name) {
    Certificate.Value value = point.get(name);
    return value instanceof Certificate.Cases cases
        ? cases.values().toString()
        : ((Certificate.Expression) Objects.requireNonNull(value)).text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for n: nat; x, y: vector(n) show norm(x + y) >= norm(x)                  | n    | 1
      for n: nat; x: vector(n) show norm1(x) <= norm(x)                        | x    | {1=1, 2=1, else=0}
      for n: nat; x: vector(n) show norm1(x)^2 <= 2*norm(x)^2                  | n    | 3
      for n: nat; x: vector(n) show x(2) = x(2)                                | n    | 1
      for X: random show E(X^2) = E(X)^2                                       | E[·] | fun(X: real -> real, 1/2*X(1) + 1/2*X(2))
      for X: random assume E(X) = 0 show X = 0                                 | X    | {1=1, else=-1}
      for C: set(real) show sup(x in C, x) = inf(x in C, x)                    | C    | fun(x, if(x = 0 or x = 1, 1, 0))
      for n: nat; a: int -> real show max(k = 1..n, a(k)) >= a(n)              | n    | 0
      for r: real assume 0 < r < 1 show sum(k = 1..inf, r^k) = 1/(1 - r)       | r    | 1/2
      for f: real -> real assume convex(f) show f(1) + f(-1) <= 2*f(0)         | f    | fun(x, x^2/2)
      """)
  void aCounterexampleIsSmall(String claim, String name, String value) {
    assertThat(text(counterexample(claim), name)).isEqualTo(value);
  }

  @Test
  void independentVariablesLiveOnAProductSpace() {
    String claim =
        "for X, Y: random assume independent(X, Y) and E(X) = 0 and E(Y) = 0 show E(X^2*Y^2) = 0";
    assertThat(text(counterexample(claim), "E[·]")).contains("1/4*X(4)").doesNotContain("X(5)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SMOOTH
            + "assume 0 < h < L and smooth(f, g, L) and strongly_convex(f, g, h) and g(x) != 0 show true",
        "for n: nat; X: int -> random assume n >= 2 and independent(k = 1..n, X(k)) and forall(k = 1..n, Var(X(k)) = 1) show true",
        "for X: random assume Var(X) > 0 and forall(l: real, E(exp(l*X)) <= exp(l^2/2)) show true",
        "for n: nat; C: set(vector(n)); x, p: vector(n) assume convex_set(C) and p in C and not x in C show true",
        "for n: nat; A: matrix(n, n) assume psd(A) and trace(A) > frobenius(A) show true",
      })
  void assumptionsAreMet(String claim) {
    Bench bench = new Bench(claim);
    Applicability applicability = new Applicability(bench.statement, bench.automation);
    assertThat(applicability.isMet(Schedule.Depth.SEARCH)).isTrue();
    assertThat(applicability.example().orElseThrow().fact().assumptions()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "show sup(x: real, x) >= 0",
        "for a: real assume a > 0 show sup(x: real, a*x^2) >= 0",
        "for f: real -> real assume lipschitz(f, 1) and f(10^12) - f(0) > 10^12 show true",
        "for X: random assume independent(X, X) and Var(X) > 0 show true",
      })
  void assumptionsThatSamplesAloneMayMeetGetNoExample(String claim) {
    Bench bench = new Bench(claim);
    assertThat(new Applicability(bench.statement, bench.automation).isMet(Schedule.Depth.SEARCH))
        .isFalse();
  }

  @Test
  void aTrueClaimPaysLittleForTheFirstSearch() {
    Bench bench = new Bench(SMOOTH + "assume L > 0 and smooth(f, g, L) show f(x - g(x)/L) <= f(x)");
    assertThat(new Refuter(bench.statement, bench.automation).refute(Schedule.Depth.GLANCE))
        .isEmpty();
    assertThat(bench.proof.fuel().spent()).isLessThan(600_000);
  }

  private static Attempt scripted(String claim, String point) {
    return Bench.attempt(
        claim + " expect refuted proof counterexample " + point + " qed", new Ledger());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for n: nat; A: matrix(n, n) show psd(A)                                   | n = 2, A = [[1, 2], [2, 1]]
      for n: nat; A: matrix(n, n) show trace(A) = 1                             | n = 2, A = identity(n)
      for v: int -> vector(1) show v(0) = v(1)                                  | v = [[1], [2]] from 0
      for v: int -> vector(1) show v(1) = v(2)                                  | v = fun(t, if(t = 1, [1], [-1]))
      for f: vector(2) -> real show lipschitz(f, 1)                             | f = fun(u, norm(u)^2/2)
      for C: set(vector(2)) show convex_set(C)                                  | C = {[0, 1], [1, 1]}
      for C: set(real) show 1 in C                                              | C = {}
      for C: set(real) show not 1 in C                                          | C = {x where 0 <= x <= 2}
      for X: random show E(X) != 0                                              | outcomes = [2/3, 1/3], X = {1, -2}
      for G: random vector(1) show E(G) != 0                                    | G = {[1], [-1]}
      for X: int -> random show Var(X(2)) != 4                                  | X = fun(k, {k, -k})
      for X: int -> random; Y: random show E(X(2)*Y) != 3                       | X = [{0, 1}, {0, 3}], Y = 2
      """)
  void aScriptGivesItsPointInNotation(String claim, String point) {
    assertThat(scripted(claim, point)).isNotInstanceOf(Attempt.GaveUp.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      for n: nat; x: vector(n) show x = 0 | n = 2, x = [1]                      | the dimension here is 2, but this list has length 1
      for n: nat; x: vector(n) show x = 0 | x = [1], n = 1                      | give the dimension n
      for n: nat; x: vector(n) show x = 0 | n = 1, x = 1                        | expected vector(1), but found a number
      for X: random show E(X) = 0         | outcomes = [1/2, 1/3], X = {1, 2}   | positive probabilities that add up to 1
      for X: random show E(X) = 0         | outcomes = [1, 0], X = {1, 2}       | positive probabilities that add up to 1
      for X, Y: random show X = Y         | X = {1, 2}, Y = {1, 2, 3}           | the lengths are 2 and 3
      for x: real show x = 0              | outcomes = [1], x = 1               | 'outcomes' is not a variable
      """)
  void aMistakeInAPointIsNamed(String claim, String point, String message) {
    assertThatThrownBy(() -> scripted(claim, point))
        .isInstanceOf(SourceError.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SMOOTH + "assume smooth(f, g, L) show true proof have f(x - h*g(x)) <= f(x) qed",
        "for X: random assume X >= 0 show X <= X^2 + 1 proof have X <= E(X) qed",
      })
  void aFalseStepGetsItsPoint(String claim) {
    assertThat(((Attempt.GaveUp) Bench.attempt(claim, new Ledger())).open())
        .singleElement()
        .matches(goal -> goal.falseAt().isPresent());
  }
}
