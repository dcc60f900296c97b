package org.hardplus.checker.rules;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hardplus.checker.term.Rejection;

/** The rules of inference, each with how many premises and terms a step gives it. */
public enum Rule {
  AXIOM(0, 0),
  LEMMA(0, 0),
  ASSUME(0, 1),
  ABSURD(1, 1),
  LOGIC(Rule.ANY, 1),
  INSTANTIATE(1, Rule.ANY),
  GENERALIZE(1, 1),
  INDUCT(1, 3),
  UNFOLD(0, 2),
  BRANCHES(0, 1),
  CONGRUENCE(1, 2),
  COMBINE(Rule.ANY, 1),
  EVALUATE(Rule.ANY, 2),
  MEAN_VALUE(0, 3);

  private static final int ANY = -1;
  private static final Map<String, Rule> BY_NAME =
      Arrays.stream(values()).collect(Collectors.toMap(Rule::toString, rule -> rule));

  private final int premises;
  private final int terms;

  Rule(int premises, int terms) {
    this.premises = premises;
    this.terms = terms;
  }

  public static Optional<Rule> named(String word) {
    return Optional.ofNullable(BY_NAME.get(word));
  }

  void requireCounts(Step step) {
    int given = step.premises().size();
    Rejection.unless(
        premises == ANY || premises == given, () -> "wrong number of premises: " + given);
    int count = step.terms().size();
    Rejection.unless(terms == ANY || terms == count, () -> "wrong number of terms: " + count);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
