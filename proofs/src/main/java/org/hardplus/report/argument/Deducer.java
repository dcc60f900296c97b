package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;

/**
 * Turns refutations round. The prover denies a goal, draws facts from the denial and reaches a
 * contradiction. Where all of that passes through one fact, the opposite of the fact is shown first
 * and the goal follows from it. Elsewhere the fact divides the proof into cases.
 */
final class Deducer {
  private static final int MAX_VISITS = 60_000;
  private static final int MAX_CASE_SYMBOLS = 11;

  private final Inferences inferences;
  private final Tidier tidier;
  private final Routines routines;
  private final Set<Integer> pending = new HashSet<>();
  private int visits;

  Deducer(Inferences inferences, Tidier tidier) {
    this.inferences = inferences;
    this.tidier = tidier;
    this.routines = new Routines(tidier);
  }

  /** The root shows the goal from what is known, or shows that its denial is absurd. */
  Deduction deduce(Term goal, Inference root, Knowledge known) {
    return routines
        .rearrangement(goal, root, known)
        .orElseGet(() -> deduce(goal, root, known, Set.of()));
  }

  /** The denial of an outer goal may amount to that of this one, given what is known. */
  Deduction deduce(Term goal, Inference root, Knowledge known, Set<Integer> outerDenials) {
    Optional<Deduction> fact = known.fact(goal);
    if (fact.isPresent()) {
      return fact.get();
    }
    int literal = known.literal(goal);
    Set<Integer> denials = new HashSet<>(outerDenials);
    denials.add(Normalizer.not(literal));
    boolean added = pending.add(literal);
    Deduction deduction = new Turning(goal, root, known, denials).deduction();
    if (added) {
      pending.remove(literal);
    }
    return deduction;
  }

  /** A fact on the way, which is kept for later use. */
  private Deduction need(Term formula, Inference root, Knowledge known) {
    Deduction fact =
        known
            .fact(formula)
            .or(() -> routines.of(formula, root, known))
            .orElseGet(() -> deduce(formula, root, known));
    known.learn(fact);
    return fact;
  }

  private Deduction need(Inference settled, Knowledge known) {
    Inference root =
        settled.rule == Rule.ASSUME
            ? known.available.getOrDefault(known.literal(settled.formula), settled)
            : settled;
    return need(settled.formula, root, known);
  }

  /** The work on one goal. */
  private final class Turning {
    private final Term goal;
    private final Inference root;
    private final Knowledge known;
    private final Set<Integer> denials;
    private final Dependence rests;

    Turning(Term goal, Inference root, Knowledge known, Set<Integer> denials) {
      this.goal = goal;
      this.root = root;
      this.known = known;
      this.denials = denials;
      this.rests = new Dependence(root, known, denials, pending);
      visits += rests.steps.size();
    }

    Deduction deduction() {
      if (visits > MAX_VISITS) {
        return summary(root);
      }
      for (Inference step : rests.steps) {
        if (rests.isFalse(step) && (rests.isSettled(step) || rests.needsDenial(step))) {
          return goal.is(Op.IMPLIES) || goal.is(Op.OR) ? supposing(step) : refuting(step);
        } else if (rests.literal(step) == known.literal(goal)
            && step.rule != Rule.ASSUME
            && rests.isSettled(step)) {
          return forward(step);
        }
      }
      return goal.is(Op.IMPLIES) ? supposing(root) : summary(root);
    }

    private Deduction supposing(Inference last) {
      Term condition = goal.is(Op.OR) ? Terms.not(goal.argument(0)) : goal.argument(0);
      Knowledge inner = known.supposing(condition, Optional.empty());
      Deduction shown = deduce(goal.body(), last, inner, denials);
      return divided(new Deduction.Part(Passage.Kind.SUPPOSITION, List.of(), condition, shown));
    }

    private Deduction divided(Deduction.Part... parts) {
      return new Deduction.Divided(goal, List.of(parts));
    }

    private Deduction forward(Inference step) {
      if (step.rule == Rule.GENERALIZE && goal.is(Binder.Kind.FORALL)) {
        Head.Variable variable =
            known.unused(((Binder) goal.head()).name(), step.arbitrary().orElseThrow().sort());
        Term guard = Formulas.guardAt(goal, variable.term());
        Term body = Substitution.instantiate(goal.body(), List.of(variable.term()));
        Knowledge inner = known.supposing(guard, Optional.empty());
        inner.variables.add(variable);
        Set<Integer> denied =
            Set.of(Normalizer.not(known.literal(Formulas.at(goal, variable.term()))));
        Deduction shown = deduce(body, inferences.instance(step, variable.term()), inner, denied);
        return divided(
            new Deduction.Part(Passage.Kind.SUPPOSITION, List.of(variable), guard, shown));
      }
      return step.rule == Rule.INDUCT ? induction(step) : following(step);
    }

