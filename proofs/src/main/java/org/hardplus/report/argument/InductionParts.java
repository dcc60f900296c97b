package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;

/**
 * The base case and the step of one induction. The prover's property carries the conditions on the
 * variable; where those hold at this place anyway, the induction is told of its conclusion alone.
 */
final class InductionParts {
  private final Deducer deducer;
  private final Inference induction;
  private final Knowledge known;
  private final Head.Variable variable;
  private final Term conditions;
  private final Term conclusion;

  InductionParts(Deducer deducer, Inference induction, Knowledge known) {
    this.deducer = deducer;
    this.induction = induction;
    this.known = known;
    this.variable = induction.arbitrary().orElseThrow();
    Term property = induction.terms.get(2);
    boolean ambient =
        property.is(Op.IMPLIES)
            && Formulas.conjuncts(property.argument(0)).stream().allMatch(this::holds);
    this.conditions = ambient ? property.argument(0) : Terms.TRUE;
    this.conclusion = ambient ? property.body() : property;
  }

  private boolean holds(Term formula) {
    return known.fact(formula).isPresent() || known.available.containsKey(known.literal(formula));
  }

  Optional<Deduction> deduction() {
    List<Inference> under =
        induction.ancestry(
            step -> step == induction || (step.rule != Rule.INDUCT && step.name.isEmpty()));
    List<Inference> bases = under.stream().filter(step -> step.name.equals("base case")).toList();
    List<Inference> steps =
        under.stream().filter(step -> step.name.equals("induction step")).toList();
    Term property = induction.terms.get(2);
    if (bases.size() != 1
        || steps.size() != 1
        || !bases.get(0).formula.equals(property)
        || !steps.get(0).formula.equals(property)
        || !induction.formula.equals(Op.IMPLIES.of(Op.INTEGER.of(variable.term()), property))
        || !holds(induction.formula.argument(0))) {
      return Optional.empty();
    }
    Deduction.Part base =
        atStart(bases.get(0)).orElseGet(() -> part(Passage.Kind.BASE, bases.get(0)));
    return Optional.of(
        new Deduction.Divided(conclusion, List.of(base, part(Passage.Kind.STEP, steps.get(0)))));
  }

  /** The prover shows the property at the start, and then that nothing before it is meant. */
  private Optional<Deduction.Part> atStart(Inference base) {
    Term start = induction.terms.get(1);
    Term property = Substitution.replace(base.formula, variable, start);
    Term first = Substitution.replace(conclusion, variable, start);
    Knowledge inner = known.freeing(variable);
    inner.assume(Substitution.replace(conditions, variable, start), Optional.empty());
    Dependence rests = new Dependence(base, inner, Set.of(), Set.of());
    boolean bounded = known.evidence().shows(Op.AT_LEAST.of(variable.term(), start));
    Term condition = Op.EQUAL.of(variable.term(), start);
    Set<Integer> denial = Set.of(Normalizer.not(inner.literal(property)));
    return rests.steps.stream()
        .filter(step -> bounded && rests.isSettled(step))
        .filter(
            step ->
                rests.literal(step) == inner.literal(first)
                    || rests.literal(step) == inner.literal(property))
        .findFirst()
        .map(
            step ->
                new Deduction.Part(
                    Passage.Kind.BASE,
                    List.of(variable),
                    condition,
                    deducer.deduce(first, step, inner, denial)));
  }

  private Deduction.Part part(Passage.Kind kind, Inference shown) {
    Knowledge inner = known.freeing(variable);
    inner.assume(Op.INTEGER.of(variable.term()), Optional.empty());
    inner.assume(conditions, Optional.empty());
    Term previous =
        Substitution.replace(shown.formula, variable, Op.SUBTRACT.of(variable.term(), Terms.ONE));
    List<Term> stated = new ArrayList<>();
    for (Term assumption : shown.open()) {
      if (kind == Passage.Kind.STEP && inner.literal(assumption) == inner.literal(previous)) {
        inner.assume(assumption, Optional.of(Ground.HYPOTHESIS));
      } else if (inner.fact(assumption).isEmpty()) {
        inner.assume(assumption, Optional.empty());
        if (assumption.mentions(variable) || !holds(assumption)) {
          stated.add(assumption);
        }
      }
    }
    Deduction deduction =
        deducer.deduce(
            conclusion, shown, inner, Set.of(Normalizer.not(inner.literal(shown.formula))));
    return new Deduction.Part(kind, List.of(variable), Terms.all(stated), deduction);
  }
}
