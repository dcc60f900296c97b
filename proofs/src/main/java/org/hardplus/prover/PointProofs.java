package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.statement.Failure;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.counterexample.PointSearch;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.schedule.Schedule.Depth;

/** Proves what happens to a statement at one point, by evaluation where that decides. */
final class PointProofs {

  private final Proof proof;
  private final Statement statement;
  private final Map<String, Certificate.Value> point;
  private final List<Term> values;
  private final Function<Term, Optional<Fact>> prover;
  private final List<Fact> shown = new ArrayList<>();

  /** The prover gets the formulas that evaluation leaves undecided. */
  PointProofs(
      Proof proof,
      Statement statement,
      Map<String, Certificate.Value> point,
      Function<Term, Optional<Fact>> prover) {
    this.proof = proof;
    this.statement = statement;
    this.point = point;
    this.values = Points.parse(statement, point);
    this.prover = prover;
  }

  /** For a point that a search has found. */
  static PointProofs unaided(
      Automation automation, Statement statement, Map<String, Certificate.Value> point) {
    Fuel fuel = automation.proof().fuel();
    Premises none = Premises.of(List.of());
    return new PointProofs(
        automation.proof(),
        statement,
        point,
        formula ->
            fuel.within(
                    Schedule.AT_POINT_FUEL, () -> automation.prove(formula, none, Schedule.FIRST))
                .or(
                    () ->
                        fuel.within(
                            Schedule.AT_POINT_FUEL,
                            () -> automation.prove(formula, none, Schedule.THEN))));
  }

  /** That each of the conditions is defined and holds. */
  static List<Term> holding(Statement statement, List<Term> conditions) {
    List<Term> formulas = new ArrayList<>();
    for (Term condition : conditions) {
      formulas.add(statement.defined(condition));
      formulas.add(condition);
    }
    return formulas;
  }

  Optional<Drafts.Result> refutation() {
    List<Term> conditions = statement.conditions();
    boolean fine = hasItsTypes();
    for (int i = 0; fine && i < conditions.size(); i++) {
      Term defined = here(statement.defined(conditions.get(i)));
      Term condition = here(conditions.get(i));
      if (!holds(defined)) {
        return holds(Op.NOT.of(defined)) ? failing(new Failure(i + 1, true)) : Optional.empty();
      }
      boolean link = i >= statement.assumptions().size();
      boolean last = i == conditions.size() - 1;
      fine = !last && holds(condition);
      if (!fine && link && holds(Op.NOT.of(condition))) {
        return failing(new Failure(i + 1, false));
      }
    }
    return Optional.empty();
  }

  /** For a point that was sought to fail in this way. */
  Optional<Drafts.Result> refutation(Failure failure) {
    List<Term> conditions = statement.conditions().subList(0, failure.condition());
    List<Term> needed = holding(statement, conditions);
    if (failure.undefined()) {
      needed.remove(needed.size() - 1);
    }
    // The fault is the likeliest part not to hold.
    needed.add(0, Op.NOT.of(needed.remove(needed.size() - 1)));
    return holdHere(needed) ? failing(failure) : Optional.empty();
  }

  private boolean holdHere(List<Term> formulas) {
    return formulas.stream().map(this::here).allMatch(this::holds) && hasItsTypes();
  }

  Optional<Drafts.Example> example() {
    return holdHere(holding(statement, statement.assumptions()))
        ? Optional.of(new Drafts.Example(point, proof.logic(statement.appliesAt(values), shown)))
        : Optional.empty();
  }

  private Optional<Drafts.Result> failing(Failure failure) {
    Fact fact = proof.logic(statement.failsAt(values, failure), shown);
    return Optional.of(
        new Drafts.Result(
            Attempt.Finding.REFUTED,
            fact,
            Optional.of(new Certificate.Counterexample(point, failure))));
  }

  private boolean hasItsTypes() {
    for (int i = 0; i < values.size(); i++) {
      if (!holds(Definedness.ofValue(values.get(i), statement.variables().get(i).type()))) {
        return false;
      }
    }
    return true;
  }

  private Term here(Term formula) {
    return Substitution.replace(formula, statement.freeVariables(), values);
  }

  private boolean holds(Term formula) {
    if (formula.is(Op.TRUE)) {
      return true;
    }
    Evaluations.Outcome outcome =
        Evaluations.decideRoughly(formula, Evaluator.MAX_WORK, proof.fuel());
    Truth truth = outcome.truth();
    List<Term> parts = Formulas.conjuncts(formula);
    if (truth == Truth.UNDECIDED && parts.size() > 1) {
      return parts.stream().allMatch(this::holds);
    }
    Optional<Fact> fact =
        switch (truth) {
          case TRUE ->
              Optional.of(
                  proof.apply(Rule.EVALUATE, List.of(), formula, Terms.number(outcome.bits())));
          case FALSE -> Optional.empty();
          case UNDECIDED ->
              byWitness(formula)
                  .or(() -> prover.apply(formula))
                  .or(() -> proof.evaluate(formula, Evaluator.MAX_WORK));
        };
    fact.ifPresent(shown::add);
    return fact.isPresent();
  }

  /** Shows that a number with some property exists by searching for one. */
  private Optional<Fact> byWitness(Term formula) {
    if (!Formulas.isExistential(formula)) {
      return Optional.empty();
    }
    Binder binder = (Binder) Formulas.core(formula).head();
    Parameter witness = new Parameter("witness", binder.type());
    Statement about = new Statement(List.of(witness), List.of(), Terms.TRUE);
    Term property = Formulas.at(formula, witness.variable().term());
    return new PointSearch(about.variables(), proof.fuel(), Depth.SEARCH)
        .find(List.of(property), found -> withWitness(formula, Points.parse(about, found).get(0)));
  }

  private Optional<Fact> withWitness(Term existential, Term value) {
    if (!holds(Formulas.at(existential, value))) {
      return Optional.empty();
    }
    Term denial = Op.NOT.of(existential);
    Fact universal = proof.logic(Formulas.asForall(denial), proof.assume(denial));
    List<Fact> premises = new ArrayList<>(shown);
    premises.add(proof.instantiate(universal, List.of(value)));
    return Optional.of(
        proof.logic(existential, proof.absurd(proof.logic(Terms.FALSE, premises), denial)));
  }
}
