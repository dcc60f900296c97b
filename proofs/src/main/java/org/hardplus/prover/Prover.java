package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.automation.Automation;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.derive.Fuel;
import org.hardplus.derive.Proof;
import org.hardplus.script.ScriptParser;

/** Looks for a proof or a counterexample. Nothing here is trusted. */
public final class Prover {
  private Prover() {}

  /** Throws a {@code SourceError} if the claim's script has a mistake in it. */
  public static Attempt attempt(Task task) {
    Proof proof = new Proof(task.lemmas(), new Fuel(task.timeout()));
    Automation automation = new Automation(proof);
    Method method = method(task, automation);
    try {
      Optional<Drafts.Result> result = method.decide();
      if (result.isEmpty()) {
        return new Attempt.GaveUp(
            "no proof and no counterexample was found" + limitNote(task) + faultNote(proof),
            automation.tried(),
            method.openGoals());
      }
      return Drafts.of(
          proof,
          result.get(),
          result.get().finding() == Attempt.Finding.TRUE ? method.example() : Optional.empty());
    } catch (Fuel.Timeout timeout) {
      return new Attempt.GaveUp(
          "the time ran out at line " + method.line() + limitNote(task),
          automation.tried(),
          method.openGoals());
    }
  }

  private static String limitNote(Task task) {
    return HugeConstants.in(task.claim().statement()).map(note -> "\n" + note).orElse("");
  }

  private static String faultNote(Proof proof) {
    return proof
        .fuel()
        .firstFault()
        .map(fault -> "\none method was left out after a fault in the program: " + fault)
        .orElse("");
  }

  private static Method method(Task task, Automation automation) {
    Claim claim = task.claim();
    if (claim.script().isEmpty()) {
      return new Unaided(claim, automation);
    }
    List<Claim> nameable = new ArrayList<>(task.withheld());
    nameable.addAll(task.lemmas());
    return new Scripted(claim, ScriptParser.parse(claim, task.scope(), nameable), automation);
  }
}
