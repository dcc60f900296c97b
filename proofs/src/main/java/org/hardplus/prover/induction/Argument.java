package org.hardplus.prover.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;
import org.hardplus.prover.script.Induction;

/** The base cases and the step of one induction. */
final class Argument {
  private static final int MAX_FACTS = 8;

  private final Automation automation;
  private final Proof proof;
  private final List<Plan> plans;
  private final List<Fact> constant;
  private final Start start;
  private final Head.Variable variable;
  private final Property property;
  private final List<Fact> bases = new ArrayList<>();
  private boolean baseFailed;

  /** The constant facts mention neither the variable nor a general one. */
  Argument(
      Automation automation,
      List<Plan> plans,
      List<Fact> constant,
      Start start,
      Property property) {
    this.automation = automation;
    this.proof = automation.proof();
    this.plans = plans;
    this.constant = constant;
    this.start = start;
    this.variable = start.variable();
    this.property = property;
  }

  /** The goal, resting on the conditions, from so many base cases and a step from so far back. */
  Optional<Fact> prove(int baseCases, int depth) {
    while (bases.size() < baseCases && !baseFailed) {
      base(bases.size()).ifPresentOrElse(bases::add, () -> baseFailed = true);
    }
    if (bases.size() < baseCases) {
      return Optional.empty();
    }
    List<Term> recent = new ArrayList<>();
    for (int back = 0; back < depth; back++) {
      recent.add(at(start.earlier(proof, back)));
    }
    Term joint = Terms.all(recent);
    Induction induction =
        new Induction(
            proof, Context.EMPTY, joint, variable, start.value(), start.downward(), List.of());
    List<Fact> inStep = induction.stepCase().facts();
    Optional<Fact> step = step(inStep, baseCases, depth);
    if (step.isEmpty()) {
      return step;
    }
    Fact later = proof.logic(joint, step.get(), inStep.get(1));
    return first(induction.baseCase().facts().get(0), joint, recent)
        .map(
            first ->
                induction.conclude(
                    proof.label("base case", joint, first),
                    proof.label("induction step", joint, later),
                    proof.assume(Op.INTEGER.of(variable.term()))))
        .map(everywhere -> property.use(proof, proof.logic(property.formula(), everywhere)));
  }

  private Term at(Term value) {
    return property.at(variable, value).formula();
  }

  /** The property so many steps after the start, and for an unbounded variable before it too. */
  private Optional<Fact> base(int steps) {
    return steps == 0 && !start.bounds()
        ? show(property, List.of(proof.assume(Op.AT_MOST.of(variable.term(), start.value()))))
        : show(property.at(variable, start.after(proof, steps)), List.of());
  }

  private Optional<Fact> show(Property wanted, List<Fact> given) {
    return automation
        .prove(wanted.goal(), premises(wanted, given), plans)
        .map(shown -> wanted.from(proof, shown));
  }

  private Premises premises(Property wanted, List<Fact> given) {
    List<Fact> facts = new ArrayList<>(constant);
    facts.addAll(given);
    wanted.conditions().forEach(condition -> facts.add(proof.assume(condition)));
    return Premises.of(facts);
  }

  /** Up to the start, where only the start itself meets the conditions. */
  private Optional<Fact> first(Fact upToStart, Term joint, List<Term> recent) {
    List<Fact> parts = new ArrayList<>();
    Optional<Fact> here =
        start.bounds()
            ? byCases(List.of(upToStart), 0, 1, Optional.empty())
            : Optional.of(bases.get(0));
    here.ifPresent(parts::add);
    for (int back = 1; back < recent.size(); back++) {
      Property before = property.at(variable, start.earlier(proof, back));
      refute(before, List.of(upToStart)).ifPresent(parts::add);
    }
    return parts.size() == recent.size()
        ? Optional.of(proof.logic(joint, parts))
        : Optional.empty();
  }

  private Optional<Fact> step(List<Fact> inStep, int baseCases, int depth) {
    Term lastBase = start.after(proof, baseCases - 1);
    Term beyond = (start.downward() ? Op.LESS : Op.GREATER).of(variable.term(), lastBase);
    Fact isBeyond = baseCases == 1 ? inStep.get(0) : proof.assume(beyond);
    List<Fact> given = new ArrayList<>(List.of(isBeyond));
    for (int back = 1; back <= depth; back++) {
      given.add(hypothesis(inStep.get(1), isBeyond, back));
    }
    Optional<Fact> step =
        show(property, given).or(() -> depth == 1 ? byIncrement(given) : Optional.empty());
    if (step.isEmpty() || baseCases == 1) {
      return step;
    }
    Fact ifBeyond = proof.discharge(step.get(), List.of(beyond));
    return byCases(List.of(inStep.get(0)), 1, baseCases, Optional.of(ifBeyond));
  }

