package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.Reading;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.Status;

/** The steps that one step may use, above it or in its proof, with what came of them. */
final class EarlierSteps {
  /** A proof is offered so many steps, chosen from so many of the latest. */
  private static final int MAX_OFFERED = 9;

  private static final int MAX_CONSIDERED = 150;
  private static final int MAX_FAILURES = 2;
  private static final int MAX_CONCLUSIONS = 3;
  private static final int MAX_CHAINS = 4;
  private static final int MAX_LATEST = 30;

  private final Reading.Stated stated;
  private final LineFacts formulas;
  private final Function<String, ReviewedStep> reviewed;
  private final List<Reading.Premise> premises;

  /** The function waits for the review of a step. */
  EarlierSteps(Reading.Stated stated, LineFacts formulas, Function<String, ReviewedStep> reviewed) {
    this.stated = stated;
    this.formulas = formulas;
    this.reviewed = reviewed;
    this.premises =
        stated.premises().stream()
            .filter(premise -> premise.step().isPresent() && premise.links().isEmpty())
            .toList();
  }

  ReviewedStep of(Reading.Premise premise) {
    return reviewed.apply(premise.step().orElseThrow());
  }

  boolean isCertified(Reading.Premise premise) {
    return !premise.owed()
        && (premise.step().isEmpty()
            || of(premise).status() == Status.HOLDS && ofProofAlone(premise).isEmpty());
  }

  /** What a step of a theorem's proof rests on, and the theorem does not suppose. */
  private List<ReviewedStep.Need> ofProofAlone(Reading.Premise premise) {
    List<Reading.Premise> reached = new ArrayList<>(List.of(premise));
    for (int i = 0; i < reached.size(); i++) {
      Reading.Premise next = reached.get(i);
      if (!next.owed() && next.step().filter(stated.proof()::contains).isPresent()) {
        of(next).used().stream().filter(used -> !reached.contains(used)).forEach(reached::add);
      }
    }
    return reached.stream()
        .filter(
            used -> used.isSupposed() && stated.premises().stream().noneMatch(used::isSupposedBy))
        .map(used -> new ReviewedStep.Need(used.formula(), used.place(), false))
        .toList();
  }

  List<Reading.Premise> uncertified(List<Reading.Premise> among) {
    return among.stream().filter(premise -> !isCertified(premise)).toList();
  }

  /**
   * Those that look most like the step, and do not fail. A chain comes whole, since a paper goes on
   * from its two ends.
   */
  List<Reading.Premise> likeliest() {
    List<List<Reading.Premise>> chains = chains();
    chains.sort(Comparator.comparingDouble(chain -> -likeness(chain)));
    List<Reading.Premise> offered = new ArrayList<>();
    for (List<Reading.Premise> chain : chains) {
      int room = MAX_OFFERED - offered.size();
      if (offered.isEmpty() || chain.size() <= room) {
        offered.addAll(chain.subList(Math.max(0, chain.size() - room), chain.size()));
      }
    }
    return offered;
  }

  /** The certified links of the last few chains, but not those that only lead up to the step. */
  List<List<Reading.Premise>> certifiedChains(boolean continues) {
    return chains().stream()
        .map(chain -> chain.stream().filter(this::isCertified).toList())
        .filter(chain -> !chain.isEmpty())
        .filter(
            chain ->
                !continues
                    || !chain.get(chain.size() - 1).equals(premises.get(premises.size() - 1)))
        .limit(MAX_CHAINS)
        .toList();
  }

  /** The usable links of those that have anything in common with the step, the latest first. */
  private List<List<Reading.Premise>> chains() {
    List<List<Reading.Premise>> chains = new ArrayList<>();
    Set<Optional<String>> seen = new HashSet<>();
    for (Reading.Premise premise :
        premises.subList(Math.max(0, premises.size() - MAX_CONSIDERED), premises.size())) {
      if (seen.add(premise.step()) && (chains.isEmpty() || !of(premise).step().continues())) {
        chains.add(new ArrayList<>());
      }
      if (isUsable(premise)) {
        chains.get(chains.size() - 1).add(premise);
      }
    }
    Collections.reverse(chains);
    chains.removeIf(chain -> likeness(chain) == 0);
    return chains;
  }

  /** The last steps that fail, the latest first. */
  List<Reading.Premise> latestFailures() {
    List<Reading.Premise> steps = new ArrayList<>(premises);
    Collections.reverse(steps);
    return steps.stream()
        .filter(
            premise ->
                !premise.owed()
                    && of(premise).status() == Status.FAILS
                    && !restates(premise.formula()))
        .limit(MAX_FAILURES)
        .toList();
  }

  /** Whether it is a step that holds by itself, and so rules out no point. */
  boolean isIdentity(Reading.Premise premise) {
    return premise.step().isPresent()
        && premise.links().isEmpty()
        && of(premise).status() == Status.HOLDS
        && of(premise).used().isEmpty();
  }

