package org.hardplus.run.diagnosis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.numeric.Valuation;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Stated;

/**
 * Looks for the side condition that a claim lacks. It takes the simplest conditions that shut out
 * each known point of failure: a term's domain where it is undefined, and signs and at most one
 * bound where the goal is false.
 */
final class ConditionSearch {
  private static final int MAX_SIGNS = 3;
  private static final int MAX_POINT_SEARCHES = 6;

  /** A condition, the assumption before which it goes, and the samples at which it is false. */
  private static final class Part {
    private final SideConditions.Candidate candidate;
    private final Term formula;
    private final int position;
    private final BitSet shutsOut = new BitSet();

    Part(SideConditions.Candidate candidate, Term formula, int position) {
      this.candidate = candidate;
      this.formula = formula;
      this.position = position;
    }

    boolean is(SideConditions.Habit habit) {
      return candidate.habit() == habit;
    }
  }

  /** Conditions, what they cost in plausibility, and at how many samples they all hold. */
  private record Choice(List<Part> parts, int cost, int kept) {}

  private final ClaimText text;
  private final SamplePool samples;
  private final Function<ClaimText, Outcome> judge;
  private final List<Part> domains = new ArrayList<>();
  private final List<Part> free = new ArrayList<>();
  private final BitSet failing = new BitSet();
  private final Set<List<Part>> tried = new HashSet<>();
  private int seen;
  private int pointSearches;

  ConditionSearch(ClaimText text, SamplePool samples, Function<ClaimText, Outcome> judge) {
    this.text = text;
    this.samples = samples;
    this.judge = judge;
  }

  /** If it is choosy, it offers no bound under which the goal says nothing. */
  Optional<Diagnosis.SideCondition> find(boolean choosy) {
    samples.spread();
    SideConditions listed = new SideConditions(samples.statement);
    List<Term> ranges =
        listed.ranges().stream().flatMap(range -> samples.formula(range).stream()).toList();
    List<Term> forBounds = new ArrayList<>(ranges);
    listed
        .significance()
        .filter(formula -> choosy)
        .flatMap(samples::formula)
        .ifPresent(forBounds::add);
    listDomains();
    for (SideConditions.Candidate candidate : listed.candidates()) {
      samples
          .formula(candidate.text())
          .ifPresent(
              formula ->
                  free.add(
                      new Part(
                          candidate,
                          formula,
                          samples.statement.defined(formula).is(Op.TRUE)
                              ? 0
                              : text.assumptions().size())));
    }
    observe();
    for (Optional<Choice> next = best(listed); next.isPresent(); next = best(listed)) {
      List<Part> parts = next.get().parts();
      tried.add(parts);
      boolean onlySigns = parts.stream().allMatch(part -> part.is(SideConditions.Habit.SIGN));
      if (leavesRoom(parts, onlySigns ? ranges : forBounds)) {
        List<String> assumptions = new ArrayList<>(text.assumptions());
        for (int i = parts.size() - 1; i >= 0; i--) {
          assumptions.add(parts.get(i).position, parts.get(i).candidate.text());
        }
        Outcome outcome = judge.apply(text.withAssumptions(assumptions));
        if (Diagnoser.applies(outcome)) {
          return Optional.of(condition(assumptions, outcome));
        } else if (samples.learn(outcome)) {
          observe();
        }
      }
    }
    return Optional.empty();
  }

  /** The condition among assumptions that an earlier search found. */
  Optional<Diagnosis.SideCondition> confirm(List<String> assumptions) {
    return Optional.of(judge.apply(text.withAssumptions(assumptions)))
        .filter(Diagnoser::applies)
        .map(proof -> condition(assumptions, proof));
  }

  private Diagnosis.SideCondition condition(List<String> assumptions, Outcome proof) {
    List<String> added = new ArrayList<>(assumptions);
    text.assumptions().forEach(added::remove);
    return new Diagnosis.SideCondition(added, proof);
  }

  private void listDomains() {
    Statement statement = samples.statement;
    List<Term> lines = new ArrayList<>(Stated.assumptions(statement));
    lines.add(statement.goal());
    for (int i = 0; i < lines.size() && !text.whereDefined(); i++) {
      int position = i;
      for (String spelled : Customs.domains(statement, lines.get(i))) {
        samples
            .formula(spelled)
            .ifPresent(
                formula ->
                    domains.add(
                        new Part(
                            new SideConditions.Candidate(
                                spelled,
                                SideConditions.strict(spelled),
                                SideConditions.Habit.SIGN,
                                Set.of()),
                            formula,
                            position)));
      }
    }
  }

