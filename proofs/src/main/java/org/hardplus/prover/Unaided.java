package org.hardplus.prover;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.statement.Failure;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Schedule.Depth;
import org.hardplus.prover.schedule.Schedule.Round;
import org.hardplus.prover.script.Context;

/**
 * Decides a claim that has no script. Refuting and proving take turns, each going deeper, so that a
 * true claim pays little for the one and a false claim little for the other.
 */
final class Unaided implements Approach {
  private static final long LEAST_VACUITY_FUEL = 200_000;

  private static final long DOUBT_FUEL = 700_000;
  private static final int MANY_PARTS = 8;

  private final Claim claim;
  private final Statement statement;
  private final Automation automation;
  private final Proof proof;
  private final Frame frame;
  private final Goals goals;
  private final Refuter refuter;
  private final Applicability applicability;
  private final boolean seeksVacuity;
  private final boolean isDoubted;
  private List<Attempt.OpenGoal> open = List.of();
  private Optional<Drafts.Result> refutation = Optional.empty();

  Unaided(Claim claim, Automation automation, Task.Aim aim) {
    this.isDoubted = aim == Task.Aim.DOUBTED_STEP;
    this.seeksVacuity = aim != Task.Aim.STEP && !isDoubted;
    this.claim = claim;
    this.statement = claim.statement();
    this.automation = automation;
    this.proof = automation.proof();
    this.frame = new Frame(proof, statement);
    this.goals = new Goals(claim, automation);
    this.refuter = new Refuter(statement, automation);
    this.applicability = new Applicability(statement, automation);
  }

  @Override
  public Optional<Drafts.Result> decide() {
    openGoal(statement.goal(), "");
    return automation
        .by(Method.EVALUATION, this::byEvaluation)
        .or(this::asRestatement)
        .or(() -> refuter.refute(Round.GLANCE.refuting))
        .or(() -> isDoubted ? proof.fuel().within(DOUBT_FUEL, refuter::refute) : Optional.empty())
        .or(this::byProof)
        .or(() -> refutation)
        .or(() -> refuter.refute(Depth.LAST_RESORT));
  }

  @Override
  public Optional<Drafts.Example> example() {
    if (!seeksVacuity && !applicability.isMet(Depth.GLANCE)) {
      applicability.isMet(Depth.SEARCH);
    }
    return applicability.example();
  }

  @Override
  public List<Attempt.OpenGoal> openGoals() {
    return open.stream()
        .map(
            whole ->
                whole
                    .formula()
                    .flatMap(goals::left)
                    .map(
                        part ->
                            new Attempt.OpenGoal(
                                line(),
                                Optional.of(part),
                                whole.words() + "  (where the search stopped)",
                                Optional.empty()))
                    .orElse(whole))
        .toList();
  }

  @Override
  public int line() {
    return claim.name().line();
  }

  private boolean isFinite() {
    return statement.variables().stream()
        .allMatch(variable -> variable.type() instanceof Type.Range);
  }

  /** For a finite claim that evaluation does not decide whole, as when it passes a function. */
  private Optional<Fact> atEveryPoint(Term goal, Context context) {
    if (!isFinite() || statement.variables().isEmpty()) {
      return Optional.empty();
    }
    List<Term> given = new ArrayList<>(context.assumptions());
    given.retainAll(statement.assumptions());
    Term general = Terms.implies(Terms.all(given), goal);
    List<Term> values = new ArrayList<>();
    for (Parameter variable : statement.variables()) {
      Binder binder = Binder.typed(Binder.Kind.FORALL, variable.name(), variable.type());
      general = Terms.bind(binder, variable.variable(), general);
      values.add(0, variable.variable().term());
    }
    return proof
        .evaluate(general, Evaluator.MAX_WORK / 10)
        .map(fact -> proof.logic(goal, context.with("", proof.instantiate(fact, values)).facts()));
  }

  private Optional<Drafts.Result> byEvaluation() {
    if (!isFinite()) {
      return Optional.empty();
    }
    Optional<Drafts.Result> vacuous =
        statement.assumptions().isEmpty()
            ? Optional.empty()
            : evaluate(Attempt.Finding.VACUOUS, statement.vacuity());
    return vacuous
        .or(() -> evaluate(Attempt.Finding.TRUE, statement.truth()).map(this::withExample))
        .or(
            () ->
                statement.variables().isEmpty()
                    ? new PointProofs(proof, statement, Map.of(), formula -> Optional.empty())
                        .refutation()
                    : Optional.empty());
  }

