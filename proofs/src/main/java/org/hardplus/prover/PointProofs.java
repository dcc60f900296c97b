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
import org.hardplus.checker.statement.Failure;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.counterexample.MiniatureSearch;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;

/** Proves what happens to a statement at one point, by evaluation where that decides. */
final class PointProofs {

  private final Proof proof;
  private final Statement statement;
  private final Map<String, Certificate.Value> point;
  private final List<Term> values;
  private final Function<Term, Optional<Fact>> prover;
  private final Optional<MiniatureProofs> miniature;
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
    this.miniature =
        MiniatureSearch.isNeeded(statement.variables(), statement.conditions())
            ? Optional.of(new MiniatureProofs(proof, prover))
            : Optional.empty();
  }

  /** For a point that a search has found. */
  static PointProofs unaided(
      Automation automation, Statement statement, Map<String, Certificate.Value> point) {
    Fuel fuel = automation.proof().fuel();
    long units =
        MiniatureSearch.isNeeded(statement.variables(), statement.conditions())
            ? Schedule.AT_MINIATURE_FUEL
            : Schedule.AT_POINT_FUEL;
    Premises none = Premises.of(List.of());
    return new PointProofs(
        automation.proof(),
        statement,
        point,
        formula ->
            fuel.within(units, () -> automation.prove(formula, none, Schedule.FIRST))
                .or(
                    () ->
                        fuel.within(units, () -> automation.prove(formula, none, Schedule.THEN))));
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
    Optional<Fact> fact = miniature.isPresent() ? miniature.get().prove(formula) : shown(formula);
    fact.ifPresent(shown::add);
    return fact.isPresent();
  }

  private Optional<Fact> shown(Term formula) {
    Evaluations.Outcome outcome =
        Evaluations.decideRoughly(formula, Evaluator.MAX_WORK, proof.fuel());
    List<Term> parts = Formulas.conjuncts(formula);
    if (outcome.truth() == Truth.UNDECIDED && parts.size() > 1) {
      return parts.stream().allMatch(this::holds)
          ? Optional.of(proof.logic(formula, shown))
          : Optional.empty();
    }
    return switch (outcome.truth()) {
      case TRUE -> Optional.of(proof.evaluated(formula, outcome.bits()));
      case FALSE -> Optional.empty();
      case UNDECIDED ->
          byWitness(formula)
              .or(() -> prover.apply(formula))
              .or(() -> proof.evaluate(formula, Evaluator.MAX_WORK));
    };
  }

  private Optional<Fact> byWitness(Term formula) {
    return Formulas.isExistential(formula)
        ? new Witnesses(proof).search(formula, this::shown)
        : Optional.empty();
  }
}
