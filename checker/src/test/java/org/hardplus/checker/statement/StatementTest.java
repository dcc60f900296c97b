package org.hardplus.checker.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.fixtures.Texts.statement;
import static org.hardplus.checker.fixtures.Texts.term;
import static org.hardplus.checker.fixtures.Texts.terms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.fixtures.Texts;
import org.hardplus.checker.syntax.Claim;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementTest {
  private static final Statement GUARDED =
      statement("for k: int assume 1/k > 0 show 0 <= log(k) < 1");

  @Test
  void eachVerdictHasItsFormula() {
    assertThat(GUARDED.truth())
        .isEqualTo(
            term(
                "forall(k: int, k != 0 and (1/k > 0 implies (k > 0 and (0 <= log(k) implies k > 0)) and 0 <= log(k) < 1))"));
    assertThat(GUARDED.vacuity())
        .isEqualTo(term("forall(k: int, k != 0 and (1/k > 0 implies false))"));
    assertThat(GUARDED.failsAt(terms("0"), new Failure(1, true))).isEqualTo(term("not 0 != 0"));
  }

  @Test
  void aPointMustHaveItsTypeAndMeetEarlierConditions() {
    Statement statement = statement("for k: int assume k > 0 show k >= 1");
    assertThat(statement.failsAt(terms("1/2"), new Failure(2, false)))
        .isEqualTo(term("integer(1/2) and (1/2 > 0 and not 1/2 >= 1)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for u: real show twice(u) > 0 | for v: real show twice(v) > 0 | true
          for u: real show u > 0 | for u: int show u > 0 | false
          for u: real show u > 0 | for u: real show u >= 0 | false
          for u: real show twice(u) > 0 | for u: real show inverse(u) > 0 | false
          for u: real assume u < u show false | for u: real show u < u implies false | false
          for u: real assume u < u show u = 1 | for u: real assume u < u show u = 2 | false
          """)
  void comparesWhatIsSaid(String first, String second, boolean same) {
    assertThat(statement(first).meaning().equals(statement(second).meaning())).isEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def h(u) = 2*u claim c show h(1) = 2 | true
          def g(x) = 3*x claim c show g(1) = 2 | false
          def g(x: int) = 2*x claim c show g(1) = 2 | false
          """)
  void aDefinitionIsItsMeaningAndNotItsName(String text, boolean same) {
    Statement original = sole("def g(x) = 2*x claim c show g(1) = 2").statement();
    assertThat(sole(text).statement().meaning().equals(original.meaning())).isEqualTo(same);
  }

  @ParameterizedTest
  @ValueSource(strings = {"referee", "traps", "headlines"})
  void theExamplesSurvivePrinting(String name) throws IOException {
    List<Claim> claims =
        Texts.file(Files.readString(Path.of("..", "examples", name + ".claims"))).claims();
    assertThat(claims).isNotEmpty().allSatisfy(StatementTest::assertSurvivesPrinting);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cite c \"\" show true",
        "cite c “ends in \\” show true",
        "claim c \"a \\\"title\\\"\" show true",
        "def a = 1 def g(u) = a + u claim c for a: real show g(a) = a",
        "def a = [[[1], [-1/2]], [[3], [4]]] from 0 claim c show a(0, 1, 0) < 0",
        "def a = 1 def b = 1 def g = a claim c for a: real show g + b = a",
        "def a = 1 def b = 1 def g(a) = a + b claim c show a < g(2)",
        "claim c for g: (-1..1, real) -> 2..3; k: -3..-1 show g(0, k) > 0"
      })
  void awkwardStatementsSurvivePrinting(String text) {
    assertSurvivesPrinting(sole(text));
  }

  @Test
  void aDefinitionThatIsNamedLikeAVariableIsRenamed() {
    StatementPrinter printer = new StatementPrinter();
    assertThat(sole("def a = 1 def g = a claim c for a: real show g = a").text(printer))
        .startsWith("def a_2 = 1\ndef g = a_2\n");
    assertThat(printer.names().values()).containsExactly("a_2", "g");
  }

  @Test
  void randomStatementsSurvivePrinting() {
    RandomTexts random = new RandomTexts(6, RandomTexts.EVERYTHING, "x", "y", "n");
    for (int i = 0; i < 200; i++) {
      assertSurvivesPrinting(
          sole(
              "%s claim c for %s assume %s show %s"
                  .formatted(
                      Texts.DEFINITIONS,
                      Texts.DECLARATIONS,
                      random.formula(3),
                      random.formula(3))));
    }
  }

  private static void assertSurvivesPrinting(Claim claim) {
    Claim again = sole(claim.text(new StatementPrinter()));
    assertThat(again.statement()).isEqualTo(claim.statement());
    assertThat(again.title().strip()).isEqualTo(claim.title());
    assertThat(again.kind()).isEqualTo(claim.kind());
  }

  private static Claim sole(String text) {
    return Texts.file(text).claims().get(0);
  }
}
