package org.hardplus.checker.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreludeTest {
  private static Term term(String text) {
    return TermParser.parse(new Source("test", text), Scope.EMPTY).term();
  }

  private static Truth truth(Term formula) {
    return new Evaluator(Map.of(), 300, Evaluator.MAX_WORK).truth(formula);
  }

  private static Truth isDefined(Term term) {
    return truth(Definedness.of(term, List.of()));
  }

  private static Statement statement(String text) {
    return FileParser.parse(new Source("test", text)).claims().get(0).statement();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -3!^2 = -36 and 2^3! = 64 and 3!² = 36 and 0! = 1 and (3!)! = 720
          3!=6 and 3! = 6
          binom(5, 2) = 10 and binom(5, 6) = 0 and binom(5, -1) = 0 and binom(0, 0) = 1
          mod(-7, 3) = 2 and mod(7, -3) = -2 and mod(5/2, 1) = 1/2
          sign(0) = 0 and sign(-1/9) = -1 and ind(1 < 2) = 1 and ind(2 < 1) = 0
          xlogy(0, -1) = 0 and abs(log2(8) + log10(100) - 5) < 1e-50
          abs(tanh(1) - (2*sigmoid(2) - 1)) < 1e-50
          false implies false iff true
          not (false iff false implies true)
          """)
  void itIsDefinedAndHolds(String text) {
    assertThat(List.of(isDefined(term(text)), truth(term(text)))).containsOnly(Truth.TRUE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (-1)!
          (1/2)!
          binom(-1, 0)
          binom(3, 1/2)
          mod(1, 0)
          xlogy(0, 0/0)
          false iff 1/0 > 0
          true iff 1/0 > 0
          deriv(x = 0, 1/x)
          deriv(x = -1, log(x))
          deriv(x = 0, sqrt(x^2))
          deriv(x = 0, 0*sqrt(x))
          deriv(x = 0, x^(3/2))
          deriv(x = 0, (x^2)^(1/2))
          deriv(x = 2, (-1)^x)
          deriv(x = 1, 0^x)
          deriv(x = 1, x + 1/0)
          deriv(x = 1/0, x)
          """)
  void itIsUndefined(String text) {
    assertThat(isDefined(term(text))).isEqualTo(Truth.FALSE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show 3@!! > 0                                      | no double factorial
          show true iff true @iff true                       | does not chain
          show deriv(@x = 1, abs(x)) = 1                     | may stand only under
          show deriv(@x = 1, sign(x)) = 0                    | may stand only under
          show deriv(@x = 3, x!) = 0                         | may stand only under
          show deriv(@x = 3, sum(k = 1..x, k)) = 0           | may stand only under
          for f: real -> real show deriv(@x = 1, f(x)) = 0   | may stand only under
          """)
  void aMistakeHasItsPlace(String marked, String cause) {
    String text = "claim c " + marked;

    assertThatThrownBy(() -> statement(text.replace("@", "")))
        .isInstanceOfSatisfying(
            SourceError.class, error -> assertThat(error.column()).isEqualTo(text.indexOf('@') + 1))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def sinh(x) = 7 claim c show sinh(0) = 7 and tanh(0) = 0
          def factorial(n) = 7 claim c show factorial(3) = 7 and 3! = 6
          def ind(x) = x def deriv(x) = x claim c show ind(2) + deriv(3) = 5
          claim c show forall(iff = 1..2, forall(nat = 1..2, forall(mod = 1..2, iff*nat*mod >= 1)))
          """)
  void aNameOfTheTextHidesOursButNotInsideThePrelude(String text) {
    assertThat(truth(statement(text).goal())).isEqualTo(Truth.TRUE);
  }

  @Test
  void aNaturalIsAnIntegerButNotTheOtherWayRound() {
    Statement statement =
        statement(
            "claim c for n: nat; k: int; a: nat -> real assume a(n) > 0 and 2^n > n! show a(k) > a(n - 1)");

    assertThat(statement.defined(statement.assumptions().get(0))).isEqualTo(Terms.TRUE);
    assertThat(statement.defined(statement.goal()).toString()).contains("k >= 0", "n - 1 >= 0");
  }

  /** Where the derivative is defined, so is the term nearby, and a difference quotient agrees. */
  @Test
  void derivativesOfRandomTermsAgreeWithDifferenceQuotientsAndReadBack() {
    Random random = new Random(1);
    int compared = 0;
    for (int i = 0; i < 400; i++) {
      String t = randomTerm(random, 3);
      String a = List.of("0", "1", "-1", "1/2", "-2/3").get(random.nextInt(5));
      String derivative = "deriv(x = " + a + ", " + t.replace("X", "x") + ")";
      Statement statement = statement("claim c show " + derivative + " = 0");
      String printed = new StatementPrinter().print("claim", "c", "", statement);
      assertThat(statement(printed).meaning()).as(derivative).isEqualTo(statement.meaning());
      if (isDefined(term(derivative)) == Truth.TRUE) {
        String rise =
            "("
                + t.replace("X", "(" + a + " + 1e-30)")
                + ") - ("
                + t.replace("X", "(" + a + " - 1e-30)")
                + ")";
        Term agrees = term("abs((" + rise + ")/2e-30 - " + derivative + ") < 1e-20");
        assertThat(List.of(isDefined(agrees), truth(agrees)))
            .as(derivative)
            .containsOnly(Truth.TRUE);
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(200);
  }

  private static String randomTerm(Random random, int depth) {
    if (depth == 0) {
      return List.of("X", "X", "X", "2", "(1/2)", "(-1)", "0").get(random.nextInt(7));
    }
    String[] shapes =
        "(A + B);(A - B);(A*B);(A/B);(A^B);(A^3);(A^(-2));(-A);exp(A);log(A);sqrt(A);soft(A);tanh(A);sum(k = 0..2, k*A^k)"
            .split(";");
    return shapes[random.nextInt(shapes.length)]
        .replace("A", randomTerm(random, depth - 1))
        .replace("B", randomTerm(random, random.nextInt(depth)));
  }
}
