package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.counterexample.PointSearch;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.schedule.Schedule.Depth;
import org.hardplus.prover.script.Context;

/** Finds out whether a claim's assumptions can be met: by a point, or never. */
final class Applicability {
  private static final int MAX_SUPPOSED = 2;
  private static final int MAX_CASES = 24;

  private final Statement statement;
  private final Automation automation;
  private Optional<Drafts.Example> example = Optional.empty();

  Applicability(Statement statement, Automation automation) {
    this.statement = statement;
    this.automation = automation;
  }

  Optional<Drafts.Example> example() {
    return example;
  }

  /** Whether the assumptions are known to hold somewhere, after a search of this depth. */
  boolean isMet(Depth depth) {
    if (statement.assumptions().isEmpty()) {
      return true;
    }
    if (example.isEmpty()) {
      example =
          automation.by(
              Method.EXAMPLE,
              () ->
                  new PointSearch(statement.variables(), automation.proof().fuel(), depth)
                      .find(
                          PointProofs.holding(statement, statement.assumptions()),
                          point -> PointProofs.unaided(automation, statement, point).example()));
    }
    return example.isPresent();
  }

  /** Looks in turn for a point and for a contradiction among the facts, until it has either. */
  Optional<Fact> contradiction(Context assumed) {
    if (isMet(Depth.GLANCE)) {
      return Optional.empty();
    }
    Optional<Fact> quick = contradiction(assumed, Schedule.FIRST);
    return quick.isPresent() || isMet(Depth.SEARCH)
        ? quick
        : atEnds(assumed)
            .or(() -> contradiction(assumed, Schedule.THEN))
            .or(() -> contradiction(assumed, Schedule.LAST));
  }

  /**
   * Laws may be at odds everywhere, or fail at the end of a range, and yet name no term at which to
   * try them.
   */
  Optional<Fact> atEnds(Context assumed) {
    List<Fact> instances = assumed.facts().stream().flatMap(this::instances).toList();
    return instances.isEmpty()
        ? Optional.empty()
        : contradiction(assumed.withAll("", instances), Schedule.FIRST);
  }

  private Stream<Fact> instances(Fact fact) {
    if (!(fact.formula().head() instanceof Binder law) || law.kind() != Binder.Kind.FORALL) {
      return Stream.empty();
    }
    List<Term> values =
        law.ranged()
            ? fact.formula().arguments().subList(0, 2)
            : List.of(Type.NAT, Type.INT, Type.REAL).contains(law.type())
                ? List.of(Terms.ONE)
                : List.of();
    return values.stream()
        .map(value -> automation.proof().instantiate(fact, List.of(value)))
        .flatMap(instance -> Stream.concat(Stream.of(instance), instances(instance)));
  }

  /**
   * A contradiction among the steps of a finished proof and the cases that it ruled out, which is
   * there whenever the proof had no need of its goal.
   */
  Optional<Fact> inHindsight(Context shown) {
    if (isMet(Depth.SEARCH)) {
      return Optional.empty();
    }
    Proof proof = automation.proof();
    Set<Head.Variable> own = Set.copyOf(statement.freeVariables());
    Set<Term> given = Set.copyOf(shown.assumptions());
    List<Fact> ruledOut = new ArrayList<>();
    for (Fact falsehood : List.copyOf(proof.contradictions())) {
      List<Term> supposed =
          falsehood.assumptions().stream().filter(each -> !given.contains(each)).toList();
      if (supposed.isEmpty()) {
        return Optional.of(falsehood);
      }
      if (supposed.size() <= MAX_SUPPOSED
          && ruledOut.size() < MAX_CASES
          && own.containsAll(Terms.all(supposed).variables())) {
        ruledOut.add(proof.discharge(falsehood, supposed));
      }
    }
    return contradiction(shown.withAll("", ruledOut), Schedule.FIRST);
  }

  private Optional<Fact> contradiction(Context assumed, List<Plan> plans) {
    return automation
        .proof()
        .fuel()
        .within(
            Schedule.VACUITY_FUEL,
            () -> automation.prove(Terms.FALSE, Premises.of(assumed.facts()), plans));
  }
}
