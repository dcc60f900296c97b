package org.hardplus.advice;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A kind of mistake, and its remedy. */
record Rule(Predicate<Spot> fits, String remedy) {
  static Rule at(String pattern, String remedy) {
    return new Rule(spot -> spot.starts(pattern), remedy);
  }

  static Rule between(String before, String after, String remedy) {
    return new Rule(spot -> spot.follows(before) && spot.starts(after), remedy);
  }

  static Optional<String> first(List<Rule> rules, Spot spot) {
    return rules.stream().filter(rule -> rule.fits.test(spot)).findFirst().map(Rule::remedy);
  }
}
