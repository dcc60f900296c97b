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
          forall(i: real, f(i) = i^2) | f; at_half(f) > 0 | at_half(f) > 0 implies at_half(fun(i, i^2)) > 0
          forall(i: real, forall(j: real, w(i, j) = i)) | w; w(x, y) > 0 | w(x, y) > 0 implies x > 0
          forall(i: real, f(i) = x) | f; forall(x: real, f(x) > x) | forall(u: real, f(u) > u) implies forall(u: real, x > u)
          forall(i: int, f(i) = 0) | f; f(1/2) = 0 | ! fun cannot bind its variable in this way
          forall(i = 1..n, f(i) = 0) | f; f(0) = 0 | ! fun cannot bind its variable in this way
          exists(i: real, f(i) = 0) | f; f(0) = 0 | ! the premise is not an equation
          forall(i: real, i > 0 implies f(i) = 0) | f; f(0) = 0 | ! the premise is not an equation
          forall(i: real, f(i) <= 0) | f; f(0) = 0 | ! the premise is not an equation
          forall(i: real, f(i) = 0) | z; z = 0 | ! expected a number
          forall(i: real, w(i, i) = 0) | w; w(0, 1) = 0 | ! expected a function of 2 arguments
          forall(i: real, f(i) = 0) | fun(i, f(2*i)); f(0) = 0 | ! is not a variable
          forall(i: real, forall(j: real, w(i, j) = i)) | fun(i, j, w(j, i)); w(0, 1) = 0 | ! is not a variable
          """)
  void congruence(String premises, String terms, String outcome) {
    Steps.check(Rule.CONGRUENCE, premises, terms, outcome);
  }
}