    private Deduction induction(Inference step) {
      return new InductionParts(Deducer.this, step, known)
          .deduction()
          .orElseGet(() -> summary(step));
    }

    private Deduction refuting(Inference last) {
      List<Inference> region = rests.unsettledUnder(last);
      List<Inference> drawn =
          region.stream().filter(step -> step != last && isDrawn(step)).toList();
      for (Inference fact : drawn) {
        Optional<Deduction> evident = routines.evident(fact.formula, known);
        Optional<Deduction> opposite = routines.evident(Terms.not(fact.formula), known);
        if (evident.isPresent() || opposite.isPresent()) {
          evident.or(() -> opposite).ifPresent(known::learn);
          return deduce(goal, evident.isPresent() ? last : fact.denied(), known, denials);
        }
      }
      if (!drawn.isEmpty() && isPiecewiseLinear(last)) {
        return inEachCase(last);
      }
      for (Inference fact : drawn) {
        if (rests.passesThrough(last, fact)
            && !pending.contains(Normalizer.not(rests.literal(fact)))) {
          known.learn(deduce(Terms.not(fact.formula), last, known));
          return deduce(goal, fact.denied(), known, denials);
        }
      }
      return drawn.stream()
          .filter(this::isTurningPoint)
          .findFirst()
          .or(() -> drawn.stream().filter(this::isShort).findFirst())
          .map(fact -> cases(fact, last))
          .or(() -> choosing(last, region))
          .orElseGet(() -> drawn.isEmpty() ? following(last) : denying(last));
    }

    /** Whether the step only takes piecewise terms apart, and adds up inequalities. */
    private boolean isPiecewiseLinear(Inference last) {
      List<Inference> steps = last.ancestry(step -> !rests.isKnown(step));
      List<Inference> relations =
          steps.stream().filter(step -> Formulas.core(step.formula).isRelation()).toList();
      return steps.stream().anyMatch(step -> step.rule == Rule.BRANCHES)
          && steps.stream()
              .allMatch(
                  step ->
                      step.role() != Glossary.Role.KEY
                          && !step.name.startsWith("exp")
                          && !step.name.startsWith("std.exp"))
          && steps.stream()
              .allMatch(
                  step ->
                      known
                          .fact(step.formula)
                          .filter(
                              fact ->
                                  !(fact instanceof Deduction.Given
                                      || fact instanceof Deduction.Routine))
                          .isEmpty())
          && relations.stream()
              .allMatch(
                  step -> known.normalizer.difference(Formulas.core(step.formula)).degree() <= 1);
    }

    private Deduction inEachCase(Inference last) {
      Set<Ground> grounds = new LinkedHashSet<>();
      last.ancestry(step -> !rests.isKnown(step))
          .forEach(step -> step.ground().ifPresent(grounds::add));
      grounds.add(Ground.of("linear arithmetic in each case"));
      return new Deduction.Direct(goal, List.of(), grounds, Optional.empty(), false);
    }

    /** Whether it is a fact that the prover drew from the denial. */
    private boolean isDrawn(Inference step) {
      Term core = Formulas.core(step.formula);
      return rests.needsDenial(step)
          && !rests.isDenial(step)
          && !rests.isFalse(step)
          && step.rule != Rule.GENERALIZE
          && rests.literal(step) != known.literal(goal)
          && (core.isRelation()
              || step.premises.stream()
                  .anyMatch(
                      each ->
                          each.rule == Rule.UNFOLD
                              || (step.rule == Rule.INSTANTIATE && rests.isDenial(each))))
          && known.variables.containsAll(step.formula.variables());
    }

    /** Whether a piecewise term turns on it. */
    private boolean isTurningPoint(Inference fact) {
      return conditions()
          .anyMatch(condition -> (known.literal(condition) | 1) == (rests.literal(fact) | 1));
    }

    private Stream<Term> conditions() {
      return rests.steps.stream()
          .filter(step -> step.rule == Rule.BRANCHES)
          .map(step -> step.terms.get(0).argument(0));
    }

    private boolean isShort(Inference fact) {
      return fact.rule == Rule.ABSURD
          && Formulas.find(fact.formula, part -> part.is(Op.IF)).isEmpty()
          && tidier.of(fact.formula).size() <= MAX_CASE_SYMBOLS;
    }

