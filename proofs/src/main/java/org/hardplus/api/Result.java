package org.hardplus.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Refutation;
import org.hardplus.report.narration.Remarks;
import org.hardplus.store.Certified;

/** What came of one claim. */
public final class Result {
  /**
   * Where a claim fails.
   *
   * @param point the value of each variable, as text that is exact; a random variable has a case
   *     for each outcome, from "1"
   * @param undefined whether the claim is undefined there, as opposed to false
   * @param failingLink for a goal that is a chain, the first link that fails, from 1
   * @param probabilities those of the outcomes in turn; none if nothing is random
   */
  public record Counterexample(
      Map<String, Certificate.Value> point,
      boolean undefined,
      OptionalInt failingLink,
      List<String> probabilities) {}

  private final Outcome outcome;

  Result(Outcome outcome) {
    this.outcome = outcome;
  }

  public String id() {
    return outcome.claim().id();
  }

  /** Empty if the claim has none. */
  public String title() {
    return outcome.claim().title();
  }

  public String file() {
    return outcome.claim().name().source().name();
  }

  public int line() {
    return outcome.claim().name().line();
  }

  public Verdict verdict() {
    return outcome.verdict();
  }

  /** The claim's {@code expect}. */
  public Verdict expected() {
    return outcome.claim().expected();
  }

  public boolean isExpected() {
    return outcome.isExpected();
  }

  /** Whether a stored certificate was replayed, in place of a search. */
  public boolean isReused() {
    return outcome.certified().filter(Certified::isReused).isPresent();
  }

  /** Whether the claim is true, but no point that meets its assumptions was found. */
  public boolean mayBeEmpty() {
    return outcome.mayBeEmpty();
  }

  /**
   * Whether the claim has expectations, suprema or infima, which it takes to exist and be finite.
   */
  public boolean assumesExistence() {
    return !outcome.claim().statement().granted().isEmpty();
  }

  /** For a claim that is undefined at a point, the result for the points at which it is defined. */
  public Optional<Result> whereDefined() {
    return outcome.whereDefined().map(Result::new);
  }

  /** The ids of the cited statements on which the verdict rests. */
  public List<String> cites() {
    return outcome
        .certified()
        .map(certified -> Remarks.cites(certified.theorem()))
        .orElse(List.of());
  }

  public Optional<Counterexample> counterexample() {
    return outcome
        .certified()
        .flatMap(certified -> Refutation.of(certified.theorem()))
        .map(
            found ->
                new Counterexample(
                    found.values().values(),
                    found.isUndefined(),
                    found.failingLink(),
                    found.values().probabilities()));
  }

  /** The certificate as UTF-8 JSON with its lemmas embedded; empty for {@code unknown}. */
  public Optional<byte[]> certificate() {
    return outcome.certified().map(Certified::standaloneBytes);
  }

  /** For example {@code square is refuted, but expects proved}. */
  public String summary() {
    return Remarks.summary(outcome);
  }

  /** The lines that {@code check} prints under the claim. */
  public List<String> explanation() {
    return Remarks.explain(outcome);
  }

  @Override
  public String toString() {
    return (file()
            + ":"
            + line()
            + ": "
            + summary()
            + "\n"
            + Display.block("  ", String.join("\n", explanation())))
        .strip();
  }
}
