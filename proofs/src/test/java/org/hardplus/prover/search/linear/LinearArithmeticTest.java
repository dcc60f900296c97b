package org.hardplus.prover.search.linear;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.Bench;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinearArithmeticTest {
  private final Bench bench = new Bench("for x, y, z: real show true");
  private final LinearArithmetic arithmetic = new LinearArithmetic(bench.proof);

  private Constraint assumed(String relation) {
    return Constraint.of(bench.proof, bench.proof.assume(bench.term(relation))).orElseThrow();
  }

  private Polynomial polynomial(String text) {
    return bench.proof.atoms().polynomial(bench.term(text));
  }

  @Test
  void aConflictRestsOnlyOnTheRelationsThatCauseIt() {
    for (String relation : List.of("x < y", "z > 7", "y <= 3")) {
      assertThat(arithmetic.add(assumed(relation))).isEmpty();
    }

    Fact absurd = arithmetic.add(assumed("x >= 3")).orElseThrow().contradiction(bench.proof);

    assertThat(absurd.assumptions())
        .map(Term::toString)
        .containsExactlyInAnyOrder("x < y", "y <= 3", "x >= 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x >= 1 | y > x   | y - 1   | POSITIVE    | true
          x >= 1 | y >= x  | y - 1   | POSITIVE    | false
          x >= y | y >= x  | x - y   | ZERO        | true
          x > 0  | y < 0   | -x*y    | POSITIVE    | true
          x > 1  | y > 1   | x*y - 1 | NONNEGATIVE | false
          """)
  void aSignFollowsLinearlyOrFromTheFactors(
      String first, String second, String value, Sign sign, boolean follows) {
    arithmetic.add(assumed(first));
    arithmetic.add(assumed(second));

    assertThat(arithmetic.entailed(polynomial(value), sign).isPresent()).isEqualTo(follows);
  }

  @Test
  void theModelMeetsStrictRelations() {
    List<Constraint> relations =
        Stream.of("x > y", "y > 0", "x + y < 1").map(this::assumed).toList();
    relations.forEach(arithmetic::add);

    assertThat(relations).allMatch(each -> arithmetic.value(each.value()).has(each.sign()));
  }

  @Test
  void aBoundOnAnIntegerIsRounded() {
    int atom = Polynomials.asVariable(polynomial("x")).orElseThrow();
    arithmetic.integers().add(atom, bench.proof.assume(bench.term("integer(x)")));
    arithmetic.add(assumed("2*x > 1"));

    assertThat(arithmetic.entailed(polynomial("x - 1"), Sign.NONNEGATIVE)).isPresent();
  }

  @Test
  void aCopyLeavesTheOriginalAlone() {
    new LinearArithmetic(arithmetic).add(assumed("x > 0"));

    assertThat(arithmetic.add(assumed("x < 0"))).isEmpty();
  }
}
