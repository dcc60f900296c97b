package org.hardplus.prover;

import java.util.List;
import java.util.Optional;
import org.hardplus.automation.Automation;
import org.hardplus.automation.Plan;
import org.hardplus.automation.Plans;
import org.hardplus.automation.Premises;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Terms;
import org.hardplus.derive.Fact;
import org.hardplus.points.PointSearch;
import org.hardplus.points.PointSearch.Depth;
import org.hardplus.script.Context;

/** Finds out whether a claim's assumptions can be met: by a point, or never. */
final class Applicability {
  /** A claim that is proved already should not run out of time on this question. */
  private static final long FUEL_PER_PLAN = 3_000_000;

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
          new PointSearch(statement.variables(), automation.proof().fuel(), depth)
              .find(
                  PointProofs.holding(statement, statement.assumptions()),
                  point -> PointProofs.unaided(automation, statement, point).example());
    }
    return example.isPresent();
  }

  /** Looks in turn for a point and for a contradiction among the facts, until it has either. */
  Optional<Fact> contradiction(Context assumed) {
    if (isMet(Depth.GLANCE)) {
      return Optional.empty();
    }
    Optional<Fact> quick = contradiction(assumed, Plans.UNAIDED_FIRST);
    return quick.isPresent() || isMet(Depth.SEARCH)
        ? quick
        : contradiction(assumed, Plans.UNAIDED_THEN)
            .or(() -> contradiction(assumed, Plans.UNAIDED_LAST));
  }

  private Optional<Fact> contradiction(Context assumed, List<Plan> plans) {
    return automation
        .proof()
        .fuel()
        .within(
            FUEL_PER_PLAN,
            () -> automation.prove(Terms.FALSE, Premises.of(assumed.facts()), plans));
  }
}
