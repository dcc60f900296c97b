package org.hardplus.prover;

import java.util.List;

/** Looks for a proof or a counterexample. Nothing here is trusted. */
public final class Prover {
  private Prover() {}

  /** Throws a {@code SourceError} if the claim's script has a mistake in it. */
  public static Attempt attempt(Task task) {
    return new Attempt.GaveUp("no method applies to " + task.claim().id(), List.of(), List.of());
  }
}
