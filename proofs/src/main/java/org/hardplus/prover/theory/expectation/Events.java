package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;

/**
 * Relates the probabilities of a few events. It finds which of them can hold together, and then
 * cuts off the linear model by inequalities whose coefficients are 1 and -1, as in a union bound or
 * in inclusion and exclusion.
 */
final class Events {
  private static final int MAX_EVENTS = 6;
  private static final int MAX_CUTS = 12;
  private static final long PAIR_FUEL = 60_000;
  private static final long CASES_FUEL = 300_000;

  private final Expectations expectations;
  private final GenericOutcome outcome;
  private final List<Indicator> events = new ArrayList<>();

  Events(Expectations expectations) {
    this.expectations = expectations;
    this.outcome = expectations.outcome();
    expectations.events().stream().limit(MAX_EVENTS).forEach(events::add);
    List<Indicator> simple = List.copyOf(events);
    for (int i = 0; i < simple.size(); i++) {
      for (Indicator other : simple.subList(0, i)) {
        if (events.size() < MAX_EVENTS
            && expectations
                .moments()
                .independence()
                .firstMember(simple.get(i).value().add(other.value()))
                .isPresent()) {
          events.add(
              Indicator.of(outcome, Op.AND.of(simple.get(i).condition(), other.condition())));
        }
      }
    }
  }

  void add() {
    if (events.isEmpty()) {
      return;
    }
    Branch pointwise =
        expectations.without(Terms.all(events.stream().map(Indicator::condition).toList()));
    excludePairs(pointwise);
    List<Integer> cells = new ArrayList<>();
    collect(pointwise, 0, 0, cells);
    List<Polynomial> chances =
        events.stream()
            .map(event -> expectations.expansion().normal(outcome.mean(event.value())))
            .toList();
    List<List<Integer>> weights = weights(events.size());
    for (int cuts = 0;
        cuts < MAX_CUTS && !cells.isEmpty() && !expectations.branch().isClosed();
        cuts++) {
      Optional<List<Integer>> violated =
          weights.stream()
              .filter(
                  weight ->
                      !expectations
                          .branch()
                          .arithmetic()
                          .value(combined(weight, chances, cells))
                          .has(Sign.NONNEGATIVE))
              .findFirst();
      if (violated.isEmpty()) {
        return;
      }
      weights.remove(violated.get());
      expectations
          .search()
          .routineOnly()
          .prove(
              pointwise,
              combined(violated.get(), events.stream().map(Indicator::value).toList(), cells),
              Sign.NONNEGATIVE,
              CASES_FUEL)
          .ifPresent(expectations::integrate);
    }
  }

  /**
   * Notes which events, or pairs of them, are impossible for reasons that linear arithmetic may not
   * see.
   */
  private void excludePairs(Branch pointwise) {
    for (int i = 0; i < events.size(); i++) {
      for (Indicator other : events.subList(0, i + 1)) {
        boolean linear = isLinear(events.get(i)) && isLinear(other);
        for (int signs = 0; signs < 4 && !linear; signs++) {
          Term never =
              Terms.not(Op.AND.of(side(events.get(i), signs & 1), side(other, signs >> 1)));
          expectations
              .search()
              .prove(pointwise, never, PAIR_FUEL)
              .ifPresent(fact -> pointwise.add(fact, Origin.GIVEN));
        }
      }
    }
  }

  private boolean isLinear(Indicator event) {
    return Formulas.find(
            event.condition(),
            part ->
                part.mentions(outcome.variable())
                    && (Stream.of(Op.POWER, Op.EXP, Op.LOG, Op.SQRT, Op.DIVIDE).anyMatch(part::is)
                        || (part.is(Op.MULTIPLY)
                            && part.arguments().stream().allMatch(Term::hasVariables))))
        .isEmpty();
  }

  private static Term side(Indicator event, int holds) {
    return holds == 1 ? event.condition() : Terms.not(event.condition());
  }

  /**
   * The sets of events that may be just those which hold, as bits. The first so many are settled.
   */
  private void collect(Branch pointwise, int settled, int bits, List<Integer> cells) {
    Term cell =
        Terms.all(
            IntStream.range(0, settled)
                .mapToObj(i -> side(events.get(i), (bits >> i) & 1))
                .toList());
    if (settled > 0
        && expectations
            .search()
            .routineOnly()
            .prove(pointwise, Terms.not(cell), PAIR_FUEL)
            .isPresent()) {
      return;
    } else if (settled == events.size()) {
      cells.add(bits);
      return;
    }
    collect(pointwise, settled + 1, bits, cells);
    collect(pointwise, settled + 1, bits | (1 << settled), cells);
  }

  /** All lists of -1, 0 and 1, those with the most zeros first. */
  private static List<List<Integer>> weights(int length) {
    List<List<Integer>> all = List.of(List.of());
    for (int i = 0; i < length; i++) {
      all =
          all.stream()
              .flatMap(
                  front ->
                      Stream.of(0, 1, -1)
                          .map(next -> Stream.concat(front.stream(), Stream.of(next)).toList()))
              .toList();
    }
    return all.stream()
        .sorted(Comparator.comparingInt(weights -> -Collections.frequency(weights, 0)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** The weighted sum, less its least value in any cell. */
  private Polynomial combined(List<Integer> weights, List<Polynomial> values, List<Integer> cells) {
    outcome.proof().fuel().spend(10 + cells.size() / 4);
    int least =
        cells.stream()
            .mapToInt(
                bits ->
                    IntStream.range(0, weights.size())
                        .map(i -> weights.get(i) * ((bits >> i) & 1))
                        .sum())
            .min()
            .orElseThrow();
    return Polynomials.sum(
            IntStream.range(0, weights.size())
                .mapToObj(i -> values.get(i).scale(Rational.of(weights.get(i))))
                .toList())
        .subtract(Polynomials.constant(least));
  }
}