  /** The latest steps that do not fail, the latest first, and what the prose only asserts. */
  List<Reading.Premise> usable() {
    List<Reading.Premise> steps =
        new ArrayList<>(
            premises.subList(Math.max(0, premises.size() - MAX_LATEST), premises.size()));
    Collections.reverse(steps);
    return Stream.concat(
            steps.stream().filter(this::isUsable),
            stated.premises().stream()
                .filter(
                    premise ->
                        premise.owed() && premise.step().isEmpty() && !restates(premise.formula())))
        .toList();
  }

  /**
   * What the last chains and lone steps conclude, the latest first, each with its instances. None
   * has a false link.
   */
  List<List<Reading.Premise>> conclusions() {
    List<Reading.Premise> all = new ArrayList<>(stated.premises());
    Collections.reverse(all);
    Set<String> linked =
        all.stream().flatMap(premise -> premise.links().stream()).collect(Collectors.toSet());
    return all.stream()
        .filter(premise -> premise.step().isPresent() && isUsable(premise) && !isIdentity(premise))
        .filter(
            premise ->
                premise.links().isEmpty()
                    ? !linked.contains(premise.step().orElseThrow())
                    : premise.links().stream().map(reviewed).noneMatch(EarlierSteps::isFalse))
        .collect(
            Collectors.groupingBy(Reading.Premise::step, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .limit(MAX_CONCLUSIONS)
        .toList();
  }

  private static boolean isFalse(ReviewedStep step) {
    return step.status() == Status.FAILS || step.status() == Status.VACUOUS;
  }

  /**
   * A step that is not certified would be a condition, and none may restate this one. One that is
   * certified under conditions only hands those on.
   */
  private boolean isUsable(Reading.Premise premise) {
    return isCertified(premise)
        || (isProved(premise) && !restatesCondition(premise))
        || (!isFalse(of(premise)) && !restates(premise.formula()));
  }

  private boolean restatesCondition(Reading.Premise step) {
    return conditions(step).anyMatch(need -> restates(need.formula()));
  }

  private boolean isProved(Reading.Premise step) {
    return !step.owed() && (of(step).status() == Status.NEEDS || of(step).status() == Status.HOLDS);
  }

  private Stream<ReviewedStep.Need> conditions(Reading.Premise step) {
    return Stream.concat(of(step).conditions().stream(), ofProofAlone(step).stream());
  }

  /** Whether it, or a part that "and" joins, has the same signs as the step in whatever order. */
  private boolean restates(String formula) {
    return Stream.concat(Stream.of(formula), formulas.conjuncts(formula).stream())
        .anyMatch(part -> Arrays.equals(signs(part), signs(stated.goal())));
  }

  private static int[] signs(String formula) {
    return formula.replace('>', '<').chars().sorted().toArray();
  }

  private double likeness(List<Reading.Premise> chain) {
    Set<String> own = formulas.parts(stated.goal());
    return chain.stream()
        .map(premise -> formulas.parts(premise.formula()))
        .mapToDouble(
            parts ->
                parts.stream().filter(own::contains).count()
                    / (double) (parts.size() + own.size() + 1))
        .max()
        .orElse(0);
  }

  /** Those that hold by assumptions that the step cannot see, and so say more than its context. */
  List<Reading.Premise> beyond(List<Reading.Premise> context) {
    Set<String> known =
        context.stream()
            .map(Reading.Premise::formula)
            .collect(Collectors.toCollection(HashSet::new));
    List<Reading.Premise> beyond = new ArrayList<>();
    for (Reading.Premise premise : premises) {
      if (isCertified(premise)) {
        if (!of(premise).used().stream().allMatch(used -> known.contains(used.formula()))) {
          beyond.add(premise);
        }
        known.add(premise.formula());
      }
    }
    return beyond;
  }

  /** What a proof owes that uses these premises. */
  List<ReviewedStep.Need> owed(List<Reading.Premise> used) {
    return uncertified(used).stream()
        .flatMap(premise -> isProved(premise) ? conditions(premise) : needs(premise))
        .distinct()
        .toList();
  }

  private Stream<ReviewedStep.Need> needs(Reading.Premise premise) {
    return premise.owed()
        ? formulas.conjuncts(premise.formula()).stream()
            .map(part -> new ReviewedStep.Need(part, premise.place(), false))
        : Stream.of(new ReviewedStep.Need(premise.formula(), premise.place(), true));
  }

  /** Whether more time for one of them might have certified it. */
  boolean ranOutOfTime(List<Reading.Premise> used) {
    return used.stream()
        .filter(premise -> premise.step().isPresent())
        .anyMatch(premise -> of(premise).reason().equals(StepAdvice.OUT_OF_TIME));
  }
}
