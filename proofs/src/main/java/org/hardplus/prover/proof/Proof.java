package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.rules.Derivation;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Polynomial;

/**
 * The steps taken while working on one claim, dead ends included. The kernel's rules check each as
 * it is added, so a fault in a tactic shows where it happens.
 */
public final class Proof {
  private final Derivation derivation;
  private final Fuel fuel;
  private final Atoms atoms;
  private final Lemmas lemmas;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Step, Fact> taken = new HashMap<>();
  private final List<Fact> contradictions = new ArrayList<>();
  private final Set<String> variableNames = new HashSet<>();
  private final Set<Polynomial> dimensions = new LinkedHashSet<>();
  private int freshCount;

  public Proof(List<Claim> available, Fuel fuel) {
    this.fuel = fuel;
    this.lemmas = new Lemmas(this, available);
    this.derivation = new Derivation(id -> lemmas.find(id).map(lemma -> lemma.statement().truth()));
    this.atoms = new Atoms(derivation.normalizer());
  }

  public Fuel fuel() {
    return fuel;
  }

  public Atoms atoms() {
    return atoms;
  }

  public Lemmas lemmas() {
    return lemmas;
  }

  public Normalizer normalizer() {
    return derivation.normalizer();
  }

  public List<Step> steps() {
    return steps;
  }

  /** The steps so far that show {@code false}, under whatever assumptions. */
  public List<Fact> contradictions() {
    return contradictions;
  }

  /** Keeps {@link #fresh} from giving out this name. */
  public void reserve(String name) {
    variableNames.add(name);
  }

  /** Notes that a sum from 1 to this size runs over the coordinates of vectors. */
  public void addDimension(Term size) {
    dimensions.add(atoms.polynomial(size));
  }

  /** Whether a ranged binder runs over the coordinates of vectors. */
  public boolean isOverCoordinates(Term binding) {
    return !dimensions.isEmpty()
        && binding.head() instanceof Binder binder
        && binder.ranged()
        && binding.argument(0).equals(Terms.ONE)
        && binding.argument(1).isClosed()
        && dimensions.contains(atoms.polynomial(binding.argument(1)));
  }

  public List<Term> dimensions() {
    return dimensions.stream().map(atoms::term).toList();
  }

  public boolean hasDimensions() {
    return !dimensions.isEmpty();
  }

  /** A variable that occurs nowhere yet. */
  public Head.Variable fresh(String hint, int arity) {
    return fresh(hint, Sort.function(arity));
  }

  public Head.Variable fresh(String hint, Sort sort) {
    String name = hint;
    while (!variableNames.add(name)) {
      name = hint + "_" + ++freshCount;
    }
    return new Head.Variable(name, sort);
  }

  public Fact apply(Rule rule, List<Fact> premises, List<Term> terms, String name) {
    List<Integer> numbers = new ArrayList<>(premises.size());
    premises.forEach(premise -> numbers.add(premise.step()));
    Step step = new Step(rule, numbers, terms, name);
    Fact fact = taken.get(step);
    if (fact == null) {
      fact = new Fact(steps.size(), derivation.add(step));
      steps.add(step);
      taken.put(step, fact);
      if (fact.formula().is(Op.FALSE)) {
        contradictions.add(fact);
      }
      fuel.spend(40 + Math.min(fact.formula().size(), 2_000));
    }
    return fact;
  }

  public Fact apply(Rule rule, List<Fact> premises, Term... terms) {
    return apply(rule, premises, List.of(terms), "");
  }

  public Fact assume(Term formula) {
    return apply(Rule.ASSUME, List.of(), formula);
  }

  /** From a contradiction, the negation of an assumption, which is then no longer open. */
  public Fact absurd(Fact contradiction, Term assumption) {
    return apply(Rule.ABSURD, List.of(contradiction), assumption);
  }

  /** What follows by the truth tables and calculation. It has exactly the given form. */
  public Fact logic(Term conclusion, List<Fact> premises) {
    return premises.size() == 1 && premises.get(0).formula().equals(conclusion)
        ? premises.get(0)
        : apply(Rule.LOGIC, premises, conclusion);
  }

  public Fact logic(Term conclusion, Fact... premises) {
    return logic(conclusion, List.of(premises));
  }

  /** Marks a fact as a step that the transcript shows. */
  public Fact label(String label, Term formula, Fact fact) {
    return apply(Rule.LOGIC, List.of(fact), List.of(formula), label);
  }

  public Fact instantiate(Fact universal, List<Term> values) {
    return apply(Rule.INSTANTIATE, List.of(universal), values, "");
  }

