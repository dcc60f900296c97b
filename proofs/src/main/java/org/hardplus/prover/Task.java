package org.hardplus.prover;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.prover.script.Script;
import org.hardplus.prover.script.ScriptParser;

/**
 * One claim to decide.
 *
 * @param scope the definitions of the claim's file, for its script
 * @param lemmas the earlier claims and cites that the proof may use, with distinct ids
 * @param withheld earlier claims that a script may name, but that are not established
 * @param ledger where the prover notes what each method did
 * @param fuel where a search for a verdict stops, if before the end of its schedule
 */
public record Task(
    Claim claim,
    Aim aim,
    Scope scope,
    List<Claim> lemmas,
    List<Claim> withheld,
    Duration timeout,
    Ledger ledger,
    OptionalLong fuel) {
  public Task(
      Claim claim,
      Aim aim,
      Scope scope,
      List<Claim> lemmas,
      List<Claim> withheld,
      Duration timeout,
      Ledger ledger) {
    this(claim, aim, scope, lemmas, withheld, timeout, ledger, OptionalLong.empty());
  }

  /** What is wanted of the claim. */
  public enum Aim {
    /** Any verdict, and for a true claim a point that meets its assumptions. */
    VERDICT,
    /** A verdict for the use of other proofs, to which it is all one whether it is vacuous. */
    LEMMA,
    /** A proof or a counterexample, where the caller sees to whether the assumptions can be met. */
    STEP,
    /**
     * The same for a step that is more likely false, so that the search for a point comes first.
     */
    DOUBTED_STEP,
    COUNTEREXAMPLE
  }

  /** The same resources for another question. */
  public Task about(Claim other, Aim otherAim) {
    return new Task(other, otherAim, scope, lemmas, withheld, timeout, new Ledger());
  }

  public Task limited(OptionalLong units, Duration time) {
    return new Task(claim, aim, scope, lemmas, withheld, time, ledger, units);
  }

  /** The same question with only some of the lemmas, for the time that is left. */
  public Task narrowed(Aim newAim, Predicate<Claim> usable, Duration left) {
    List<Claim> others = new ArrayList<>(withheld);
    lemmas.stream().filter(usable.negate()).forEach(others::add);
    return new Task(
        claim, newAim, scope, lemmas.stream().filter(usable).toList(), others, left, ledger, fuel);
  }

  /** The claim's script, or nothing if it has none. Throws a {@code SourceError} at a mistake. */
  public Optional<Script> script() {
    if (claim.script().isEmpty()) {
      return Optional.empty();
    }
    List<Claim> nameable = new ArrayList<>(withheld);
    nameable.addAll(lemmas);
    return Optional.of(ScriptParser.parse(claim, scope, nameable));
  }
}
