package org.hardplus.checker.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantifiersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          forall(u: real, u^2 >= 0) | x + 1 | (x + 1)^2 >= 0
          forall(k: int, t(k) > 0) | 1/2 | integer(1/2) implies t(1/2) > 0
          forall(k = 1..n, t(k) > 0) | m | integer(m) and 1 <= m <= n implies t(m) > 0
          forall(u: real, exists(x: real, x > u)) | x | exists(v: real, v > x)
          forall(i: real, forall(j = 1..i, i > j)) | x; y | integer(y) and 1 <= y <= x implies x > y
          forall(g: real -> real, sum(k = 1..n, g(g(k))) = 0) | fun(i, i*x) | sum(k = 1..n, k*x*x) = 0
          forall(g: real -> real, forall(u: real, g(u) = 0)) | fun(i, sum(k = 1..i, k*i)) | forall(u: real, sum(k = 1..u, k*u) = 0)
          forall(g: real -> int, g(0) = 0) | f | forall(i: real, integer(f(i))) implies f(0) = 0
          exists(u: real, u > 0) | x | ! fewer than 1 universal quantifiers
          not forall(u: real, u > 0) | x | ! fewer than 1 universal quantifiers
          forall(u: real, u > 0) implies false | x | ! fewer than 1 universal quantifiers
          forall(u: real, u = u) | x; y | ! fewer than 2 universal quantifiers
          forall(u: real, u = u) | f | ! expected a number, but found a function of 1 argument
          forall(u: real, u = u) | x > 0 | ! expected a number, but found a formula
          forall(g: int -> real, true) | x | ! expected a function of 1 argument, but found a number
          forall(g: int -> real, true) | w | ! but found a function of 2 arguments
          | x | ! wrong number of premises
          """)
  void instantiate(String premises, String terms, String outcome) {
    Steps.check(Rule.INSTANTIATE, premises, terms, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x^2 >= 0 | x | forall(u: real, u^2 >= 0)
          assume y > 0 | x | forall(u: real, y > 0)
          f(x) = f(x) | f | forall(g: real -> real, g(x) = g(x))
          w(x, y) = 0                 | w                    | forall(g: (real, real) -> real, g(x, y) = 0)
          assume x > 0 | x | ! x is not arbitrary: it occurs in the open assumption x > 0
          assume sum(k = 1..n, x) > 0 | x | ! x is not arbitrary
          assume total(t, n) > 0 | t | ! t is not arbitrary
          x = x | x + 0 | ! x + 0 is not a variable
          f(x) = 0 | f(x) | ! f(x) is not a variable
          w(1, 1) = 0 | fun(i, j, w(j, i)) | ! is not a variable
          twice(x) = 0 | twice | ! twice is not a variable
          """)
  void generalize(String premises, String terms, String outcome) {
    Steps.check(Rule.GENERALIZE, premises, terms, outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          integer(n) and (n <= 0 or t(n - 1) > 0) implies t(n) > 0 | n; 0; t(n) > 0 | integer(n) implies t(n) > 0
          integer(x) and (m >= x or f(-1 + x) = 0) implies f(x) = 0 | x; m; f(x) = 0 | integer(x) implies f(x) = 0
          integer(n) and t(n - 1) > 0 implies t(n) > 0 | n; 0; t(n) > 0 | ! induction needs
          integer(n) and (n = 0 or t(n - 1) > 0) implies t(n) > 0 | n; 0; t(n) > 0 | ! induction needs
          integer(n) and (n < 0 or t(n - 1) > 0) implies t(n) > 0 | n; 0; t(n) > 0 | ! induction needs
          integer(n) and (n <= 0 or t(n) > 0) implies t(n) > 0 | n; 0; t(n) > 0 | ! induction needs
          integer(n) and (n <= 0 or t(n + 1) > 0) implies t(n) > 0 | n; 0; t(n) > 0 | ! induction needs
          integer(n) and (n <= n - 1 or false) implies false | n; n - 1; false | ! the start n - 1 depends on n
          assume integer(n) and (n <= 0 or t(n - 1) > 0) implies t(n) > 0 | n; 0; t(n) > 0 | ! n is not arbitrary
          true | 2*n; 0; true | ! 2*n is not a variable
          true | t; 0; true | ! expected a number
          true | n; 0; t(n) | ! expected a formula
          """)
  void induct(String premises, String terms, String outcome) {
    Steps.check(Rule.INDUCT, premises, terms, outcome);
  }
}
