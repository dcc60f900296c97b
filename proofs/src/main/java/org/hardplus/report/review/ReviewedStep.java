package org.hardplus.report.review;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.latex.Paper;
import org.hardplus.latex.Reading;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;

/**
 * A step with its status, and what backs that.
 *
 * @param context the premises that its claim assumes
 * @param used those on which its proof rests
 * @param conditions all that a step needs, with what it inherits from the steps that it used
 * @param outcome what came of the claim that has the step's id; nothing if it was not checked
 * @param diagnosis its own missing condition and its repair, each with its certificate
 * @param reason why it is unknown or unread, or ""
 * @param advice what the author or referee can do about it, or ""
 * @param searched whether it took a search in this run
 */
public record ReviewedStep(
    Paper.Step step,
    Status status,
    List<Reading.Premise> context,
    List<Reading.Premise> used,
    List<Need> conditions,
    Optional<Outcome> outcome,
    Diagnosis diagnosis,
    String reason,
    String advice,
    boolean searched) {
  /**
   * A condition of a step.
   *
   * @param formula in the claim language
   * @param place the step that is not certified, or the one for which the condition was found
   * @param isStep whether it is an earlier step that is not certified
   */
  public record Need(String formula, SourceLine place, boolean isStep) {
    /** Each once, and without "c != 0" where another says that c is positive. */
    public static List<Need> leanest(List<Need> needs) {
      Set<String> said = new HashSet<>();
      needs.forEach(
          need ->
              Stream.of(" > 0", " >= 1")
                  .filter(need.formula()::endsWith)
                  .forEach(sign -> said.add(need.formula().replace(sign, " != 0"))));
      return needs.stream().filter(need -> need.isStep() || said.add(need.formula())).toList();
    }

    @Override
    public String toString() {
      return isStep ? "the step at " + place + " (" + formula + ")" : formula;
    }
  }

  /** A step for which no claim was decided. */
  public static ReviewedStep unchecked(
      Paper.Step step, Status status, String reason, String advice) {
    return new ReviewedStep(
        step,
        status,
        List.of(),
        List.of(),
        List.of(),
        Optional.empty(),
        Diagnosis.NONE,
        reason,
        advice,
        false);
  }

  public ReviewedStep withRepair(Optional<Diagnosis.Change> change, boolean tookSearch) {
    return new ReviewedStep(
        step,
        status,
        context,
        used,
        conditions,
        outcome,
        new Diagnosis(diagnosis.condition(), change),
        reason,
        advice,
        tookSearch);
  }

  /** The claim that has its id and the amended ones, in the order in which they are written. */
  public List<Outcome> claims() {
    return Stream.concat(outcome.stream(), diagnosis.proofs().stream()).toList();
  }

  /** Whether its status says something against the paper, and not about what Hardplus can do. */
  public boolean isFinding() {
    return status == Status.FAILS
        || status == Status.NEEDS
        || status == Status.VACUOUS
        || isLikelySlip();
  }

  /** Whether it holds, but for all that is known only because nothing meets its premises. */
  public boolean mayBeEmpty() {
    return status == Status.HOLDS && outcome.filter(Outcome::mayBeEmpty).isPresent();
  }

  /** Whether a fault in the program made it unknown, in a search or before any. */
  public boolean hasFault() {
    return status == Status.UNKNOWN
        && outcome
            .filter(found -> !(found instanceof Outcome.Unknown unknown && unknown.fault()))
            .isEmpty();
  }

  public Optional<Reading.Stated> stated() {
    return step.reading() instanceof Reading.Stated stated ? Optional.of(stated) : Optional.empty();
  }

  /** The step in the claim language, or "" if it cannot be stated or is skipped. */
  public String readAs() {
    return step.reading() instanceof Reading.Given given
        ? given.formula()
        : stated().map(Reading.Stated::goal).orElse("");
  }

  /** A sentence for each place at which another reading was possible. */
  public List<String> reading() {
    List<String> sentences =
        new ArrayList<>(stated().map(Reading.Stated::choices).orElse(List.of()));
    if (status == Status.HOLDS || status == Status.NEEDS) {
      stated().stream()
          .flatMap(stated -> stated.standIns().stream())
          .forEach(
              part ->
                  sentences.add(
                      (status == Status.HOLDS ? "It" : "With its condition, it")
                          + " holds whatever this means, which cannot be stated: "
                          + part));
    }
    return sentences;
  }

  /** Whether a %hp for makes the context all that the paper assumes. */
  public boolean isExact() {
    return stated().filter(Reading.Stated::exact).isPresent();
  }

  /** The conditions as one phrase, or "". */
  public String condition() {
    return Diagnosis.SideCondition.conjunction(conditions.stream().map(Need::toString).toList());
  }

  /** The refutation of a step that fails, or that needs a condition of its own. */
  public Optional<Outcome> counterexample() {
    return outcome
        .filter(found -> found.verdict() == Verdict.REFUTED)
        .filter(found -> status == Status.FAILS || status == Status.NEEDS);
  }

  public Optional<Diagnosis.Change> repair() {
    return diagnosis.change();
  }

  /** The status in words. Without a %hp for, the prose may hold more than was read. */
  public String headline() {
    return status == Status.FAILS && !isExact()
        ? "does not follow from what was read"
        : status.toString();
  }

  /** The status that a comment asks for. */
  public Optional<Status> expected() {
    return step.expected().flatMap(Status::named);
  }

  public boolean isExpected() {
    return expected().map(asked -> asked == status).orElse(status.passes());
  }

  /** A failure in a context that is known to be complete, or an unproved step with a repair. */
  public boolean isLikelySlip() {
    return status == Status.FAILS && isExact() || status != Status.NEEDS && repair().isPresent();
  }
}
