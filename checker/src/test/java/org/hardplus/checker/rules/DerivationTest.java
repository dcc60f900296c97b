package org.hardplus.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.fixtures.Texts.term;
import static org.hardplus.checker.fixtures.Texts.terms;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DerivationTest {
  private final Derivation derivation = new Derivation(name -> Optional.empty());

  @Test
  void anAxiomComesWithItsDefinedness() {
    assertThat(derivation.add(new Step(Rule.AXIOM, List.of(), List.of(), "inverse")).formula())
        .isEqualTo(term("forall(x: real, x != 0 implies x != 0 and x*(1/x) = 1)"));
  }

  @ParameterizedTest
  @CsvSource({
    "AXIOM, choice, there is no axiom choice",
    "AXIOM, Inverse, there is no axiom Inverse",
    "LEMMA, inverse, there is no lemma inverse"
  })
  void rejectsAnUnknownName(Rule rule, String name, String reason) {
    assertRejected(new Step(rule, List.of(), List.of(), name), reason);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 1})
  void aPremiseMustComeEarlier(int premise) {
    assertRejected(
        new Step(Rule.LOGIC, List.of(premise), terms("false"), ""),
        "there is no earlier step " + premise);
  }

  @Test
  void rejectsABoundVariableOutsideItsBinder() {
    Term open = term("forall(u: real, u > 0)").body();
    assertRejected(new Step(Rule.ASSUME, List.of(), List.of(open), ""), "outside its binder");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LOGIC | assume x > 0; y > 0; assume z > 0 | true | x > 0; z > 0
          COMBINE | assume x > 0; assume x < 0 | p0 + p1 | x > 0; x < 0
          EVALUATE | assume 0 <= x <= 1 | x < 2; 8 | 0 <= x <= 1
          CONGRUENCE | assume x = y | z; z > 0 | x = y
          INSTANTIATE | assume forall(u: real, u > x) | 0 | forall(u: real, u > x)
          GENERALIZE | assume y > 0 | x | y > 0
          INDUCT | assume 1 = 1 | n; 0; true | 1 = 1
          ABSURD | assume 1 < 0 | x > 0 | 1 < 0
          ABSURD | assume 1 < 0 | 1 < 0 |
          """)
  void assumptionsStayOpenUntilDischarged(Rule rule, String premises, String given, String open) {
    assertThat(Steps.apply(rule, premises, given).assumptions())
        .containsExactlyInAnyOrderElementsOf(terms(open));
  }

  private void assertRejected(Step step, String reason) {
    assertThatThrownBy(() -> derivation.add(step))
        .isInstanceOf(Rejection.class)
        .hasMessageContaining(reason);
  }
}
