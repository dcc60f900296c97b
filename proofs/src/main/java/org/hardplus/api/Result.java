package org.hardplus.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.hardplus.certificates.Certified;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checking.Outcome;
import org.hardplus.prover.Attempt;
import org.hardplus.transcript.Refutation;
import org.hardplus.transcript.Remarks;

/** What came of one claim. */
public final class Result {
  /**
   * Where a claim fails.
   *
   * @param point the value of each variable, as text that is exact
   * @param undefined whether the claim is undefined there, as opposed to false
   * @param failingLink for a goal that is a chain, the first link that fails, from 1
   */
  public record Counterexample(
      Map<String, Certificate.Value> point, boolean undefined, OptionalInt failingLink) {}

  private final Outcome outcome;
  private final List<String> explanation;

  private Result(Outcome outcome) {
    this.outcome = outcome;
    this.explanation = explain(outcome);
  }

  /** The view of an engine's outcome, which the command line shares. */
  public static Result of(Outcome outcome) {
    return new Result(outcome);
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

  /** For a claim that is undefined at a point, the result for the points at which it is defined. */
  public Optional<Result> whereDefined() {
    return outcome.whereDefined().map(Result::of);
  }

  /** The ids of the cited statements on which the verdict rests. */
  public List<String> cites() {
    return outcome.certified().map(certified -> cites(certified.theorem())).orElse(List.of());
  }

  public Optional<Counterexample> counterexample() {
    return outcome
        .certified()
        .flatMap(certified -> Refutation.of(certified.theorem()))
        .map(found -> new Counterexample(found.point(), found.isUndefined(), found.failingLink()));
  }

  /** The certificate as UTF-8 JSON with its lemmas embedded; empty for {@code unknown}. */
  public Optional<byte[]> certificate() {
    return outcome.certified().map(Certified::standaloneBytes);
  }

  /** For example {@code square is refuted, but expects proved}. */
  public String summary() {
    return id()
        + " is "
        + verdict()
        + (outcome.isUndefined() ? " (undefined at a point)" : "")
        + outcome.objection().map(objection -> ", but " + subject() + objection).orElse("");
  }

  private String subject() {
    return outcome.claim().kind() == Claim.Kind.CITE ? "its file " : "";
  }

  /** The lines that {@code check} prints under the claim. */
  public List<String> explanation() {
    return explanation;
  }

  @Override
  public String toString() {
    return (file()
            + ":"
            + line()
            + ": "
            + summary()
            + "\n"
            + Display.block("  ", String.join("\n", explanation)))
        .strip();
  }

  private static List<String> cites(Theorem theorem) {
    return theorem.citations().stream().map(Theorem.Citation::id).toList();
  }

  private static List<String> explain(Outcome outcome) {
    List<String> parts = new ArrayList<>();
    if (outcome instanceof Outcome.Unknown unknown) {
      explain(unknown.why(), unknown.cost().tried(), parts);
      parts.addAll(Remarks.advice(unknown));
    }
    outcome.certified().ifPresent(certified -> explain(certified.theorem(), parts));
    if (outcome.mayBeEmpty()) {
      parts.add(Remarks.MAY_BE_EMPTY);
    }
    if (outcome.hasUncheckedScript()) {
      parts.add("the script ran out of time, so its steps are unchecked; a stored proof holds");
    }
    outcome.whereDefined().map(Remarks::whereDefined).ifPresent(parts::add);
    if (outcome.repair().flatMap(Outcome.Repair::outcome).filter(Outcome::isTrue).isPresent()) {
      parts.add("repaired by " + outcome.claim().notes().repair());
    }
    return parts.stream().flatMap(String::lines).toList();
  }

  private static void explain(Attempt.GaveUp why, List<String> tried, List<String> parts) {
    parts.add(why.reason());
    if (!tried.isEmpty() && !why.hasFalseStep()) {
      parts.add("tried: " + String.join(", ", tried));
    }
    why.open().forEach(goal -> parts.add(Remarks.open(goal) + ": " + goal.goal()));
  }

  private static void explain(Theorem theorem, List<String> parts) {
    Refutation.of(theorem).ifPresent(refutation -> parts.addAll(refutation.lines()));
    boolean assumes = !theorem.claim().statement().assumptions().isEmpty();
    theorem
        .example()
        .filter(example -> assumes && !example.point().isEmpty())
        .ifPresent(example -> parts.add("applies at " + Display.point(example.point())));
    if (theorem.verdict() == Verdict.VACUOUS) {
      parts.add("the assumptions contradict each other");
    }
    if (!theorem.citations().isEmpty()) {
      parts.add("cites " + String.join(", ", cites(theorem)));
    }
  }
}