  /** Evaluates at the new samples. The first of them is known to fail, whatever evaluation says. */
  private void observe() {
    List<Valuation> points = samples.points();
    failing.set(seen);
    for (; seen < points.size(); seen++) {
      Valuation point = points.get(seen);
      Term goal = samples.statement.goal();
      if ((text.whereDefined() ? samples.truth(goal, point) : samples.holds(goal, point))
          == Truth.FALSE) {
        failing.set(seen);
      }
      domains.forEach(
          part -> part.shutsOut.set(seen, samples.holds(part.formula, point) == Truth.FALSE));
      // Evaluation cannot always tell, as for a line about every outcome. The prover then decides.
      free.forEach(
          part -> part.shutsOut.set(seen, samples.holds(part.formula, point) != Truth.TRUE));
    }
  }

  private Optional<Choice> best(SideConditions listed) {
    samples.fuel.spend(50L * free.size());
    return Stream.concat(Stream.of(List.<Part>of()), free.stream().map(List::of))
        .flatMap(start -> completed(start).stream())
        .filter(
            choice ->
                !tried.contains(choice.parts())
                    && (choice.kept() > 0 || pointSearches < MAX_POINT_SEARCHES))
        .filter(
            choice ->
                choice.parts().stream().allMatch(part -> part.is(SideConditions.Habit.SIGN))
                    || !listed.restates(
                        choice.parts().stream()
                            .flatMap(part -> part.candidate.atoms().stream())
                            .collect(Collectors.toSet())))
        .min(
            Comparator.comparing((Choice choice) -> choice.kept() == 0)
                .thenComparingInt(Choice::cost)
                .thenComparingInt(choice -> -choice.kept()));
  }

  /** Adds the signs that shut out the most, and then the domains, until no failure is left. */
  private Optional<Choice> completed(List<Part> start) {
    List<Part> parts = new ArrayList<>(start);
    BitSet needed = (BitSet) failing.clone();
    domains.forEach(domain -> needed.andNot(domain.shutsOut));
    if (start.stream().anyMatch(part -> !part.shutsOut.intersects(failing))) {
      return Optional.empty();
    }
    start.forEach(part -> needed.andNot(part.shutsOut));
    boolean alone = start.stream().anyMatch(part -> part.is(SideConditions.Habit.NEGATIVE));
    for (int signs = 0; !needed.isEmpty(); signs++) {
      Optional<Part> sign =
          free.stream()
              .filter(
                  part ->
                      part.is(SideConditions.Habit.SIGN)
                          && part.shutsOut.intersects(needed)
                          && part.shutsOut.cardinality() < seen)
              .min(
                  Comparator.comparingLong(
                      part -> -part.shutsOut.stream().filter(needed::get).count()));
      if (sign.isEmpty() || alone || signs == MAX_SIGNS) {
        return Optional.empty();
      }
      parts.add(sign.get());
      needed.andNot(sign.get().shutsOut);
    }
    int cost =
        parts.stream()
            .mapToInt(
                part -> 2 + part.candidate.habit().ordinal() * part.candidate.habit().ordinal())
            .sum();
    parts.sort(
        Comparator.comparing((Part part) -> part.candidate.habit())
            .thenComparingInt(free::indexOf));
    int ofFree = parts.size();
    domains.stream().filter(domain -> domain.shutsOut.intersects(failing)).forEach(parts::add);
    for (Part domain : List.copyOf(parts.subList(ofFree, parts.size()))) {
      if (domain.shutsOut.stream()
          .filter(failing::get)
          .allMatch(
              point ->
                  parts.stream().anyMatch(other -> other != domain && other.shutsOut.get(point)))) {
        parts.remove(domain);
      }
    }
    BitSet out = new BitSet();
    parts.forEach(part -> out.or(part.shutsOut));
    parts.sort(Comparator.comparingInt(part -> part.position));
    return Optional.of(new Choice(parts, cost + parts.size() - ofFree, seen - out.cardinality()));
  }

  /** Whether the conditions can be met without equality, and together with the others. */
  private boolean leavesRoom(List<Part> parts, List<Term> others) {
    List<Term> wanted = new ArrayList<>();
    parts.forEach(
        part -> wanted.add(samples.formula(part.candidate.strict()).orElse(part.formula)));
    wanted.addAll(others);
    return samples.points().stream()
            .anyMatch(
                point ->
                    wanted.stream()
                        .allMatch(formula -> samples.holds(formula, point) == Truth.TRUE))
        || (pointSearches++ < MAX_POINT_SEARCHES && samples.canMeet(wanted));
  }
}
