package org.hardplus.prover;

import java.util.List;
import java.util.Optional;

/** One way to work on a claim: by its script, or without one. */
interface Approach {
  Optional<Drafts.Result> decide();

  /** A point that meets the assumptions of a claim that was found true. */
  Optional<Drafts.Example> example();

  /** What was left when {@link #decide} found nothing or ran out of time. */
  List<Attempt.OpenGoal> openGoals();

  /** The line of the file that is being worked on. */
  int line();
}
