package org.hardplus.checker.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropositionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | x > 0 | x > 0
          | x + 1 | ! expected a formula, but found a number
          | | ! wrong number of terms: 0
          x > 1 | x > 0 | ! wrong number of premises: 1
          """)
  void assume(String premises, String terms, String outcome) {
    Steps.check(Rule.ASSUME, premises, terms, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | x > 0 | not x > 0
          1 < 0 | not x > 0 | x > 0
          x < x | y = 1 | not y = 1
          x <= x | x > 0 | ! the premise is not a contradiction
          x^2 < 0 | x > 0 | ! the premise is not a contradiction
          x > 0 | x > 0 | ! the premise is not a contradiction
          false | x | ! expected a formula
          | x > 0 | ! wrong number of premises: 0
          """)
  void absurd(String premises, String terms, String outcome) {
    Steps.check(Rule.ABSURD, premises, terms, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x > 0; x > 0 implies y > 0 | y > 0 | y > 0
          x > 0 or y > 0; x > 0 implies z = 1; y > 0 implies z = 1 | z = 1 | z = 1
          2*x > 2*y | y < x | y < x
          | x > 0 or x <= 0 | x > 0 or x <= 0
          not forall(k: int, t(k) > 0) | exists(j: int, t(j) <= 0) | exists(j: int, t(j) <= 0)
          | (x + 1)^2 = x^2 + 2*x + 1 | (x + 1)^2 = x^2 + 2*x + 1
          x > 0 implies y > 0 | y > 0 | ! does not follow
          y > 0; x > 0 implies y > 0 | x > 0 | ! does not follow
          x > 0 or y > 0; x > 0 implies z = 1 | z = 1 | ! does not follow
          x > 0 | x > 0 and 0 < x | x > 0 and 0 < x
          x >= 0 | x > 0 | ! does not follow
          -x > 0 | x > 0 | ! does not follow
          integer(2*x) | integer(x) | ! does not follow
          | x/x = 1 | ! does not follow
          | sqrt(x^2) = x | ! does not follow
          | (x^2)^(1/2) = x | ! does not follow
          exists(k: int, t(k) > 0) | forall(k: int, t(k) > 0) | ! does not follow
          forall(k: int, f(k) > 0) | forall(k: real, f(k) > 0) | ! does not follow
          forall(k = 1..n, t(k) > 0) | forall(k = 0..n, t(k) > 0) | ! does not follow
          forall(i: real, exists(j: real, i < j)) | exists(j: real, forall(i: real, i < j)) | ! does not follow
          | exists(k = 1..n, true) | ! does not follow
          | sum(k = 1..n, t(k)) = prod(k = 1..n, t(k)) | ! does not follow
          | sum(i = 1..n, sum(j = 1..m, i)) = sum(i = 1..n, sum(j = 1..m, j)) | ! does not follow
          | x | ! expected a formula
          """)
  void logic(String premises, String terms, String outcome) {
    Steps.check(Rule.LOGIC, premises, terms, outcome);
  }
}