  private Drafts.Result withExample(Drafts.Result result) {
    applicability.isMet(Depth.SEARCH);
    return result;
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
            lemma -> Drafts.Result.of(Attempt.Finding.TRUE, proof.lemmas().whole(lemma, List.of())))
        .filter(restated -> applicability.isMet(Depth.SEARCH));
  }

  private Optional<Drafts.Result> byProof() {
    List<Fact> defined = new ArrayList<>();
    for (Term assumption : statement.assumptions()) {
      Optional<Fact> fact = show(statement.defined(assumption), frame.knowing(defined), true);
      if (fact.isEmpty()) {
        return Optional.empty();
      }
      defined.add(fact.get());
      refuter.ruleOut(failure -> failure.condition() <= defined.size());
    }
    Context context = frame.knowing(defined);
    openGoal(statement.goal(), "");
    if (proof.normalizer().literal(statement.goal()) == Normalizer.FALSE && !defined.isEmpty()) {
      return prove(Terms.FALSE, context, false)
          .or(() -> applicability.atEnds(context))
          .map(falsehood -> vacuous(defined, falsehood));
    }
    if (!seeksVacuity) {
      return truth(defined, context);
    }
    return applicability
        .contradiction(context)
        .map(falsehood -> vacuous(defined, falsehood))
        .or(() -> truthOrVacuity(defined, context));
  }

  private Drafts.Result vacuous(List<Fact> defined, Fact falsehood) {
    return Drafts.Result.of(Attempt.Finding.VACUOUS, frame.vacuity(defined, falsehood));
  }

  /** Where no point meets the assumptions, a contradiction gets twice the effort of the goal. */
  private Optional<Drafts.Result> truthOrVacuity(List<Fact> defined, Context context) {
    long start = proof.fuel().spent();
    Optional<Drafts.Result> truth = truth(defined, context);
    if (truth.isEmpty() || applicability.isMet(Depth.SEARCH)) {
      return truth;
    }
    long effort = Math.max(LEAST_VACUITY_FUEL, 2 * (proof.fuel().spent() - start));
    return applicability
        .inHindsight(context)
        .or(() -> proof.fuel().within(effort, () -> goals.prove(Terms.FALSE, context, false)))
        .map(falsehood -> vacuous(defined, falsehood))
        .or(() -> truth);
  }

  private Optional<Drafts.Result> truth(List<Fact> defined, Context context) {
    Optional<Fact> goalDefined = show(statement.defined(statement.goal()), context, true);
    if (goalDefined.isEmpty()) {
      return Optional.empty();
    }
    refuter.ruleOut(Failure::undefined);
    return show(statement.goal(), context.with("", goalDefined.get()), false)
        .map(
            goal ->
                Drafts.Result.of(
                    Attempt.Finding.TRUE, frame.truth(defined, goalDefined.get(), goal)));
  }

  private void openGoal(Term formula, String role) {
    open = List.of(new Attempt.OpenGoal(line(), Optional.of(formula), role, Optional.empty()));
  }

  /** Takes the conjuncts in turn, so that each may use those before it. */
  private Optional<Fact> show(Term formula, Context given, boolean definedness) {
    Context context = given;
    List<Fact> parts = new ArrayList<>();
    boolean chain = !definedness && Terms.links(formula).size() > 1;
    List<Term> conjuncts = Formulas.conjuncts(formula);
    List<Optional<Fact>> easy = new ArrayList<>();
    for (Term part : conjuncts) {
      easy.add(conjuncts.size() > MANY_PARTS ? alone(part, given, definedness) : Optional.empty());
    }
    int assumed = statement.assumptions().size();
    if (chain && Terms.links(formula).equals(conjuncts)) {
      refuter.ruleOut(
          failure ->
              failure.condition() > assumed
                  && easy.get(failure.condition() - assumed - 1).isPresent());
    }
    for (Term part : conjuncts) {
      String role = chain ? "  (link " + (parts.size() + 1) + ")" : "";
      openGoal(part, definedness ? "  (needed for the claim to be defined)" : role);
      Optional<Fact> fact = easy.get(parts.size());
      if (fact.isEmpty()) {
        fact = prove(part, context, definedness);
      }
      if (fact.isEmpty()) {
        return fact;
      }
      parts.add(definedness ? fact.get() : proof.label("show", part, fact.get()));
      context = context.with("", parts.get(parts.size() - 1));
      if (chain) {
        refuter.ruleOut(failure -> failure.condition() <= assumed + parts.size());
      }
    }
    return Optional.of(proof.logic(formula, parts));
  }

  /** Without the parts before it, which would make the work grow as the square of their number. */
  private Optional<Fact> alone(Term part, Context given, boolean definedness) {
    Term core = definedness && part.is(Op.IMPLIES) ? part.body() : part;
    return goals.prove(core, given, definedness, Round.GLANCE).map(fact -> proof.logic(part, fact));
  }

  private Optional<Fact> prove(Term goal, Context context, boolean definedness) {
    Optional<Fact> fact =
        goals.prove(goal, context, definedness, Round.GLANCE).or(() -> atEveryPoint(goal, context));
    for (Round round : EnumSet.complementOf(EnumSet.of(Round.GLANCE))) {
      fact =
          fact.or(
              () ->
                  unlessRefuted(
                      round.refuting, () -> goals.prove(goal, context, definedness, round)));
    }
    return fact;
  }

  private Optional<Fact> unlessRefuted(Depth depth, Supplier<Optional<Fact>> method) {
    refutation = refutation.or(() -> refuter.refute(depth));
    return refutation.isPresent() ? Optional.empty() : method.get();
  }
}
