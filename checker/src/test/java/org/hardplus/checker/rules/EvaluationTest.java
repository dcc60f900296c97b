package org.hardplus.checker.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | 0.1 + 0.2 = 0.3; 2 | 0.1 + 0.2 = 0.3
          | 1096 < exp(7) < 1097; 32 | 1096 < exp(7) < 1097
          | soft(800) > 800; 32 | soft(800) > 800
          2 <= x <= 2 | x = 2; 2 | x = 2
          | true; 1073741824 | ! the precision must be
          1 <= x <= 2 | log(x) < 0.7; 32 | log(x) < 0.7
          0 <= f(x) <= 1 | f(x)^2 <= 1; 32 | f(x)^2 <= 1
          | forall(k = 1..3, exists(j: bit, row(k) > j)); 8 | forall(k = 1..3, exists(j: bit, row(k) > j))
          | total(fun(i, i^2), 3) = 14; 8 | total(fun(i, i^2), 3) = 14
          | exp(7) <= 1096; 32 | ! shows this to be false
          | exp(1/10^30) <= 1 + 1/10^30; 32 | ! does not decide
          | exp(1/10^30) <= 1 + 1/10^30; 400 | ! shows this to be false
          | exp(-1000) = 0; 32 | ! shows this to be false
          | sqrt(2)^2 = 2; 64 | ! does not decide
          0 <= x <= 1 | x > 0; 32 | ! does not decide
          0 <= x <= 1 | x = x; 32 | ! does not decide
          0 <= x <= 1 | integer(x); 32 | ! does not decide
          -1 <= x <= 1 | abs(1/x) >= 1; 32 | ! does not decide
          1 <= n <= 2 | sum(k = 1..n, 1) = 1; 32 | ! does not decide
          | y^2 >= 0; 32 | ! does not decide
          | forall(k: int, k < 10); 32 | ! does not decide
          | forall(k = 1..10, k < 10); 32 | ! shows this to be false
          | exists(k = 1..0, true); 32 | ! shows this to be false
          x <= 1 | x < 2; 32 | ! does not confine a term
          0 <= x and y <= 1 | x < 2; 32 | ! does not confine a term
          0 >= x >= 1 | x < 2; 32 | ! does not confine a term
          0 <= x <= y | x >= 0; 32 | ! y is not a literal number
          2 <= x <= 1 | x >= 0; 32 | ! the bounds are reversed
          | true; 1 | ! the precision must be a whole number of bits, at least 2, not 1
          | true; 5/2 | ! the precision must be
          | true; 1e12 | ! the precision must be
          | true; n | ! n is not a literal number
          | 1; 32 | ! expected a formula
          """)
  void evaluate(String premises, String terms, String outcome) {
    Steps.check(Rule.EVALUATE, premises, terms, outcome);
  }
}
