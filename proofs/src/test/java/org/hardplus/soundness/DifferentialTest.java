package org.hardplus.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DifferentialTest {
  private static final int CLAIMS = 200;

  @Test
  void verdictsAgreeWithDirectEvaluation() {
    DifferentialRun run = new DifferentialRun(2, problem -> Z3.Answer.UNKNOWN, line -> {});
    run.compare(CLAIMS);

    assertThat(run.disagreements).isEmpty();
    assertThat(run.faults).isEmpty();
    assertThat(run.byFamily.inColumn("unknown")).isLessThan(CLAIMS / 10);
    assertThat(List.of("proved", "refuted", "vacuous"))
        .allSatisfy(verdict -> assertThat(run.byFamily.inColumn(verdict)).isPositive());
    assertThat(run.byEvaluation.inRow("undefined at our point")).isPositive();
  }

  @Test
  @Tag("external")
  void verdictsAgreeWithZ3() {
    try (Z3 z3 = new Z3()) {
      DifferentialRun run = new DifferentialRun(3, z3::decide, line -> {});
      run.compare(CLAIMS);

      assertThat(run.disagreements).isEmpty();
      assertThat(run.faults).isEmpty();
      assertThat(run.decidedByBoth()).isGreaterThanOrEqualTo(CLAIMS * 4 / 5);
    }
  }

  @Test
  void aPeerThatCallsEverythingTrueIsContradictedByEachRefutation() {
    DifferentialRun run = new DifferentialRun(4, problem -> Z3.Answer.TRUE, line -> {});
    run.compare(20);

    assertThat(run.disagreements).isNotEmpty().hasSize(run.byPeer.count("true", "refuted"));
  }

  @Test
  void everyLawHoldsAtSampledPoints() {
    assertThat(Laws.ALL)
        .isNotEmpty()
        .allSatisfy(law -> assertThat(Sampling.counterexample(law, 100, new Dice(5, 0))).isEmpty());
  }

  @Test
  void directEvaluationNeedsTheGuardFirst() {
    Node x = Node.name("x");
    Node guard = Symbol.EQUAL.of(x, Node.number(0));
    Node cancels = Symbol.EQUAL.of(Symbol.OVER.of(x, x), Node.number(1));
    Direct atZero = new Direct(Map.of("x", Fraction.ZERO));

    assertThat(atZero.status(new Problem(List.of(), List.of(), Symbol.OR.of(guard, cancels))))
        .isEqualTo(Direct.Status.HOLDS);
    assertThat(atZero.status(new Problem(List.of(), List.of(), Symbol.OR.of(cancels, guard))))
        .isEqualTo(Direct.Status.UNDEFINED);
  }
}
