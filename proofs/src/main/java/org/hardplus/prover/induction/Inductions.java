package org.hardplus.prover.induction;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;

/** Proves a goal by induction without being told on what, from where or with which hypothesis. */
public final class Inductions {
  /** Enough for a step that fails on the first few values, as that of 3^n > n^2 does. */
  private static final int MOST_BASE_CASES = 4;

  private final Automation automation;
  private final Proof proof;
  private final List<Plan> plans;
  private final boolean persistent;

  /** If persistent, it goes on to more base cases, general variables and invariants. */
  public Inductions(Automation automation, List<Plan> plans, boolean persistent) {
    this.automation = automation;
    this.proof = automation.proof();
    this.plans = plans;
    this.persistent = persistent;
  }

  /** The goal, in exactly its form. */
  public Optional<Fact> prove(Term goal, List<Fact> given) {
    List<Fact> facts = new ArrayList<>();
    for (Fact fact : given) {
      facts.addAll(proof.conjuncts(fact));
    }
    return induct(goal, facts)
        .or(() -> persistent ? withInvariants(goal, facts) : Optional.empty())
        .or(() -> inside(goal, facts))
        .map(fact -> proof.logic(goal, fact));
  }

  /** Goes under a quantifier, whose variable may be the one to induct on, or an implication. */
  private Optional<Fact> inside(Term goal, List<Fact> facts) {
    if (goal.is(Op.IMPLIES)) {
      List<Fact> more = new ArrayList<>(facts);
      more.add(proof.assume(goal.argument(0)));
      return prove(goal.body(), more).map(fact -> proof.discharge(fact, List.of(goal.argument(0))));
    }
    if (goal.head() instanceof Binder binder && binder.kind() == Binder.Kind.FORALL) {
      Head.Variable variable = proof.fresh(binder.name(), binder.type().sort());
      Term instance = Formulas.at(goal, variable.term());
      return inside(instance, facts)
          .or(() -> instance.is(Op.IMPLIES) ? Optional.empty() : induct(instance, facts))
          .map(fact -> proof.generalize(fact, variable));
    }
    return Optional.empty();
  }

  private Starts starts(Term goal, List<Fact> facts) {
    return new Starts(
        proof,
        facts.stream().map(Fact::formula).toList(),
        Formulas.unfolded(goal, definition -> true));
  }

  private Optional<Fact> induct(Term goal, List<Fact> facts) {
    Starts starts = starts(goal, facts);
    for (Start start : starts.all()) {

      List<Head.Variable> others =
          starts.integers().stream()
              .filter(other -> goal.mentions(other) && !start.reached().mentions(other))
              .toList();
      Optional<Fact> fact =
          induct(goal, facts, start, List.of())
              .or(
                  () ->
                      persistent && !others.isEmpty()
                          ? induct(goal, facts, start, others)
                          : Optional.empty());
      if (fact.isPresent()) {
        return fact;
      }
    }
    return Optional.empty();
  }

  /**
   * The facts are assumed afresh one by one, so that none rests on an assumption about the variable
   * merely because the two were written in one line.
   */
  private Optional<Fact> induct(
      Term goal, List<Fact> facts, Start start, List<Head.Variable> general) {
    Map<Term, Fact> known = new LinkedHashMap<>();
    facts.forEach(fact -> known.putIfAbsent(fact.formula(), fact));
    if (start.bounds()) {
      Optional<Fact> reached = glance(start.reached(), facts);
      if (reached.isEmpty()) {
        return reached;
      }
      known.putIfAbsent(start.reached(), reached.get());
    }
    List<Fact> constant = new ArrayList<>();
    List<Term> varying = new ArrayList<>();
    for (Term formula : known.keySet()) {
      if (formula.mentions(start.variable()) || general.stream().anyMatch(formula::mentions)) {
        varying.add(formula);
      } else {
        constant.add(proof.assume(formula));
      }
    }
    List<Term> conditions = general.isEmpty() ? hereditary(varying, constant, start) : varying;
    Argument argument =
        new Argument(automation, plans, constant, start, new Property(general, conditions, goal));
    boolean plain = general.isEmpty() && start.bounds();
    boolean twoBack = plain && facts.stream().anyMatch(fact -> looksTwoBack(fact.formula()));
    return argument
        .prove(1, 1)
        .or(() -> twoBack ? argument.prove(2, 2) : Optional.empty())
        .or(() -> plain && persistent ? argument.prove(MOST_BASE_CASES, 1) : Optional.empty())
        .map(fact -> restore(proof.label("by induction", goal, fact), known));
  }

  /** The conditions that hold one step earlier too. The others would block the hypothesis. */
  private List<Term> hereditary(List<Term> conditions, List<Fact> constant, Start start) {
    List<Fact> facts = new ArrayList<>(constant);
    facts.add(proof.assume(Op.UNEQUAL.of(start.variable().term(), start.value())));
    conditions.forEach(condition -> facts.add(proof.assume(condition)));
    List<Term> kept = new ArrayList<>();
    for (Term condition : conditions) {
      Term earlier = Substitution.replace(condition, start.variable(), start.earlier(proof, 1));
      if (condition.equals(start.reached()) || glance(earlier, facts).isPresent()) {
        kept.add(condition);
      }
    }
    return kept.size() == conditions.size() ? kept : hereditary(kept, constant, start);
  }

  private Optional<Fact> glance(Term formula, List<Fact> facts) {
    return automation.prove(formula, Premises.of(facts), Schedule.GLANCE);
  }

  /** Whether a universal fact speaks of one sequence at three places. */
  private static boolean looksTwoBack(Term fact) {
    return Formulas.findAll(fact, part -> part.head() instanceof Head.Variable && !part.isClosed())
        .stream()
        .collect(Collectors.groupingBy(Term::head))
        .values()
        .stream()
        .anyMatch(places -> places.size() > 2);
  }

  /** Puts the facts in place of the assumptions that stood for them. */
  private Fact restore(Fact shown, Map<Term, Fact> known) {
    List<Term> used = known.keySet().stream().filter(shown::restsOn).toList();
    List<Fact> premises = new ArrayList<>(List.of(proof.discharge(shown, used)));
    used.forEach(formula -> premises.add(known.get(formula)));
    return proof.logic(shown.formula(), premises);
  }

  /** First shows that what is assumed of a sequence's first term holds of the later ones. */
  private Optional<Fact> withInvariants(Term goal, List<Fact> facts) {
    if (starts(goal, facts).all().isEmpty()) {
      return Optional.empty();
    }
    Inductions plain = new Inductions(automation, Schedule.FIRST, false);
    List<Fact> more = new ArrayList<>(facts);
    for (Term invariant : Invariants.guess(proof, facts.stream().map(Fact::formula).toList())) {
      plain.inside(invariant, more).ifPresent(fact -> more.add(proof.logic(invariant, fact)));
    }
    return more.size() == facts.size()
        ? Optional.empty()
        : automation.prove(goal, Premises.of(more), plans).or(() -> induct(goal, more));
  }
}
