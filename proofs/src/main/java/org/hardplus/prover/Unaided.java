package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.automation.Automation;
import org.hardplus.automation.Plans;
import org.hardplus.automation.Premises;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.derive.Fact;
import org.hardplus.derive.Formulas;
import org.hardplus.derive.Proof;
import org.hardplus.script.Context;

/** Decides a claim that has no script. */
final class Unaided implements Method {
  private final Claim claim;
  private final Statement statement;
  private final Automation automation;
  private final Proof proof;
  private final Frame frame;
  private final Goals goals;
  private final List<Attempt.OpenGoal> open = new ArrayList<>();

  Unaided(Claim claim, Automation automation) {
    this.claim = claim;
    this.statement = claim.statement();
    this.automation = automation;
    this.proof = automation.proof();
    this.frame = new Frame(proof, statement);
    this.goals = new Goals(claim, automation);
  }

  @Override
  public Optional<Drafts.Result> decide() {
    return byEvaluation().or(this::asRestatement).or(this::bySearch);
  }

  @Override
  public Optional<Drafts.Example> example() {
    return Optional.empty();
  }

  @Override
  public List<Attempt.OpenGoal> openGoals() {
    return open;
  }

  @Override
  public int line() {
    return claim.name().line();
  }

  private Optional<Drafts.Result> byEvaluation() {
    if (!statement.variables().stream()
        .allMatch(variable -> variable.type() instanceof Type.Range)) {
      return Optional.empty();
    }
    Optional<Drafts.Result> vacuous =
        statement.assumptions().isEmpty()
            ? Optional.empty()
            : evaluate(Attempt.Finding.VACUOUS, statement.vacuity());
    return vacuous
        .or(() -> evaluate(Attempt.Finding.TRUE, statement.truth()))
        .or(
            () ->
                statement.variables().isEmpty()
                    ? new PointProofs(proof, statement, Map.of(), formula -> Optional.empty())
                        .refutation()
                    : Optional.empty());
  }

  private Optional<Drafts.Result> evaluate(Attempt.Finding finding, Term target) {
    return proof.evaluate(target, Evaluator.MAX_WORK).map(fact -> Drafts.Result.of(finding, fact));
  }

  private Optional<Drafts.Result> asRestatement() {
    Term truth = statement.truth();
    return proof.lemmas().all().stream()
        .filter(
            lemma ->
                lemma.id().contains(".")
                    && lemma.kind() != Claim.Kind.CITE
                    && lemma.statement().variables().size() == statement.variables().size())
        .filter(
            lemma ->
                lemma.statement().goal().size() == statement.goal().size()
                    && lemma.statement().truth().equals(truth))
        .findFirst()
        .map(
            lemma ->
                Drafts.Result.of(Attempt.Finding.TRUE, proof.lemmas().whole(lemma, List.of())));
  }

  private Optional<Drafts.Result> bySearch() {
    List<Fact> defined = new ArrayList<>();
    for (Term assumption : statement.assumptions()) {
      Optional<Fact> fact = show(statement.defined(assumption), known(defined), true);
      if (fact.isEmpty()) {
        return Optional.empty();
      }
      defined.add(fact.get());
    }
    Context context = known(defined);
    Optional<Fact> falsehood =
        defined.isEmpty()
            ? Optional.empty()
            : automation.prove(Terms.FALSE, Premises.of(context.facts()), Plans.GLANCE);
    if (falsehood.isPresent()) {
      return Optional.of(
          Drafts.Result.of(Attempt.Finding.VACUOUS, frame.vacuity(defined, falsehood.get())));
    }
    return show(statement.defined(statement.goal()), context, true)
        .flatMap(
            goalDefined ->
                show(statement.goal(), context.with("", goalDefined), false)
                    .map(
                        goal ->
                            Drafts.Result.of(
                                Attempt.Finding.TRUE, frame.truth(defined, goalDefined, goal))));
  }

  /** The assumptions that have been shown to be defined, and that they are. */
  private Context known(List<Fact> defined) {
    Context context = frame.assuming(defined.size());
    for (Fact fact : defined) {
      context = context.with("", fact);
    }
    return context;
  }

  /** Takes the conjuncts in turn, so that each may use those before it. */
  private Optional<Fact> show(Term formula, Context given, boolean definedness) {
    Context context = given;
    List<Fact> parts = new ArrayList<>();
    for (Term part : Formulas.conjuncts(formula)) {
      open.clear();
      open.add(
          new Attempt.OpenGoal(
              line(), part + (definedness ? "  (needed for the claim to be defined)" : "")));
      Optional<Fact> fact = goals.prove(part, context, definedness);
      if (fact.isEmpty()) {
        return fact;
      }
      parts.add(definedness ? fact.get() : proof.label("show", part, fact.get()));
      context = context.with("", parts.get(parts.size() - 1));
    }
    return Optional.of(proof.logic(formula, parts));
  }
}
