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
import org.hardplus.derive.Evaluations;
import org.hardplus.derive.Fact;
import org.hardplus.derive.Formulas;
import org.hardplus.derive.Proof;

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

  Optional<Drafts.Example> example() {
    boolean applies =
        hasItsTypes()
            && statement.assumptions().stream()
                .allMatch(
                    assumption ->
                        holds(here(statement.defined(assumption))) && holds(here(assumption)));
    return applies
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
    Truth truth = Evaluations.decide(formula, Evaluator.MAX_WORK, proof.fuel()).truth();
    List<Term> parts = Formulas.conjuncts(formula);
    if (truth == Truth.UNDECIDED && parts.size() > 1) {
      return parts.stream().allMatch(this::holds);
    }
    Optional<Fact> fact =
        switch (truth) {
          case TRUE -> proof.evaluate(formula, Evaluator.MAX_WORK);
          case FALSE -> Optional.empty();
          case UNDECIDED -> prover.apply(formula);
        };
    fact.ifPresent(shown::add);
    return fact.isPresent();
  }
}
