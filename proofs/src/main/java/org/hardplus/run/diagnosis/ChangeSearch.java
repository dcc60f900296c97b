package org.hardplus.run.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.algebra.Convergents;
import org.hardplus.prover.counterexample.Specimens;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.Spelling;
import org.hardplus.report.reading.Stated;

/** Looks for the one changed symbol with which a claim holds. */
final class ChangeSearch {
  private static final double EQUAL_WITHIN = 1e-9;
  private static final int MAX_CONSTANT = 10_000;

  /** An edit that no sample point has ruled out, of the first so many. */
  private static final class Candidate {
    private final Edits.Edit edit;
    private final Term goal;
    private int checked;
    private double slack;

    Candidate(Edits.Edit edit, Term goal) {
      this.edit = edit;
      this.goal = goal;
    }

    boolean isIdentity() {
      return edit.kind() != Diagnosis.Kind.RELATION && slack < EQUAL_WITHIN;
    }

    boolean weakensAnEquation() {
      return edit.kind() == Diagnosis.Kind.RELATION
          && ((Form.Chain) edit.from()).relations().contains(Op.EQUAL);
    }

    boolean isOfAWholeSum() {
      return edit.from().is(Op.ADD) || edit.from().is(Op.SUBTRACT);
    }

    int rank() {
      return isIdentity()
          ? 0
          : weakensAnEquation()
              ? 3
              : edit.kind() == Diagnosis.Kind.FACTOR && isOfAWholeSum() ? 2 : 1;
    }

    /** A turned inequality is likelier than another change that is about as tight. */
    long looseness() {
      return Math.round(slack / (edit.kind() == Diagnosis.Kind.RELATION ? 2 : 1) / EQUAL_WITHIN);
    }
  }

  private final ClaimText text;
  private final SamplePool samples;
  private final Specimens specimens;
  private final Function<ClaimText, Outcome> judge;

  private final IdentityHashMap<Valuation, Boolean> undefined = new IdentityHashMap<>();

  ChangeSearch(ClaimText text, SamplePool samples, Function<ClaimText, Outcome> judge) {
    this.text = text;
    this.samples = samples;
    this.judge = judge;
    this.specimens = new Specimens(samples.statement, samples.fuel);
  }

  /**
   * Where the claim may only lack an assumption, a change must also look like the repair of a slip.
   */
  Optional<Diagnosis.Change> find(boolean wary) {
    List<Candidate> left = new ArrayList<>();
    samples.spread();
    for (Edits.Edit edit : edits(true)) {
      samples
          .formula(Spelling.of(edit.goal()))
          .map(goal -> new Candidate(edit, goal))
          .filter(this::survives)
          .filter(this::survivesSpecimens)
          .filter(candidate -> !samples.failsWhenCutOff(Spelling.of(edit.goal())))
          .filter(candidate -> !wary || isTelling(candidate))
          .ifPresent(left::add);
    }
    while (!left.isEmpty()) {
      // An inequality that holds the other way round was turned, or else has a wrong sign.
      boolean turns =
          left.stream()
              .anyMatch(
                  each -> each.edit.kind() == Diagnosis.Kind.RELATION && !each.weakensAnEquation());
      Candidate best =
          Collections.min(
              left,
              Comparator.comparingInt(Candidate::rank)
                  .thenComparing(
                      each ->
                          turns
                              && !each.isIdentity()
                              && each.edit.kind() != Diagnosis.Kind.SIGN
                              && each.edit.kind() != Diagnosis.Kind.RELATION)
                  .thenComparing(each -> isOnTheLeft(each.goal))
                  .thenComparing(Candidate::looseness)
                  .thenComparing(each -> each.edit.kind()));
      left.remove(best);
      boolean narrowed = hasGaps();
      ClaimText changed = changed(best.edit, narrowed);
      Outcome outcome = judge.apply(changed);
      if (Diagnoser.mends(outcome, changed)) {
        return Optional.of(change(best.edit, narrowed, outcome));
      } else if (samples.learn(outcome)) {
        if (narrowed != hasGaps()) {
          left.add(0, best);
        }
        left.removeIf(each -> !survives(each));
      }
    }
    return Optional.empty();
  }

  /**
   * Not so a weaker relation, sides that each have symbols of their own, or sides that zero keeps
   * apart, or 1 where a probability is bounded.
   */
  private boolean isTelling(Candidate candidate) {
    Term goal = candidate.goal;
    if (candidate.edit.kind() == Diagnosis.Kind.LETTER || onlyCancels(candidate)) {
      return false;
    } else if (candidate.weakensAnEquation() || !goal.isRelation()) {
      return !candidate.weakensAnEquation() && !comparesWithItself(goal);
    }
    Term left = goal.argument(0);
    Term right = goal.body();
    Set<Head.Variable> written =
        Stated.variables(samples.statement).stream()
            .map(Parameter::variable)
            .collect(Collectors.toSet());
    boolean eachHasItsOwn =
        written.stream().anyMatch(name -> left.mentions(name) && !right.mentions(name))
            && written.stream().anyMatch(name -> right.mentions(name) && !left.mentions(name));
    if ((eachHasItsOwn || Collections.disjoint(left.variables(), right.variables()))
        && !candidate.isIdentity()) {
      return false;
    }
    boolean ofProbability =
        candidate.edit.goal().all().anyMatch(part -> part.is(Notion.PROBABILITY));
    return candidate.isIdentity()
        || !(keepsApart(Terms.ZERO, goal) || (ofProbability && keepsApart(Terms.ONE, goal)));
  }

