package org.hardplus.checker.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EqualitiesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | twice(twice(x)); twice(0) | twice(twice(x)) = 2*(2*x)
          | sum(k = 1..n, total(fun(i, i*k), k)); total(t, 0) | sum(k = 1..n, total(fun(i, i*k), k)) = sum(k = 1..n, sum(j = 1..k, j*k))
          | positive(x); positive(0) | (positive(x) implies x > 0) and (x > 0 implies positive(x))
          | inverse(x); twice(x) | inverse(x) = inverse(x)
          | f(x); f(x) | ! f(x) is not a call of a definition
          | row(1); row(1) | ! row(1) is not a call of a definition
          | abs(x); abs(x) | ! abs(x) is not a call of a definition
          | twice; twice(x) | ! expected a number, but found a function
          | twice(x) | ! wrong number of terms: 1
          """)
  void unfold(String premises, String terms, String outcome) {
    Steps.check(Rule.UNFOLD, premises, terms, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          | if(x > 0, y, z) | (x > 0 implies if(x > 0, y, z) = y) and (x > 0 or if(x > 0, y, z) = z)
          | 1 + if(x > 0, y, z) | ! is not an if
          | max(x, y) | ! max(x, y) is not an if
          x > 0 | if(x > 0, y, z) | ! wrong number of premises: 1
          """)
  void branches(String premises, String terms, String outcome) {
    Steps.check(Rule.BRANCHES, premises, terms, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = y | z; f(z) = f(x) | f(x) = f(x) implies f(y) = f(x)
          x = 1 | z; forall(x: real, x > z) | forall(u: real, u > x) implies forall(u: real, u > 1)
          x <= y | z; f(z) > 0 | ! the premise is not an equation
          x != y | z; f(z) > 0 | ! the premise is not an equation
          not x = y | z; f(z) > 0 | ! the premise is not an equation
          x = y | f(z); f(z) > 0 | ! f(z) is not a variable
          x = y | f; f(z) > 0 | ! expected a function of 1 argument
          x = y | z; f(z) | ! expected a formula
          """)
  void congruence(String premises, String terms, String outcome) {
    Steps.check(Rule.CONGRUENCE, premises, terms, outcome);
  }
}
