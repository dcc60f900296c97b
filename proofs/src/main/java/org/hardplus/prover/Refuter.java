package org.hardplus.prover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Failure;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.counterexample.PointSearch;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Schedule.Depth;

/** Looks for a point at which a claim is false or undefined, condition by condition. */
final class Refuter {
  private static final int MAX_CASES = 6;

  private static final int MAX_EARLIER = 12;

  private final Statement statement;
  private final Automation automation;
  private final List<Term> conditions;

  /** The ways to fail that no proof has ruled out, in the order of the conditions. */
  private final List<Failure> possible = new ArrayList<>();

  private final Map<Failure, Depth> searched = new HashMap<>();
  private final Set<Map.Entry<Failure, Map<String, Certificate.Value>>> judged = new HashSet<>();

  Refuter(Statement statement, Automation automation) {
    this.statement = statement;
    this.automation = automation;
    this.conditions = statement.conditions();
    Set<Term> domains = new HashSet<>(Set.of(Terms.TRUE));
    for (int number = 1; number <= conditions.size(); number++) {
      if (number > statement.assumptions().size()) {
        possible.add(new Failure(number, false));
      }
      // What an earlier condition needs as well would have failed there.
      if (domains.add(statement.defined(conditions.get(number - 1)))) {
        possible.add(new Failure(number, true));
      }
    }
  }

  void ruleOut(Predicate<Failure> impossible) {
    possible.removeIf(impossible);
  }

  /** A glance, and then a search. */
  Optional<Drafts.Result> refute() {
    return refute(Depth.GLANCE).or(() -> refute(Depth.SEARCH));
  }

  /** In a chain, a glance that breaks one link is followed by a search at the links before it. */
  Optional<Drafts.Result> refute(Depth depth) {
    return automation.by(Method.COUNTEREXAMPLE, () -> firstFailure(depth));
  }

  private Optional<Drafts.Result> firstFailure(Depth depth) {
    for (Failure failure : possible) {
      Optional<Drafts.Result> found = at(failure, depth);
      if (found.isPresent()) {
        return possible.stream()
            .filter(other -> other.condition() > statement.assumptions().size())
            .filter(other -> other.condition() < failure.condition())
            .limit(MAX_EARLIER)
            .map(earlier -> at(earlier, Depth.SEARCH))
            .flatMap(Optional::stream)
            .findFirst()
            .or(() -> found);
      }
    }

    return Optional.empty();
  }

  private Optional<Drafts.Result> at(Failure failure, Depth depth) {
    Depth before = searched.get(failure);
    if (before != null && before.compareTo(depth) >= 0) {
      return Optional.empty();
    }
    searched.put(failure, depth);
    // Earlier links are left out: a point that breaks one of them refutes the claim just as well.
    int assumed = Math.min(failure.condition() - 1, statement.assumptions().size());
    boolean afterLinks = assumed < failure.condition() - 1;
    List<Term> given = PointProofs.holding(statement, conditions.subList(0, assumed));
    Term broken = conditions.get(failure.condition() - 1);
    if (failure.undefined()) {
      broken = statement.defined(broken);
    } else {
      given.add(statement.defined(broken));
    }
    List<Term> parts = Formulas.conjuncts(broken);
    PointSearch search = new PointSearch(statement.variables(), automation.proof().fuel(), depth);
    for (Term part : parts.size() > MAX_CASES ? List.of(broken) : parts) {
      List<Term> wanted = new ArrayList<>(given);
      wanted.add(Terms.not(part));
      Optional<Drafts.Result> found =
          search.find(
              wanted,
              point -> {
                if (!judged.add(Map.entry(failure, point))) {
                  return Optional.empty();
                }
                PointProofs here = PointProofs.unaided(automation, statement, point);
                return here.refutation(failure)
                    .or(() -> afterLinks ? here.refutation() : Optional.empty());
              });
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