  /** Where each sum gains one term, the step is an inequality about those terms. */
  private Optional<Fact> byIncrement(List<Fact> given) {
    Term goal = property.goal();
    Term earlier = property.at(variable, start.earlier(proof, 1)).goal();
    if (!goal.isRelation()
        || goal.is(Op.EQUAL)
        || goal.is(Op.UNEQUAL)
        || !given.get(1).formula().equals(earlier)) {
      return Optional.empty();
    }
    List<Fact> facts = new ArrayList<>(given);
    Term gap = Formulas.gap(goal).difference();
    Predicate<Term> grows =
        part -> part.is(Binder.Kind.SUM) && part.isClosed() && part.argument(1).mentions(variable);
    Set<Term> limits =
        Formulas.findAll(goal, grows).stream()
            .map(sum -> sum.argument(1))
            .collect(Collectors.toSet());
    Predicate<Term> whole = grows.and(sum -> limits.contains(sum.argument(1)));
    for (Optional<Term> sum = Formulas.find(gap, whole);
        sum.isPresent() && facts.size() < MAX_FACTS;
        sum = Formulas.find(gap, whole)) {
      Fact law = proof.lemmas().axiom("sum_last", Formulas.limitsAndSummand(sum.get()));
      facts.add(law);
      gap =
          Formulas.replaced(
              gap,
              sum.get(),
              Formulas.find(law.formula().body(), part -> part.is(Op.EQUAL)).orElseThrow().body());
    }
    Polynomial gain =
        proof.atoms().polynomial(Op.SUBTRACT.of(gap, Formulas.gap(earlier).difference()));
    Term increment = proof.atoms().relation(gain, Sign.NONNEGATIVE);
    if (facts.size() == given.size()
        || Polynomials.variables(gain).stream()
            .map(proof.atoms()::term)
            .anyMatch(Formulas::isSeries)) {
      return Optional.empty();
    }
    Premises all = premises(property, given.subList(0, 1));
    List<Fact> bounds =
        Stream.concat(
                all.focus().stream()
                    .filter(
                        fact ->
                            Formulas.find(fact.formula(), part -> part.head() instanceof Binder)
                                .isEmpty()),
                signsOfTerms(increment, all))
            .toList();
    return automation
        .prove(increment, Premises.of(bounds), plans)
        .flatMap(
            gains -> {
              facts.add(gains);
              return show(property, facts);
            });
  }

  /** What the laws that are left out say of the sums and the members of sequences in a formula. */
  private Stream<Fact> signsOfTerms(Term formula, Premises all) {
    return Formulas.findAll(
            formula,
            part ->
                part.isClosed()
                    && !part.arguments().isEmpty()
                    && (Formulas.isSeries(part) || part.head() instanceof Head.Variable))
        .stream()
        .flatMap(
            part ->
                automation
                    .prove(Op.AT_LEAST.of(part, Terms.ZERO), all, Schedule.SIDE_CONDITION)
                    .stream());
  }

  /** The property some steps back, without the conditions if they evidently hold there. */
  private Fact hypothesis(Fact joint, Fact isBeyond, int back) {
    Property earlier = property.at(variable, start.earlier(proof, back));
    Fact holds = proof.logic(earlier.formula(), joint);
    if (!property.general().isEmpty()) {
      return holds;
    }
    List<Fact> facts = new ArrayList<>(List.of(holds));
    for (Term condition : earlier.conditions()) {
      Optional<Fact> met =
          automation.prove(condition, premises(property, List.of(isBeyond)), Schedule.GLANCE);
      if (met.isEmpty()) {
        return holds;
      }
      facts.add(met.get());
    }
    return proof.logic(earlier.goal(), facts);
  }

  /** The property, where the variable is at one of these base cases or else beyond them. */
  private Optional<Fact> byCases(List<Fact> given, int from, int to, Optional<Fact> ifBeyond) {
    List<Fact> premises = new ArrayList<>(ifBeyond.stream().toList());
    List<Term> excluded = new ArrayList<>();
    ifBeyond.ifPresent(fact -> excluded.add(Terms.not(fact.formula().argument(0))));
    for (int steps = from; steps < to; steps++) {
      Term equation = Op.EQUAL.of(start.after(proof, steps), variable.term());
      Fact here =
          proof.rewrite(
              proof.assume(equation), variable, property.formula(), List.of(bases.get(steps)));
      premises.add(proof.discharge(here, List.of(equation)));
      excluded.add(Terms.not(equation));
    }
    List<Fact> facts = new ArrayList<>(given);
    excluded.forEach(formula -> facts.add(proof.assume(formula)));
    return refute(property, facts)
        .map(
            otherwise -> {
              premises.add(proof.discharge(otherwise, excluded));
              return proof.logic(property.formula(), premises);
            });
  }

  /** A property whose conditions contradict these facts. */
  private Optional<Fact> refute(Property wanted, List<Fact> given) {
    return automation
        .prove(Terms.FALSE, premises(wanted, given), Schedule.GLANCE)
        .map(falsehood -> wanted.from(proof, falsehood));
  }
}