  /**
   * As x_t in place of x_{t+1} may leave a bound with the same on both sides, and a minus or a
   * square may make its left side small. Such a change makes any bound true.
   */
  private boolean onlyCancels(Candidate candidate) {
    if (!candidate.goal.isRelation() || candidate.goal.is(Op.EQUAL)) {
      return false;
    }
    return switch (candidate.edit.kind()) {
      case INDEX -> candidate.isIdentity();
      case SIGN, FACTOR -> !candidate.isIdentity() && isOnTheLeft(candidate.goal);
      default -> false;
    };
  }

  /** As a chain with dots does once its "k + 1" has become "k". */
  private static boolean comparesWithItself(Term goal) {
    if (!goal.is(Binder.Kind.FORALL) || !goal.body().isRelation()) {
      return false;
    }
    Term index = new Head.Variable("#index", ((Binder) goal.head()).type().sort()).term();
    return new Normalizer()
        .difference(Substitution.instantiate(goal.body(), List.of(index)))
        .isZero();
  }

  private boolean keepsApart(Term number, Term relation) {
    Term apart =
        Op.AND.of(
            Term.of(relation.head(), List.of(relation.argument(0), number)),
            Term.of(relation.head(), List.of(number, relation.body())));
    return samples.points().stream().noneMatch(point -> samples.truth(apart, point) == Truth.FALSE);
  }

  /** Whether the claim is false at one point and undefined at another. A change mends the first. */
  private boolean hasGaps() {
    return text.whereDefined()
        || (!isUndefined(samples.points().get(0))
            && samples.points().stream().anyMatch(this::isUndefined));
  }

  private boolean isUndefined(Valuation point) {
    return undefined.computeIfAbsent(
        point,
        any ->
            samples.statement.conditions().stream()
                .anyMatch(
                    line -> samples.truth(samples.statement.defined(line), point) == Truth.FALSE));
  }

  private ClaimText changed(Edits.Edit edit, boolean narrowed) {
    return (narrowed ? text.onlyWhereDefined() : text).withGoal(Spelling.of(edit.goal()));
  }

  /** A slip is mostly in the side that was written last. */
  private boolean isOnTheLeft(Term changed) {
    return changed.isRelation()
        && !changed.argument(0).equals(samples.statement.goal().argument(0));
  }

  /** The change to a goal that an earlier search found. */
  Optional<Diagnosis.Change> confirm(String goal, boolean narrowed) {
    return Stream.of(false, true)
        .flatMap(solving -> edits(solving).stream())
        .filter(edit -> Spelling.of(edit.goal()).equals(goal))
        .findFirst()
        .flatMap(
            edit ->
                Optional.of(judge.apply(changed(edit, narrowed)))
                    .filter(proof -> Diagnoser.mends(proof, changed(edit, narrowed)))
                    .map(proof -> change(edit, narrowed, proof)));
  }

  private static Diagnosis.Change change(Edits.Edit edit, boolean narrowed, Outcome proof) {
    return new Diagnosis.Change(
        edit.kind(), edit.from(), edit.to(), Spelling.of(edit.goal()), narrowed, proof);
  }

  /** None unless the goal reads back as it is, so that an edit changes nothing else. */
  private List<Edits.Edit> edits(boolean solving) {
    Statement statement = samples.statement;
    Form goal = Diagnoser.goal(statement);
    if (!samples.formula(Spelling.of(goal)).equals(Optional.of(statement.goal()))) {
      return List.of();
    }
    return Edits.of(
        goal,
        Stated.variables(statement),
        solving && statement.goal().is(Op.EQUAL) ? this::solved : open -> List.of());
  }

  /** Takes the gap of an equation to be linear in the constant, or in its reciprocal. */
  private List<Rational> solved(Function<Rational, Form> goal) {
    samples.spread();
    Valuation point = samples.points().get(samples.points().size() - 1);
    double[] gaps =
        Stream.of(Rational.ONE, Rational.TWO)
            .mapToDouble(
                value ->
                    samples
                        .formula(Spelling.of(goal.apply(value)))
                        .map(formula -> samples.gap(formula, point))
                        .orElse(Double.NaN))
            .toArray();
    double share = gaps[0] / (gaps[0] - gaps[1]);
    return DoubleStream.of(1 + share, 1 / (1 - share / 2))
        .filter(Double::isFinite)
        .boxed()
        .flatMap(
            root ->
                Convergents.convergents(root).stream()
                    .filter(near -> Math.abs(near.value() - root) < EQUAL_WITHIN)
                    .limit(1))
        .filter(near -> Math.abs(near.numerator()) * near.denominator() <= MAX_CONSTANT)
        .map(near -> Rational.of((long) near.numerator(), (long) near.denominator()))
        .toList();
  }

  /** The samples hardly move where sequences or vectors have to meet equations. */
  private boolean survivesSpecimens(Candidate candidate) {
    if (specimens.refute(candidate.goal, List.of(), List.of())) {
      return false;
    }
    candidate.slack += candidate.goal.is(Op.EQUAL) ? 0 : specimens.slack(candidate.goal);
    return true;
  }

  private boolean survives(Candidate candidate) {
    List<Valuation> points = samples.points();
    List<Valuation> fresh = points.subList(candidate.checked, points.size());
    candidate.checked = points.size();
    if (fresh.stream().anyMatch(point -> samples.truth(candidate.goal, point) == Truth.FALSE)) {
      return false;
    }
    Term defined = samples.statement.defined(candidate.goal);
    if (fresh.stream()
        .anyMatch(
            point ->
                samples.truth(defined, point) == Truth.FALSE
                    && !(hasGaps() && isUndefined(point)))) {
      return false;
    }
    for (Valuation point : candidate.goal.is(Op.EQUAL) ? List.<Valuation>of() : fresh) {
      double gap = Math.abs(samples.gap(candidate.goal, point));
      candidate.slack += Double.isFinite(gap) ? gap / (1 + gap) : 1;
    }
    return true;
  }
}
