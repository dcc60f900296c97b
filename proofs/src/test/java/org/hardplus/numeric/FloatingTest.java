package org.hardplus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FloatingTest {
  private static Term term(String text) {
    return TermParser.parse(new Source("test", text), Scope.EMPTY).term();
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"IF", "AND", "OR", "IMPLIES", "NOT", "SUP"})
  void bothKindsOfNumbersAgreeWithTheKernelOnEveryOperation(Op op) {
    List<Term> numbers = List.of(term("7/3"), term("3/2"));
    Term applied = Term.of(op, numbers.subList(0, op.argumentSorts().size()));
    Term number = applied.isFormula() ? Op.IF.of(applied, Terms.ONE, Terms.ZERO) : applied;
    double exact = Digits.of(number, 20).rounded().orElseThrow().doubleValue();

    assertThat(Approximation.inDoubles(number, Map.of())).isCloseTo(exact, within(1e-14));
    assertThat(
            Approximation.inDecimals(number, Decimals.ofBigMath(30), 10_000)
                .orElseThrow()
                .doubleValue())
        .isCloseTo(exact, within(1e-14));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          if(1/10 + 2/10 = 3/10, 1, 0)                       | 1
          floor((1/10 + 7/10)*10)                            | 8
          if(1 > 2 and 1/0 > 0, 5, 6)                        | 6
          if(exists(k = 1..9, forall(j = 1..k, j < 1)), 1, 0) | 0
          sum(k = 3..1, k) + prod(k = 1..4, k)               | 24
          log(-1)                                            | NaN
          exp(1000) - exp(1000)                              | NaN
          sum(k = 1..10^9, k)                                | NaN
          """)
  void doublesForgiveRoundingAndGiveNoValueWhereTheyFail(String text, Double value) {
    assertThat(Double.valueOf(Approximation.inDoubles(term(text), Map.of()))).isEqualTo(value);
  }
}
