package org.hardplus.prover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.automation.Automation;
import org.hardplus.automation.Plan;
import org.hardplus.automation.Plans;
import org.hardplus.automation.Premises;
import org.hardplus.automation.Round;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.derive.Fact;
import org.hardplus.derive.Formulas;
import org.hardplus.induction.Inductions;
import org.hardplus.matching.Schemas;
import org.hardplus.script.Context;

/**
 * Proves the goals of a claim without a script: alone, then with earlier claims, last with cites.
 */
final class Goals {
  private static final int MAX_RELATED = 8;

  private static final long INDUCTION_FUEL = 8_000_000;
  private static final long LEMMA_FUEL = 5_000_000;

  private final Claim claim;
  private final Automation automation;

  Goals(Claim claim, Automation automation) {
    this.claim = claim;
    this.automation = automation;
  }

  /** Every round in turn. */
  Optional<Fact> prove(Term goal, Context context, boolean definedness) {
    return Arrays.stream(Round.values())
        .map(round -> prove(goal, context, definedness, round))
        .flatMap(Optional::stream)
        .findFirst();
  }

  Optional<Fact> prove(Term goal, Context context, boolean definedness, Round round) {
    return round.run(
        automation.proof().fuel(),
        () ->
            quickly(goal, context, definedness)
                .or(
                    () ->
                        round == Round.GLANCE
                            ? withLemmas(goal, context, related(goal), definedness)
                            : thoroughly(goal, context, definedness, round)));
  }

  /** The methods that are cheap even on a false goal. */
  private Optional<Fact> quickly(Term goal, Context context, boolean definedness) {
    return automation
        .prove(goal, Premises.of(context.facts()), Plans.UNAIDED_FIRST)
        .or(() -> induct(goal, context, definedness, Plans.UNAIDED_FIRST, false));
  }

  private Optional<Fact> thoroughly(Term goal, Context context, boolean definedness, Round round) {
    Premises premises = Premises.of(context.facts());
    Optional<Fact> fact =
        automation
            .prove(goal, premises, Plans.UNAIDED_THEN)
            .or(() -> withLemmas(goal, context, related(goal), definedness))
            .or(() -> induct(goal, context, definedness, Plans.UNAIDED_FIRST, true))
            .or(() -> induct(goal, context, definedness, Plans.UNAIDED_THEN, false));
    return round == Round.BRIEF
        ? fact
        : fact.or(() -> byFineEvaluation(goal))
            .or(() -> withLemmas(goal, context, cited(), definedness))
            .or(() -> automation.prove(goal, premises, Plans.UNAIDED_LAST))
            .or(() -> induct(goal, context, definedness, Plans.UNAIDED_LAST, false));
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
            INDUCTION_FUEL,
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
    return automation.proof().fuel().within(LEMMA_FUEL, () -> withAny(goal, premises, choices));
  }

  private Optional<Fact> withAny(Term goal, Premises premises, List<List<Schemas.Use>> choices) {
    for (List<Plan> plans : List.of(Plans.WITH_LEMMA, Plans.WITH_LEMMA_UNFOLDED)) {
      for (List<Schemas.Use> choice : choices) {
        Optional<Fact> fact = automation.prove(goal, premises.with(choice), plans);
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
            .filter(variable -> variable.type().arity() == wanted.type().arity())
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
