package org.hardplus.prover.theory.signs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fuel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolynomialPointsTest {
  private final Fuel fuel = new Fuel(Duration.ofDays(1));

  private static Statement statement(String formula) {
    Source source = new Source("test", "claim c\n for x, y, z: real\n show " + formula + "\n");
    return FileParser.parse(source).claims().get(0).statement();
  }

  private Optional<Map<String, Term>> points(Statement statement) {
    return PolynomialPoints.satisfying(statement.goal(), statement.freeVariables(), fuel);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(x - 1000.5)^2 + (y - x^2)^2 < 1e-12",
        "0 < x < y < 1 and y^7 - x^3 > 0.999 and z*x = 1",
        "(7*x - 3)^2*(x^2 + 1) <= 0 and (y - x)^2 <= 0",
        "x^2 + y^2 = 1 and 0 < x < 1 and y > 0",
        "not (x <= 0 or 1/x + 1/y >= 4/(x + y) or y = 0 or x + y = 0)",
        "abs(x - 5) + max(y, z) < 1e-9 and y > 0",
        "integer(x) and x^2 > 50 and x^3 < 600 and x > 0",
        "x + y + z = 6 and x*y*z = 6 and x^2 + y^2 + z^2 = 14"
      })
  void findsRationalPoints(String formula) {
    Statement statement = statement(formula);
    List<Term> values = List.copyOf(points(statement).orElseThrow().values());
    Term there = Substitution.replace(statement.goal(), statement.freeVariables(), values);
    assertThat(Evaluations.decide(there, 1_000_000, fuel).truth()).isEqualTo(Truth.TRUE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x^2 = 2 and x < 0 | {x=-sqrt(2), y=0, z=0}",
        "x^2 = x + 1 and x > 0 | {x=1/2 + sqrt(5/4), y=0, z=0}",
        "x^3 = 5 and y = 2*x | {x=5^(1/3), y=2*5^(1/3), z=0}"
      })
  void writesIrrationalPointsWithRadicals(String formula, String point) {
    assertThat(points(statement(formula)).orElseThrow()).hasToString(point);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x^2 + y^2 < 2*x*y", "x^5 = x + 1", "exp(x) > 2", "x/y = 0 and y = 0"})
  void suggestsNothingThatItCannotWriteOrTrust(String formula) {
    assertThat(points(statement(formula))).isEmpty();
  }
}
