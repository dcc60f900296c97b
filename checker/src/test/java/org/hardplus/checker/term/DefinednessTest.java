package org.hardplus.checker.term;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.fixtures.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinednessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x^2/2 + exp(y) + soft(z) | true
          0*log(x) | x > 0
          sqrt(x)/y | x >= 0 and y != 0
          x^n | n >= 0 or x != 0
          x^y | x > 0 or x = 0 and y > 0 or integer(y) and (y >= 0 or x != 0)
          x > 0 and 1/x > 0 | x > 0 implies x != 0
          1/x > 0 and x > 0 | x != 0
          x > 0 implies log(x) < x | x > 0 implies x > 0
          x = 0 or x/x = 1 | not x = 0 implies x != 0
          0 < x < 1/x | 0 < x implies x != 0
          if(x = 0, 1/y, 1/z) | (x = 0 implies y != 0) and (not x = 0 implies z != 0)
          sum(k = 1..x, t(k)) | integer(x)
          prod(k = 1..n, 1/k) | forall(k = 1..n, k != 0)
          exists(k = 1..n, 1/k > 0) | forall(k = 1..n, k != 0)
          exists(u: real, t(u) > 0) | forall(u: real, integer(u))
          t(n*m - b + floor(x) + s(n) + grid(n, m)) | true
          t(n/2) | integer(n/2)
          t(t(n)) | integer(t(n))
          t(row(n)) | integer(row(n))
          t(if(x > 0, n, x)) | integer(if(x > 0, n, x))
          inverse(x - 1) | x - 1 != 0
          constant(1/x, y) | x != 0 and integer(y)
          total(s, n) + total(f, n) + ones(s) | true
          total(fun(i, 1/i), n) | forall(i: int, i != 0)
          ones(t) | forall(i: int, integer(t(i)) and 0 <= t(i) <= 1)
          ones(fun(i, thresh(i)))                   | true
          ones(fun(i, grid(i, i)))                  | true
          ones(fun(i, if(i > 0, 0, 1)))             | true
          ones(fun(i, 2))                           | forall(i: int, integer(2) and 0 <= 2 <= 1)
          ones(fun(i, -1))                          | forall(i: int, integer(-1) and 0 <= -1 <= 1)
          ones(fun(i, b + b))                       | forall(i: int, integer(b + b) and 0 <= b + b <= 1)
          ones(fun(i, floor(x)))                    | forall(i: int, integer(floor(x)) and 0 <= floor(x) <= 1)
          forall(k: 0..2, ones(fun(i, k)) > 0)      | forall(k: 0..2, forall(i: int, integer(k) and 0 <= k <= 1))
          forall(k: -1..1, ones(fun(i, k)) > 0)     | forall(k: -1..1, forall(i: int, integer(k) and 0 <= k <= 1))
          t(if(x > 0, x, n))                        | integer(if(x > 0, x, n))
          exists(u: real, sum(k = 1..2, k) = t(u))  | forall(u: real, integer(u))
          t(n + x)                                  | integer(n + x)
          at_half(t) | forall(i: real, integer(i))
          """)
  void derivesTheCondition(String text, String condition) {
    assertThat(Definedness.of(term(text), Texts.VARIABLES)).isEqualTo(term(condition));
  }

  @Test
  void aDefinitionBringsEachOfItsConditions() {
    Term call = term("g(x, y) + 1/y", Texts.file("def g(u, v) = log(u)/v").scope());
    assertThat(Definedness.of(call, Texts.VARIABLES)).isEqualTo(term("x > 0 and y != 0"));
  }

  @Test
  void aVariableWithoutATypeHasNoCondition() {
    assertThatThrownBy(() -> Definedness.of(term("x"), List.of()))
        .hasMessage("x has no declared type");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0^0 | TRUE
          0^(-1) | FALSE
          0^(1/2) | TRUE
          0^(-1/2) | FALSE
          (-2)^(-3) | TRUE
          (-2)^(1/2 + 3/2) | TRUE
          (-8)^(1/3) | FALSE
          1/0 | FALSE
          1/(-1) | TRUE
          log(0) | FALSE
          sqrt(0) | TRUE
          sqrt(-1) | FALSE
          sum(k = 1..0, 1/0) | TRUE
          sum(k = 1/2..0, 1) | FALSE
          false and 1/0 = 0 | TRUE
          true or 1/0 = 0 | TRUE
          1/0 = 0 or true | FALSE
          exists(k = -1..0, 1/k < 0) | FALSE
          constant(1, 1/2) | FALSE
          row(1/2) | FALSE
          """)
  void agreesWithTheLanguageAtItsEdges(String text, Truth defined) {
    assertThat(new Evaluator(Map.of(), 32, 10_000).truth(Definedness.of(term(text), List.of())))
        .isEqualTo(defined);
  }
}
