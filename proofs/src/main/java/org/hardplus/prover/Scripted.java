package org.hardplus.prover;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.script.Context;
import org.hardplus.prover.script.Interpreter;
import org.hardplus.prover.script.Script;
import org.hardplus.prover.script.Steps;

/** Decides a claim by following its script. */
final class Scripted implements Approach {
  private final Claim claim;
  private final Task.Aim aim;
  private final Statement statement;
  private final Script script;
  private final Automation automation;
  private final Proof proof;
  private final Steps steps;
  private final Frame frame;
  private final Applicability applicability;

  Scripted(Task task, Script script, Automation automation) {
    this.claim = task.claim();
    this.aim = task.aim();
    this.statement = claim.statement();
    this.script = script;
    this.automation = automation;
    this.proof = automation.proof();
    this.steps =
        new Steps(
            automation, new FalseSteps(statement, automation), new Goals(claim, automation)::prove);
    this.frame = new Frame(proof, statement);
    this.applicability = new Applicability(statement, automation);
  }

  @Override
  public Optional<Drafts.Result> decide() {
    Refuter refuter = new Refuter(statement, automation);
    boolean pointWanted = claim.expected() == Verdict.REFUTED && script.counterexample().isEmpty();
    Optional<Drafts.Result> found = pointWanted ? refuter.refute() : Optional.empty();
    return found.or(this::byScript).or(refuter::refute);
  }

  private Optional<Drafts.Result> byScript() {
    Optional<Drafts.Result> result =
        script.counterexample().isPresent()
            ? refute(script.counterexample().get())
            : Optional.of(prove());
    return result.filter(found -> steps.gaps().isEmpty());
  }

  @Override
  public Optional<Drafts.Example> example() {
    if (script.example().isEmpty()) {
      return applicability.example();
    }
    Optional<Drafts.Example> example = at(script.example().get(), Context.EMPTY).example();
    if (example.isEmpty()) {
      throw claim.name().error("the script's example could not be shown to meet the assumptions");
    }
    return example;
  }

  @Override
  public List<Attempt.OpenGoal> openGoals() {
    return steps.gaps().stream()
        .map(gap -> new Attempt.OpenGoal(gap.line(), gap.formula(), gap.words(), gap.falseAt()))
        .toList();
  }

  @Override
  public int line() {
    return Math.max(steps.line(), claim.name().line());
  }

  private PointProofs at(Map<String, Certificate.Value> point, Context known) {
    return new PointProofs(
        proof,
        statement,
        point,
        formula -> automation.prove(formula, Premises.of(known.facts()), Schedule.SCRIPTED));
  }

  private Optional<Drafts.Result> refute(Map<String, Certificate.Value> point) {
    Context known = new Interpreter(steps).run(script.body(), Terms.TRUE, Context.EMPTY).reached();
    Optional<Drafts.Result> result = at(point, known.restingOn(new HashSet<>())).refutation();
    if (result.isEmpty()) {
      steps
          .gaps()
          .add(
              new Steps.Gap(
                  claim.script().get(0).line(), "the claim fails at the script's counterexample"));
    }
    return result;
  }

  private Drafts.Result prove() {
    boolean vacuous = claim.expected() == Verdict.VACUOUS;
    Term goal = vacuous ? Terms.FALSE : statement.goal();
    Interpreter.Outcome outcome =
        new Interpreter(steps).run(script.body(), goal, frame.assumingAll());
    List<Fact> defined = new ArrayList<>();
    for (int i = 0; i < statement.assumptions().size(); i++) {
      defined.add(defined(statement.assumptions().get(i), i, outcome.reached()));
    }
    if (vacuous) {
      return Drafts.Result.of(Attempt.Finding.VACUOUS, frame.vacuity(defined, outcome.fact()));
    }
    Fact goalDefined = defined(goal, defined.size(), outcome.reached());
    if (aim == Task.Aim.VERDICT && script.example().isEmpty() && steps.gaps().isEmpty()) {
      Context known = frame.knowing(defined);
      Context shown = outcome.reached().restingOn(new HashSet<>(known.assumptions()));
      Optional<Fact> falsehood =
          applicability.contradiction(known).or(() -> applicability.inHindsight(shown));
      if (falsehood.isPresent()) {
        return Drafts.Result.of(Attempt.Finding.VACUOUS, frame.vacuity(defined, falsehood.get()));
      }
    }
    return Drafts.Result.of(
        Attempt.Finding.TRUE,
        frame.truth(defined, goalDefined, proof.label("show", goal, outcome.fact())));
  }

  /** May use each step of the script that rests on no more than the assumptions before this one. */
  private Fact defined(Term part, int earlierAssumptions, Context reached) {
    Context known =
        reached.restingOn(new HashSet<>(frame.assuming(earlierAssumptions).assumptions()));
    Script.Hints hints = script.definedness();
    List<Script.FactUse> usable =
        hints.facts().stream().filter(use -> known.has(use.name().text())).toList();
    return steps.close(
        statement.defined(part),
        known,
        new Script.Hints(hints.place(), usable, hints.lemmas(), hints.unfold()),
        true);
  }
}
