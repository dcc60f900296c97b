package org.hardplus.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.statement.Failure;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.Fuel;

/**
 * A prover that does what the words of a claim's title tell it, and then evaluates: uses=ID (if
 * offered), needs=ID, false=CONDITION, undefined=CONDITION, VARIABLE=VALUE, stuck, crash, limit.
 */
final class TitleProver {
  private TitleProver() {}

  static Attempt attempt(Task task) {
    List<Claim> lemmas = new ArrayList<>();
    Map<String, Certificate.Value> point = new LinkedHashMap<>();
    Optional<Failure> failure = Optional.empty();
    Attempt stuck =
        new Attempt.GaveUp("nothing worked", false, List.of(new Attempt.OpenGoal(7, "x > 0")));
    if (task.aim() == Task.Aim.COUNTEREXAMPLE) {
      return stuck;
    }
    for (String word : task.claim().title().split(" ")) {
      String[] parts = word.split("=");
      switch (parts[0]) {
        case "stuck" -> {
          new Fuel(task.timeout(), task.ledger()).spend(1);
          return stuck;
        }
        case "crash" -> throw new IllegalStateException("broken on purpose");
        case "limit" -> throw new LimitException("too many terms");
        case "mistake" -> throw task.claim().name().error("a mistake in the script");
        case "false", "undefined" ->
            failure =
                Optional.of(new Failure(Integer.parseInt(parts[1]), parts[0].equals("undefined")));
        case "uses", "needs" -> {
          Optional<Claim> lemma =
              task.lemmas().stream().filter(each -> each.id().equals(parts[1])).findFirst();
          if (lemma.isEmpty() && parts[0].equals("needs")) {
            return stuck;
          }
          lemma.ifPresent(lemmas::add);
        }
        default -> {
          if (parts.length == 2) {
            point.put(parts[0], new Certificate.Expression(parts[1]));
          }
        }
      }
    }
    return draft(
        task.claim().statement(),
        lemmas,
        failure.map(how -> new Certificate.Counterexample(point, how)));
  }

  private static Attempt draft(
      Statement statement, List<Claim> lemmas, Optional<Certificate.Counterexample> found) {
    Term target =
        found
            .map(at -> statement.failsAt(Points.parse(statement, at.point()), at.failure()))
            .orElse(statement.truth());
    List<Step> steps = new ArrayList<>();
    lemmas.forEach(lemma -> steps.add(new Step(Rule.LEMMA, List.of(), List.of(), lemma.id())));
    steps.add(new Step(Rule.EVALUATE, List.of(), List.of(target, Terms.number(64)), "have all"));
    return new Attempt.Draft(
        found.isPresent() ? Attempt.Finding.REFUTED : Attempt.Finding.TRUE,
        steps,
        lemmas,
        found,
        Optional.empty());
  }
}
