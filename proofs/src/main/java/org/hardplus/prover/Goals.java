package org.hardplus.prover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.induction.Inductions;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Move;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.schedule.Schedule.Round;
import org.hardplus.prover.script.Context;
import org.hardplus.prover.search.matching.Schemas;
import org.hardplus.prover.structure.Stripping;

/**
 * Proves the goals of a claim without a script: alone, then with earlier claims, last with cites.
 */
final class Goals {
  private static final int MAX_RELATED = 8;
  private static final int MAX_CONDITIONS = 4;

  private final Claim claim;
  private final Automation automation;
  private final FalseSteps sceptic;
  private final Stripping stripping;
  private final Map<Term, List<Term>> openCases = new HashMap<>();
  private final Map<Term, Term> parts = new HashMap<>();
  private final Map<List<Term>, List<Fact>> consequences = new HashMap<>();
  private final Set<Term> doubted = new HashSet<>();

  Goals(Claim claim, Automation automation) {
    this.claim = claim;
    this.automation = automation;
    this.sceptic = new FalseSteps(claim.statement(), automation);
    this.stripping = new Stripping(automation, sceptic);
  }

  /**
   * What is left of a goal that was not shown: the part to which it was stripped, or else its open
   * case.
   */
  Optional<Term> left(Term goal) {
    List<Term> conditions =
        openCases.getOrDefault(goal, List.of()).stream()
            .filter(
                condition ->
                    !Formulas.positive(condition).is(Op.UNEQUAL)
                        && claim.statement().freeVariables().containsAll(condition.variables()))
            .distinct()
            .limit(MAX_CONDITIONS)
            .toList();
    return Optional.ofNullable(parts.get(goal))
        .or(
            () ->
                conditions.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Op.IMPLIES.of(Terms.all(conditions), goal)));
  }

  /**
   * A part that is false would send the user the wrong way. Only a goal that has resisted for long
   * pays for that check.
   */
  private void noteWhatIsLeft(Term goal, Context context) {
    if (automation.proof().fuel().spent() > Schedule.HARD_GOAL_FUEL && !parts.containsKey(goal)) {
      stripping
          .left()
          .filter(part -> doubted.add(part) && sceptic.falseAt(part, context).isEmpty())
          .ifPresent(part -> parts.put(goal, part));
    }
  }

  /** Every round in turn. */
  Optional<Fact> prove(Term goal, Context context, boolean definedness) {
    return Arrays.stream(Round.values())
        .map(round -> prove(goal, context, definedness, round))
        .flatMap(Optional::stream)
        .findFirst();
  }

  Optional<Fact> prove(Term goal, Context context, boolean definedness, Round round) {
    Proof proof = automation.proof();
    Function<Restatement, Optional<Fact>> restated =
        easier -> easier.show(proof, (other, known) -> prove(other, known, definedness, round));
    Optional<Restatement> byEnds =
        definedness ? Optional.empty() : new JoinedLinks(proof).restate(goal, context);
    return byEnds
        .flatMap(restated)
        .or(() -> asStated(goal, context, definedness, round))
        .or(() -> writtenOut(goal, context, restated));
  }

  private Optional<Fact> asStated(Term goal, Context context, boolean definedness, Round round) {
    return round.run(
        automation.proof().fuel(), move -> make(move, goal, knowingMore(context), definedness));
  }

  private Optional<Fact> writtenOut(
      Term goal, Context context, Function<Restatement, Optional<Fact>> prover) {
    return NamedRandomVariable.in(goal, context, automation.proof())
        .flatMap(
            named ->
                automation.by(
                    Method.DEFINED_VALUES, () -> prover.apply(named.restate(goal, context))));
  }

  private Context knowingMore(Context context) {
    return context.withAll(
        "consequence", consequences.getOrDefault(context.assumptions(), List.of()));
  }

  /** Whether anything new was found. */
  private boolean derive(Context context, List<Plan> plans) {
    if (consequences.containsKey(context.assumptions())) {
      return false;
    }
    Optional<List<Fact>> found =
        automation.by(
            Method.DEFINED_VALUES,
            () ->
                automation
                    .proof()
                    .fuel()
                    .within(
                        Schedule.DERIVING_FUEL,
                        () -> Optional.of(stripping.consequences(context, plans))));
    found.ifPresent(facts -> consequences.put(context.assumptions(), facts));
    return found.filter(facts -> !facts.isEmpty()).isPresent();
  }

  private Optional<Fact> make(Move move, Term goal, Context context, boolean definedness) {
    if (move instanceof Move.Direct direct) {
      Optional<Fact> fact =
          automation.by(
              Method.LINEAR,
              () -> automation.prove(goal, Premises.of(context.facts()), direct.plans()));
      openCases.put(goal, automation.openCase(goal));
      return fact;
    } else if (move instanceof Move.Derive derive) {
      return derive(context, derive.plans())
          ? make(new Move.Direct(derive.plans()), goal, knowingMore(context), definedness)
          : Optional.empty();
    } else if (move instanceof Move.Induct induct) {
      return automation.by(
          Method.INDUCTION,
          () -> induct(goal, context, definedness, induct.plans(), induct.persistent()));
    } else if (move instanceof Move.Strip strip) {
      if (strip.onlyIfLarge() && (automation.proof().hasDimensions() || !Stripping.isLarge(goal))) {
        return Optional.empty();
      }
      Optional<Fact> fact =
          automation.by(
              Method.STRIPPING,
              () ->
                  automation
                      .proof()
                      .fuel()
                      .within(
                          Schedule.STRIPPING_FUEL,
                          () -> stripping.prove(goal, context, strip.plans())));
      if (fact.isEmpty()) {
        noteWhatIsLeft(goal, context);
      }
      return fact;
    } else if (move instanceof Move.Enumerate) {
      return automation.by(
          Method.ENUMERATION, () -> new BoundedIntegers(automation).prove(goal, context));
    } else if (move instanceof Move.WithLemmas with) {
      return automation.by(
          with.cited() ? Method.CITES : Method.EARLIER_CLAIMS,
          () -> withLemmas(goal, context, with.cited() ? cited() : related(goal), definedness));
    }
    return automation.by(Method.EVALUATION, () -> byFineEvaluation(goal));
  }

  private Optional<Fact> byFineEvaluation(Term goal) {
    return goal.hasVariables()
        ? Optional.empty()
        : automation.proof().evaluate(goal, Evaluator.MAX_WORK);
  }

  /** Induction on the goal, or on the claim's whole goal, whose parts may need each other. */
  private Optional<Fact> induct(
      Term goal, Context context, boolean definedness, List<Plan> plans, boolean persistent) {
    Inductions inductions = new Inductions(automation, plans, persistent);
    Term whole = claim.statement().goal();
    List<Term> parts = Formulas.conjuncts(whole);
    boolean partial = !definedness && parts.size() > 1 && parts.contains(goal);
    return automation
        .proof()
        .fuel()
        .within(
            Schedule.INDUCTION_FUEL,
            () ->
                inductions
                    .prove(goal, context.facts())
                    .or(
                        () ->
                            partial ? inductions.prove(whole, context.facts()) : Optional.empty()))
        .map(fact -> automation.proof().logic(goal, fact));
  }

  /** One lemma at a time, and then all of them together. */
  private Optional<Fact> withLemmas(
      Term goal, Context context, List<Claim> lemmas, boolean definedness) {
    Premises premises = Premises.of(context.facts());
    List<Schemas.Use> uses =
        lemmas.stream()
            .map(lemma -> new Schemas.Use(lemma, Map.of(), this::candidates, definedness))
            .toList();
    List<List<Schemas.Use>> choices = new ArrayList<>(uses.stream().map(List::of).toList());
    if (uses.size() > 1) {
      choices.add(uses);
    }
    return automation
        .proof()
        .fuel()
        .within(Schedule.LEMMA_FUEL, () -> withAny(goal, premises, choices));
  }

  private Optional<Fact> withAny(Term goal, Premises premises, List<List<Schemas.Use>> choices) {
    for (Plan plan : Schedule.WITH_LEMMAS) {
      for (List<Schemas.Use> choice : choices) {
        Optional<Fact> fact = automation.prove(goal, premises.with(choice), List.of(plan));
        if (fact.isPresent()) {
          return fact;
        }
      }
    }
    return Optional.empty();
  }

  /** The claim's variable of the same name, or else each of its variables that would fit. */
  private List<Term> candidates(Parameter wanted) {
    List<Parameter> fitting =
        claim.statement().variables().stream()
            .filter(variable -> variable.type().sort().equals(wanted.type().sort()))
            .toList();
    List<Parameter> namesakes =
        fitting.stream().filter(variable -> variable.name().equals(wanted.name())).toList();
    return (namesakes.isEmpty() ? fitting : namesakes)
        .stream().map(variable -> variable.variable().term()).toList();
  }

  /** The earlier claims whose goals speak of the same definitions, the closest first. */
  private List<Claim> related(Term goal) {
    Set<Head> wanted = definitions(goal);
    return automation.proof().lemmas().all().stream()
        .filter(
            lemma ->
                !restsOnTrust(lemma)
                    && definitions(lemma.statement().goal()).stream().anyMatch(wanted::contains))
        .sorted(
            Comparator.comparingInt(
                lemma -> distance(definitions(lemma.statement().goal()), wanted)))
        .limit(MAX_RELATED)
        .toList();
  }

  private List<Claim> cited() {
    List<Claim> cited =
        automation.proof().lemmas().all().stream().filter(Goals::restsOnTrust).toList();
    return cited.subList(Math.max(0, cited.size() - MAX_RELATED), cited.size());
  }

  private static boolean restsOnTrust(Claim lemma) {
    return lemma.kind() == Claim.Kind.CITE || lemma.expected() == Verdict.CONDITIONAL;
  }

  private static int distance(Set<Head> offered, Set<Head> wanted) {
    return (int)
        (offered.stream().filter(head -> !wanted.contains(head)).count()
            + wanted.stream().filter(head -> !offered.contains(head)).count());
  }

  private static Set<Head> definitions(Term formula) {
    Set<Head> heads = new HashSet<>();
    formula.visit(
        part -> {
          if (part.head() instanceof Named) {
            heads.add(part.head());
          }
        });
    return heads;
  }
}
