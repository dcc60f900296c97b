package org.hardplus.prover;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Statement;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Schedule.Depth;

/** Looks for a proof or a counterexample. Nothing here is trusted. */
public final class Prover {
  private Prover() {}

  /** Throws a {@code SourceError} if the claim's script has a mistake in it. */
  public static Attempt attempt(Task task) {
    Proof proof = new Proof(task.lemmas(), new Fuel(task.timeout(), task.ledger()));
    Automation automation = new Automation(proof);
    if (task.aim() == Task.Aim.COUNTEREXAMPLE) {
      return counterexample(task.claim().statement(), automation);
    }
    Approach approach =
        task.script()
            .<Approach>map(script -> new Scripted(task, script, automation))
            .orElseGet(() -> new Unaided(task.claim(), automation, task.aim()));
    try {
      Optional<Drafts.Result> result =
          task.fuel().isPresent()
              ? proof.fuel().within(task.fuel().getAsLong(), approach::decide)
              : approach.decide();
      if (result.isEmpty()) {
        List<Attempt.OpenGoal> open = approach.openGoals();
        return open.stream().anyMatch(goal -> goal.falseAt().isPresent())
            ? new Attempt.GaveUp("the script has a false step", false, open)
            : new Attempt.GaveUp(
                "no proof and no counterexample was found" + limitNote(task) + faultNote(proof),
                false,
                open);
      }
      return Drafts.of(
          proof,
          result.get(),
          result.get().finding() == Attempt.Finding.TRUE ? approach.example() : Optional.empty());
    } catch (Fuel.Timeout timeout) {
      return new Attempt.GaveUp(
          "the time ran out at line " + approach.line() + limitNote(task),
          true,
          approach.openGoals());
    }
  }

  private static String limitNote(Task task) {
    return HugeConstants.in(task.claim().statement(), task.timeout())
        .map(note -> "\n" + note)
        .orElse("");
  }

  private static String faultNote(Proof proof) {
    return proof
        .fuel()
        .firstFault()
        .map(fault -> "\none method was left out after a fault in the program: " + fault)
        .orElse("");
  }

  private static Attempt counterexample(Statement statement, Automation automation) {
    Refuter refuter = new Refuter(statement, automation);
    try {
      return refuter
          .refute()
          .or(() -> refuter.refute(Depth.LONG_SEARCH))
          .<Attempt>map(found -> Drafts.of(automation.proof(), found, Optional.empty()))
          .orElseGet(() -> Attempt.GaveUp.because("no counterexample was found"));
    } catch (Fuel.Timeout timeout) {
      return new Attempt.GaveUp("the time ran out", true, List.of());
    }
  }
}
