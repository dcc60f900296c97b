package org.hardplus.report.argument;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;

/** On what the steps under one step rest, beyond what is known, while a goal is denied. */
final class Dependence {
  private static final int DENIAL = -1;
  private static final Set<Integer> ON_DENIAL = Set.of(DENIAL);

  /** Premises first, and without what lies under a known fact or a denial. */
  final List<Inference> steps;

  private final Knowledge known;
  private final Set<Integer> denials;
  private final Set<Integer> pending;
  private final Map<Inference, Set<Integer>> open = new HashMap<>();

  /**
   * Adds the settled steps to those that are available.
   *
   * @param pending the facts whose proofs are under way, on which nothing may rest
   */
  Dependence(Inference root, Knowledge known, Set<Integer> denials, Set<Integer> pending) {
    this.known = known;
    this.denials = denials;
    this.pending = pending;
    this.steps = root.ancestry(step -> !isKnown(step) && !isDenial(step));
    // A step may assume what a later one shows, which only a second pass sees.
    for (int pass = 0; pass < 2; pass++) {
      for (Inference step : steps) {
        Set<Integer> rests = restsOn(step);
        open.put(step, rests);
        if (rests.isEmpty() && step.rule != Rule.ASSUME && !isFalse(step)) {
          known.available.putIfAbsent(literal(step), step);
        }
      }
    }
  }

  private Set<Integer> restsOn(Inference step) {
    if (isKnown(step)) {
      return Set.of();
    } else if (step.rule == Rule.ASSUME || isDenial(step)) {
      return assuming(literal(step));
    }
    Set<Integer> rests = new HashSet<>();
    if (step.arbitrary().filter(known.variables::contains).isPresent()) {
      // What is known of a namesake says nothing of an arbitrary variable.
      step.open().forEach(assumption -> rests.addAll(assuming(known.literal(assumption))));
    } else {
      step.premises.forEach(premise -> rests.addAll(open(premise)));
    }
    if (step.rule == Rule.ABSURD) {
      rests.remove(known.literal(step.terms.get(0)));
    }
    return rests;
  }

  private Set<Integer> assuming(int literal) {
    if (known.knows(literal)) {
      return Set.of();
    } else if (denials.contains(literal)) {
      return ON_DENIAL;
    }
    return known.available.containsKey(literal) && !pending.contains(literal)
        ? Set.of()
        : Set.of(literal);
  }

  private Set<Integer> open(Inference step) {
    return open.getOrDefault(step, Set.of(literal(step)));
  }

  int literal(Inference step) {
    return known.literal(step.formula);
  }

  boolean isKnown(Inference step) {
    return known.knows(literal(step));
  }

  boolean isDenial(Inference step) {
    return !isKnown(step) && denials.contains(literal(step));
  }

  boolean isFalse(Inference step) {
    return step.rule != Rule.ASSUME && literal(step) == Normalizer.FALSE;
  }

  /** Whether it follows from what is known. */
  boolean isSettled(Inference step) {
    return open(step).isEmpty();
  }

  /** Whether it follows from what is known and the denial, and needs the denial. */
  boolean needsDenial(Inference step) {
    return open(step).equals(ON_DENIAL);
  }

  /** The steps that lead to this one from settled steps and denials, those included. */
  List<Inference> unsettledUnder(Inference last) {
    return last.ancestry(step -> step == last || !(isSettled(step) || isDenial(step)));
  }

  /** Whether the last step uses the denial only by way of the other one. */
  boolean passesThrough(Inference last, Inference other) {
    int literal = literal(other);
    return last
        .ancestry(step -> literal(step) != literal && !isSettled(step) && !isDenial(step))
        .stream()
        .noneMatch(this::isDenial);
  }
}