  /** The body of a "forall" at a value, from the fact that the value lies in its range. */
  public Fact instance(Fact law, Term value, Fact inRange) {
    List<Term> values = List.of(value);
    return logic(
        Substitution.instantiate(law.formula().body(), values), instantiate(law, values), inRange);
  }

  public List<Fact> conjuncts(Fact fact) {
    return Formulas.conjuncts(fact.formula()).stream().map(part -> logic(part, fact)).toList();
  }

  public Fact generalize(Fact fact, Head.Variable variable) {
    return apply(Rule.GENERALIZE, List.of(fact), variable.term());
  }

  /** That the assumptions, which are then no longer open, imply the fact. */
  public Fact discharge(Fact fact, List<Term> assumptions) {
    Term implication = Terms.implies(Terms.all(assumptions), fact.formula());
    if (assumptions.stream().noneMatch(fact::restsOn)) {
      return logic(implication, fact);
    }
    Term denial = Op.NOT.of(implication);
    Fact denied = assume(denial);
    Fact contradiction = logic(Terms.FALSE, fact, denied);
    for (Term assumption : assumptions) {
      if (contradiction.restsOn(assumption)) {
        contradiction = logic(Terms.FALSE, absurd(contradiction, assumption), denied);
      }
    }
    return absurd(contradiction, denial);
  }

  /** The goal, from a proof of it where the condition holds and one where it does not. */
  public Fact byCases(Term goal, Term condition, Fact ifTrue, Fact ifFalse) {
    return logic(
        goal,
        discharge(ifTrue, List.of(condition)),
        discharge(ifFalse, List.of(Terms.not(condition))));
  }

  /** Frees a fact of the assumption that the variable is a witness of an existential fact. */
  public Fact forgetWitness(Fact fact, Fact existential, Head.Variable witness, Term property) {
    if (!fact.restsOn(property)) {
      return fact;
    }
    if (fact.formula().is(Op.FALSE)) {
      return logic(Terms.FALSE, generalize(absurd(fact, property), witness), existential);
    }
    Term denial = Op.NOT.of(fact.formula());
    Fact contradiction = logic(Terms.FALSE, fact, assume(denial));
    return absurd(forgetWitness(contradiction, existential, witness, property), denial);
  }

  /** From a = b and a formula that holds with a in the hole, the formula with b there. */
  public Fact rewrite(Fact equation, Head.Variable hole, Term formula, List<Fact> holdsOfLeft) {
    Fact implication = apply(Rule.CONGRUENCE, List.of(equation), hole.term(), formula);
    List<Fact> premises = new ArrayList<>(holdsOfLeft);
    premises.add(implication);
    return logic(implication.formula().argument(1), premises);
  }

  /** The equation between a number and its unfolding, or the equivalence for a formula. */
  public Fact unfolding(Term term, Term call) {
    return apply(Rule.UNFOLD, List.of(), term, Formulas.closed(call));
  }

  /** The fact with every call of one definition replaced by its body. */
  public Fact unfold(Fact fact, Term call) {
    Fact equivalence = unfolding(fact.formula(), call);
    return logic(equivalence.formula().argument(0).argument(1), fact, equivalence);
  }

  /** A formula without variables, if evaluation shows it within so many operations. */
  public Optional<Fact> evaluate(Term formula, long work) {
    return evaluate(formula, work, () -> Evaluations.decide(formula, work, fuel));
  }

  /** Likewise, but it gives up early where the two sides of a relation may be equal. */
  public Optional<Fact> evaluateRoughly(Term formula, long work) {
    return evaluate(formula, work, () -> Evaluations.decideRoughly(formula, work, fuel));
  }

  /** An enumeration can be long, so it goes to the rule at once and is not run twice. */
  private Optional<Fact> evaluate(Term formula, long work, Supplier<Evaluations.Outcome> trial) {
    if (work == Evaluator.MAX_WORK && formula.is(Binder.Kind.FORALL)) {
      try {
        return Optional.of(
            Evaluations.watched(fuel, () -> evaluated(formula, Evaluations.LEAST_BITS)));
      } catch (LimitException tooLong) {
        return Optional.empty();
      } catch (Rejection notShown) {
        // A higher precision may still show it.
      }
    }
    return Optional.of(trial.get())
        .filter(outcome -> outcome.truth() == Truth.TRUE)
        .map(outcome -> evaluated(formula, outcome.bits()));
  }

  /** A formula that evaluation at this precision is known to show. */
  public Fact evaluated(Term formula, int bits) {
    return apply(Rule.EVALUATE, List.of(), formula, Terms.number(bits));
  }
}
