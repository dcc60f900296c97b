package org.hardplus.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.fixtures.Texts;
import org.hardplus.checker.term.Rejection;

/** Checks one row of a rule's table: premises, terms, and a formula or "! the reason". */
final class Steps {
  private static final String ASSUME = "assume ";

  private Steps() {}

  static void check(Rule rule, String premises, String terms, String outcome) {
    if (outcome.startsWith("! ")) {
      assertThatThrownBy(() -> apply(rule, premises, terms))
          .isInstanceOf(Rejection.class)
          .hasMessageContaining(outcome.substring(2));
    } else {
      assertThat(apply(rule, premises, terms).formula()).isEqualTo(Texts.term(outcome));
    }
  }

  /** A premise is granted outright, unless it starts with "assume". */
  static Sequent apply(Rule rule, String premises, String terms) {
    Derivation derivation = new Derivation(text -> Optional.of(Texts.term(text)));
    List<Integer> numbers = new ArrayList<>();
    for (String premise : Texts.parts(premises)) {
      derivation.add(
          premise.startsWith(ASSUME)
              ? new Step(
                  Rule.ASSUME, List.of(), Texts.terms(premise.substring(ASSUME.length())), "")
              : new Step(Rule.LEMMA, List.of(), List.of(), premise));
      numbers.add(numbers.size());
    }
    return derivation.add(new Step(rule, numbers, Texts.terms(terms), ""));
  }
}
