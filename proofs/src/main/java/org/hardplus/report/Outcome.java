package org.hardplus.report;

import java.util.Optional;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.Attempt;
import org.hardplus.store.Certified;
import org.hardplus.store.ScriptMark;

/** What came of a claim. */
public sealed interface Outcome {
  /** The notes of a claim that stands in no file. */
  Claim.Notes NO_NOTES = new Claim.Notes("", "", "", Optional.empty());

  Claim claim();

  Cost cost();

  default Optional<Certified> certified() {
    return this instanceof Decided decided ? Optional.of(decided.certificate()) : Optional.empty();
  }

  default Verdict verdict() {
    return certified().map(certified -> certified.theorem().verdict()).orElse(Verdict.UNKNOWN);
  }

  /** Whether the claim's file is right about it: its verdict, and its repair if that is needed. */
  default boolean isExpected() {
    return objection().isEmpty();
  }

  /** What the file is wrong about, as words that follow "but", such as "expects proved". */
  default Optional<String> objection() {
    if (claim().kind() == Claim.Kind.CITE) {
      return Optional.of("cites it as true");
    }
    if (verdict() != claim().expected()) {
      return Optional.of("expects " + claim().expected());
    }
    return repair()
        .flatMap(Repair::fault)
        .map(fault -> "names the repair " + claim().notes().repair() + ", which " + fault);
  }

  /** What its file says of the fault, if it is indeed refuted. */
  default Optional<Claim.Finding> finding() {
    return claim().notes().finding().filter(finding -> verdict() == Verdict.REFUTED);
  }

  /** For a refuted claim that names one. */
  default Optional<Repair> repair() {
    return this instanceof Decided decided ? decided.mended() : Optional.empty();
  }

  /** For a refuted claim, what was found to make it true. */
  default Diagnosis diagnosis() {
    return Diagnosis.NONE;
  }

  /** For a claim that is undefined somewhere, what came of it at the other points. */
  default Optional<Outcome> whereDefined() {
    return this instanceof Decided decided ? decided.elsewhere() : Optional.empty();
  }

  /**
   * Whether it is refuted by a point at which it has no meaning, and not by one where it is false.
   */
  default boolean isUndefined() {
    return certified()
        .flatMap(certified -> certified.theorem().counterexample())
        .filter(found -> found.failure().undefined())
        .isPresent();
  }

  default boolean isTrue() {
    return verdict() == Verdict.PROVED || verdict() == Verdict.CONDITIONAL;
  }

  /** Whether it is true, but for all that is known only because nothing meets its assumptions. */
  default boolean mayBeEmpty() {
    return certified().filter(certified -> certified.theorem().mayBeVacuous()).isPresent();
  }

  /** Whether a stored proof of unknown origin stands in for the claim's script. */
  default boolean hasUncheckedScript() {
    return !claim().script().isEmpty()
        && certified()
            .filter(proof -> proof.isReused() && proof.script().equals(ScriptMark.NONE))
            .isPresent();
  }

  /** The kernel gave a verdict. */
  record Decided(
      Claim claim,
      Cost cost,
      Certified certificate,
      Optional<Outcome> elsewhere,
      Optional<Repair> mended,
      Diagnosis diagnosis)
      implements Outcome {
    public Decided(Claim claim, Cost cost, Certified certificate) {
      this(claim, cost, certificate, Optional.empty(), Optional.empty(), Diagnosis.NONE);
    }
  }

  /**
   * There is no verdict.
   *
   * @param fault whether a fault in the program is to blame
   * @param stillCertified whether a certificate of an earlier run holds for the claim as it stands
   */
  record Unknown(Claim claim, Cost cost, Attempt.GaveUp why, boolean fault, boolean stillCertified)
      implements Outcome {}

  /** What came of the claim that is named as a repair; nothing if there is no such claim. */
  record Repair(Optional<Outcome> outcome) {
    Optional<String> fault() {
      return outcome.isEmpty()
          ? Optional.of("is no claim of these files")
          : outcome.filter(found -> !found.isTrue()).map(found -> "is " + found.verdict());
    }
  }
}
