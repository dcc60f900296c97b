package org.hardplus.prover.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Setting;
import org.hardplus.prover.search.matching.Schema;
import org.hardplus.prover.search.matching.Schemas;

/** Closes one goal by trying plans in order. */
public final class Automation {
  /** With -Dhardplus.trace=true, each try is reported, which shows what makes a script slow. */
  private static final boolean TRACE = Boolean.getBoolean("hardplus.trace");

  private record Try(Term goal, Premises premises, Plan plan) {}

  /** What came of a try, and the least haste at which trying again would give the same. */
  private record Result(Optional<Fact> fact, int haste) {}

  private final Proof proof;
  private final Map<Try, Result> results = new HashMap<>();
  private final Map<Term, Optional<Fact>> evaluated = new HashMap<>();
  private final Map<Term, List<Term>> openCases = new HashMap<>();
  private final List<Schema> early = new ArrayList<>();
  private final List<Schema> all = new ArrayList<>();

  public Automation(Proof proof) {
    this.proof = proof;
    for (Claim lemma : proof.lemmas().all()) {
      for (Triggers.Trigger trigger : Triggers.of(lemma)) {
        Schema schema = Schemas.ofTrigger(proof, lemma, trigger.terms());
        all.add(schema);
        if (!trigger.late()) {
          early.add(schema);
        }
      }
    }
  }

  public Proof proof() {
    return proof;
  }

  /** The conditions of the case in which the last search for the goal stopped. */
  public List<Term> openCase(Term goal) {
    return openCases.getOrDefault(goal, List.of());
  }

  /** Books the call to a method, for the reports. */
  public <T> Optional<T> by(Method method, Supplier<Optional<T>> call) {
    return proof.fuel().ledger().finds(method, call);
  }

  /** The goal, in exactly its form. */
  public Optional<Fact> prove(Term goal, Premises premises, List<Plan> plans) {
    Optional<Fact> direct = atOnce(goal, premises);
    for (int i = 0; i < plans.size() && direct.isEmpty(); i++) {
      Plan plan = plans.get(i);
      if (plan.sees(Plan.View.NEAR_FACTS)) {
        direct = premises.near(goal, proof).flatMap(near -> attempt(goal, near, plan));
      } else if (plans.subList(0, i).stream()
          .noneMatch(earlier -> isSameTry(earlier, plan, goal, premises))) {
        direct = attempt(goal, premises, plan);
      }
    }
    return direct.map(fact -> proof.logic(goal, fact));
  }

  private Optional<Fact> atOnce(Term goal, Premises premises) {
    int literal = proof.normalizer().literal(goal);
    if (literal == Normalizer.TRUE) {
      return Optional.of(proof.logic(goal));
    }
    for (List<Fact> facts : List.of(premises.focus(), premises.rest())) {
      for (Fact fact : facts) {
        if (proof.normalizer().literal(fact.formula()) == literal) {
          return Optional.of(fact);
        }
      }
    }
    return goal.hasVariables()
        ? Optional.empty()
        : evaluated.computeIfAbsent(
            goal,
            key -> by(Method.EVALUATION, () -> proof.evaluateRoughly(goal, Evaluator.MAX_WORK)));
  }

  private static boolean isSameTry(Plan earlier, Plan plan, Term goal, Premises premises) {
    boolean sameFacts =
        premises.rest().isEmpty()
            || earlier.sees(Plan.View.ALL_FACTS) == plan.sees(Plan.View.ALL_FACTS);
    boolean nothingToUnfold =
        Formulas.findCall(goal, definition -> true).isEmpty()
            && premises.lemmas().isEmpty()
            && premises.focus().stream()
                .allMatch(fact -> Formulas.findCall(fact.formula(), definition -> true).isEmpty());
    return earlier.effort() == plan.effort()
        && !earlier.sees(Plan.View.NEAR_FACTS)
        && sameFacts
        && (nothingToUnfold || earlier.sees(Plan.View.UNFOLDED) == plan.sees(Plan.View.UNFOLDED));
  }

  /** A try is made again only with more fuel, and only if fuel was what it lacked. */
  private Optional<Fact> attempt(Term goal, Premises premises, Plan plan) {
    Fuel fuel = proof.fuel();
    Try key = new Try(goal, premises.copy(), plan);
    Result result = results.get(key);
    if (result == null || result.haste() > fuel.haste()) {
      int before = fuel.cutShort();
      Optional<Fact> fact = traced(goal, premises, plan);
      result = new Result(fact, fact.isEmpty() && fuel.cutShort() > before ? fuel.haste() : 1);
      results.put(key, result);
    }
    return result.fact();
  }

  private Optional<Fact> traced(Term goal, Premises premises, Plan plan) {
    long fuelBefore = proof.fuel().spent();
    long start = System.nanoTime();
    Optional<Fact> result = proof.fuel().within(plan.fuel(), () -> search(goal, premises, plan));

    if (TRACE) {
      System.err.printf(
          "%s %5d ms %8d fuel [%s, 1/%d] %s%n",
          result.isPresent() ? "closed" : "FAILED",
          (System.nanoTime() - start) / 1_000_000,
          proof.fuel().spent() - fuelBefore,
          plan.effort() + " " + new TreeSet<>(plan.view()),
          proof.fuel().haste(),
          goal);
    }
    return result;
  }

  private Optional<Fact> search(Term goal, Premises premises, Plan plan) {
    Predicate<Definition> transparent =
        plan.sees(Plan.View.UNFOLDED)
            ? definition ->
                !Notions.staysFolded(definition) || premises.unfold().contains(definition)
            : definition -> Notions.isWrapper(definition) || premises.unfold().contains(definition);
    Branch root =
        new Branch(
            new Setting(
                proof,
                transparent,
                plan.sees(Plan.View.LATE_LEMMAS) ? all : early,
                Tactics.FOR_SIGNS));
    premises.focus().forEach(root::give);
    if (plan.sees(Plan.View.ALL_FACTS)) {
      premises.rest().forEach(root::give);
    }
    premises.lemmas().forEach(use -> root.instances().addLemma(use));
    Term denial = Op.NOT.of(goal);
    root.add(proof.assume(denial), Origin.GOAL);
    List<Term> openCase = new ArrayList<>();
    openCases.put(goal, openCase);
    return root.conclude(branch -> Tactics.search(plan.effort()).refute(branch, openCase))
        .map(falsehood -> proof.absurd(falsehood, denial));
  }
}