    private Deduction cases(Inference fact, Inference last) {
      return divided(inCase(Terms.not(fact.formula), fact.denied()), inCase(fact.formula, last));
    }

    private Deduction.Part inCase(Term condition, Inference last) {
      Deduction shown = deduce(goal, last, known.supposing(condition, Optional.empty()), denials);
      return new Deduction.Part(Passage.Kind.CASE, List.of(), condition, shown);
    }

    private Deduction denying(Inference last) {
      Term denial = Terms.not(goal);
      Deduction shown =
          deduce(Terms.FALSE, last, known.supposing(denial, Optional.empty()), denials);
      return divided(new Deduction.Part(Passage.Kind.DENIAL, List.of(), denial, shown));
    }

    /** The prover uses "there is a value" by showing that no value will do. */
    private Optional<Deduction> choosing(Inference last, List<Inference> region) {
      for (Inference never : last.premises) {
        if (never.rule != Rule.GENERALIZE) {
          continue;
        }
        for (Inference exists : region) {
          if (rests.literal(exists) == Normalizer.not(rests.literal(never))
              && exists.formula.is(Binder.Kind.EXISTS)
              && rests.isSettled(exists)) {
            return Optional.of(chosen(exists, never));
          }
        }
      }
      return Optional.empty();
    }

    private Deduction chosen(Inference exists, Inference never) {
      Head.Variable old = never.arbitrary().orElseThrow();
      Head.Variable value = known.unused(old.name(), old.sort());
      Term property = Formulas.at(exists.formula, value.term());
      Optional<List<Term>> meanValue =
          exists.premises.stream()
              .filter(
                  step ->
                      step.rule == Rule.MEAN_VALUE
                          && known.literal(step.formula.body()) == rests.literal(exists))
              .findFirst()
              .map(step -> step.terms);
      Deduction existence =
          meanValue.isPresent()
              ? new Deduction.Routine(exists.formula, Set.of(), false)
              : need(exists, known);
      Knowledge inner = known.supposing(Terms.TRUE, Optional.empty());
      inner.variables.add(value);
      if (meanValue.isPresent()) {
        inner.assume(property.body(), Optional.of(Ground.of("the equation above")));
      }
      inner.assume(property, Optional.empty());
      Deduction rest = deduce(goal, inferences.instance(never, value.term()), inner, denials);
      return new Deduction.Chosen(goal, value, property, existence, meanValue, rest);
    }

    /** The goal from the facts that the step uses, whatever it does with them. */
    private Deduction following(Inference last) {
      List<Deduction> needs = new ArrayList<>();
      Set<Ground> grounds = new LinkedHashSet<>();
      Predicate<Inference> inner = step -> step == last || (!rests.isDenial(step) && !isFact(step));
      List<Inference> steps = last.ancestry(inner);
      List<Inference> facts = steps.stream().filter(step -> step != last && isFact(step)).toList();
      steps.stream().filter(inner).forEach(step -> step.ground().ifPresent(grounds::add));
      boolean arithmetic = steps.stream().filter(inner).anyMatch(step -> step.rule == Rule.COMBINE);
      facts.forEach(fact -> needs.add(need(fact, known)));
      boolean plain =
          last.rule == Rule.COMBINE
              && last.premises.stream()
                  .allMatch(each -> facts.contains(each) || rests.isDenial(each));
      Optional<Balance> balance =
          plain
              ? Balance.of(goal, last, Set.copyOf(facts), tidier, known.evidence())
              : Optional.empty();
      return new Deduction.Direct(goal, needs, grounds, balance, arithmetic);
    }

    /** Whether it could stand as a line of the proof, and is not a lemma or a part of one. */
    private boolean isFact(Inference step) {
      if (!rests.isSettled(step)) {
        return false;
      } else if (rests.isKnown(step) || step.rule == Rule.ASSUME) {
        return true;
      }
      return !pending.contains(rests.literal(step))
          && known.variables.containsAll(step.formula.variables())
          && switch (step.rule) {
            case ABSURD, GENERALIZE, INDUCT, EVALUATE -> true;
            case LOGIC, INSTANTIATE ->
                Formulas.core(step.formula).isRelation() || step.formula.is(Op.INTEGER);
            default -> false;
          };
    }

    /** No more than the methods and lemmas that lead to the step. */
    private Deduction summary(Inference last) {
      Set<Ground> grounds = new LinkedHashSet<>();
      last.ancestry(step -> true).forEach(step -> step.ground().ifPresent(grounds::add));
      grounds.add(Ground.UNTOLD);
      return new Deduction.Direct(goal, List.of(), grounds, Optional.empty(), false);
    }
  }
}
