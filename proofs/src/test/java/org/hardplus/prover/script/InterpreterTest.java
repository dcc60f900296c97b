package org.hardplus.prover.script;

import static org.assertj.core.api.Assertions.assertThat;

import org.hardplus.checker.rules.Step;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Bench;
import org.hardplus.prover.proof.Ledger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each move leaves its label on the proof, and a false step leaves no proof. */
class InterpreterTest {
  private static final String FOR = "for n: int; x: real; f: int -> real ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          have h         | assume x > 2 show x^2 > 4 proof have h: x^2 > 2*x qed
          calc           | assume x > 2 show x^3 > 8 proof calc x^3 > 2*x^2 > 4*x > 8 qed
          case           | show abs(x) >= x proof case x > 0 qed
          obtain         | assume exists(k: int, x = 2*k) show exists(k: int, x + 2 = 2*k) proof obtain h: int where x = 2*h witness h + 1 qed
          by induction   | assume n >= 0 and forall(k: int, f(k) < f(k + 1)) show f(0) <= f(n) proof induct n from 0 have f(n - 1) < f(n) thus by previous qed
          by contradiction | assume x^2 < 1 show x < 1 proof contradiction have x^2 >= 1 qed
          """)
  void aMoveBecomesLabelledSteps(String label, String text) {
    Attempt.Draft draft = (Attempt.Draft) Bench.attempt(FOR + text, new Ledger());

    assertThat(draft.finding()).isEqualTo(Attempt.Finding.TRUE);
    assertThat(draft.steps()).map(Step::name).contains(label);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x^2 > 5       | assume x > 2 show x^2 > 4 proof have x^2 > 5 qed
          2*x^2 > 5*x   | assume x > 2 show x^3 > 8 proof calc x^3 > 2*x^2 > 5*x > 8 qed
          x + 2 = 2*h   | assume exists(k: int, x = 2*k) show x = x proof obtain h: int where x = 2*h have x + 2 = 2*h qed
          """)
  void aFalseStepIsListedWithAPoint(String step, String text) {
    Attempt.GaveUp gaveUp = (Attempt.GaveUp) Bench.attempt(FOR + text, new Ledger());

    assertThat(gaveUp.open()).map(goal -> goal.text(Term::toString)).containsExactly(step);
    assertThat(gaveUp.hasFalseStep()).isTrue();
  }
}
