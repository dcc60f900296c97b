package org.hardplus.checking;

import java.time.Duration;
import java.util.Optional;
import org.hardplus.certificates.Certified;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.Attempt;

/** What came of a claim. */
public sealed interface Outcome {
  Claim claim();

  /** The time for searching and checking, without that of the claim's lemmas. */
  Duration time();

  default Optional<Certified> certified() {
    return this instanceof Decided decided ? Optional.of(decided.certificate()) : Optional.empty();
  }

  default Verdict verdict() {
    return certified().map(certified -> certified.theorem().verdict()).orElse(Verdict.UNKNOWN);
  }

  default boolean isExpected() {
    return verdict() == claim().expected();
  }

  /** The kernel gave a verdict. */
  record Decided(Claim claim, Duration time, Certified certificate) implements Outcome {}

  /** There is no verdict; {@code fault} tells whether a fault in the program is to blame. */
  record Unknown(Claim claim, Duration time, Attempt.GaveUp why, boolean fault)
      implements Outcome {}
}
