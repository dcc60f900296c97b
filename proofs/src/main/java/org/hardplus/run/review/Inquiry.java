package org.hardplus.run.review;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.report.Cost;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.run.diagnosis.Diagnoser;
import org.hardplus.store.Certified;

/**
 * Puts the questions about one step to the log or the prover, and keeps count of the step's time.
 */
final class Inquiry {
  private static final String NOTHING = "nothing";
  private static final String LATE = "late ";
  private static final String FOUND = "found ";

  /** What came of a claim. */
  enum Result {
    TRUE,
    FALSE,
    UNDEFINED,
    VACUOUS,
    OPEN,
    LATE
  }

  /** The log has an answer that the kernel does not bear out. */
  static final class WrongLog extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** An answer from the log has its certificate replayed only if the outcome is asked for. */
  record Answer(ClaimText text, Result result, Supplier<Outcome> outcome) {}

  private final Engine engine;
  private final SearchLog log;
  private final boolean trustsLog;
  private final String id;
  private final Duration timeout;
  private Duration spent = Duration.ZERO;
  private boolean restarted;
  private boolean late;
  private boolean searched;
  private Optional<Outcome> fault = Optional.empty();

  Inquiry(Engine engine, SearchLog log, boolean trustsLog, String id, Duration timeout) {
    this.engine = engine;
    this.log = log;
    this.trustsLog = trustsLog;
    this.id = id;
    this.timeout = timeout;
  }

  /** Whether the time ended any search, so that more of it could change the status. */
  boolean isLate() {
    return late;
  }

  /** Gives the rest of the questions the step's whole time, once, unless it has run out already. */
  void restartClock() {
    spent = restarted || late ? spent : Duration.ZERO;
    restarted = true;
  }

  boolean hasSearched() {
    return searched;
  }

  Optional<Outcome> fault() {
    return fault;
  }

  Answer ask(ClaimText text, Task.Aim aim, OptionalLong fuel) {
    String question = aim + " " + fuel.orElse(0) + text.body();
    Optional<Result> logged =
        recall(question)
            .flatMap(
                note ->
                    note.startsWith(LATE)
                        ? Optional.of(Result.LATE)
                        : Stream.of(Result.values())
                            .filter(result -> result.name().equals(note))
                            .findFirst());
    if (logged.isPresent()) {
      late |= logged.get() == Result.LATE;
      return new Answer(text, logged.get(), () -> recalled(text, aim, fuel, logged.get()));
    }
    Outcome outcome = decide("", text, aim, fuel, left());
    spent = spent.plus(outcome.cost().time());
    Result result = resultOf(outcome);
    late |= result == Result.LATE;
    if (fault.isEmpty()) {
      log.note(question, result == Result.LATE ? LATE + timeout.toNanos() : result.name());
    }
    return new Answer(text, result, () -> outcome);
  }

  /** What steers later questions, and is itself no part of a status. */
  String remembered(String question, Supplier<String> work) {
    String answer = recall(question).orElseGet(work);
    log.note(question, answer);
    return answer;
  }

  /** A search that ran out of time stands only for one that has no more time. */
  private Optional<String> recall(String question) {
    Optional<String> note =
        log.recall(question)
            .filter(found -> trustsLog)
            .filter(
                found ->
                    !found.startsWith(LATE)
                        || (found.matches(LATE + "\\d{1,18}")
                            && timeout.toNanos()
                                <= Long.parseLong(found.substring(LATE.length()))));
    note.ifPresent(found -> log.note(question, found));
    return note;
  }

  private Outcome recalled(ClaimText text, Task.Aim aim, OptionalLong fuel, Result result) {
    if (result == Result.OPEN || result == Result.LATE) {
      return new Outcome.Unknown(
          text.parse(id).claims().get(0),
          Cost.NONE,
          new Attempt.GaveUp("an earlier search found nothing", result == Result.LATE, List.of()),
          false,
          false);
    }
    Outcome outcome = decide("", text, aim, fuel, timeout);
    if (resultOf(outcome) != result) {
      throw new WrongLog();
    }
    return outcome;
  }

  private Duration left() {
    return spent.compareTo(timeout) < 0 ? timeout.minus(spent) : Duration.ZERO;
  }

  private Outcome decide(
      String suffix, ClaimText text, Task.Aim aim, OptionalLong fuel, Duration time) {
    Outcome outcome = engine.decideApart(text.parse(id + suffix).claims().get(0), aim, fuel, time);
    searched |= outcome.certified().filter(Certified::isReused).isEmpty();
    if (outcome instanceof Outcome.Unknown unknown && unknown.fault()) {
      fault = Optional.of(outcome);
    }
    return outcome;
  }

  private static Result resultOf(Outcome outcome) {
    return switch (outcome.verdict()) {
      case PROVED -> Result.TRUE;
      case REFUTED -> outcome.isUndefined() ? Result.UNDEFINED : Result.FALSE;
      case VACUOUS -> Result.VACUOUS;
      case CONDITIONAL, UNKNOWN ->
          outcome instanceof Outcome.Unknown unknown && unknown.why().outOfTime()
              ? Result.LATE
              : Result.OPEN;
    };
  }

  Optional<Diagnosis.SideCondition> condition(ClaimText text, Answer refuted, boolean exact) {
    return diagnosed(
        "condition " + exact + text.body(),
        () -> diagnoser(text, refuted).condition(timeout, exact),
        found -> String.join("\t", ClaimText.ofSource(found.proof().claim()).assumptions()),
        note -> diagnoser(text, refuted).confirmCondition(List.of(note.split("\t"))));
  }

  /** A claim that is known to be true, as the proof of the step with these of its assumptions. */
  Optional<Diagnosis.SideCondition> asCondition(ClaimText text, List<String> added) {
    return Optional.of(decide(Diagnoser.CONDITIONED, text, Task.Aim.STEP, Tries.BRIEF, timeout))
        .filter(proof -> proof.verdict() == Verdict.PROVED)
        .map(proof -> new Diagnosis.SideCondition(added, proof));
  }

  /** A step has its status with or without a repair, so this search never makes it late. */
  Optional<Diagnosis.Change> change(Answer refuted, boolean exact, List<ClaimText> easier) {
    ClaimText text = refuted.text();
    List<ClaimText> claims = Stream.concat(Stream.of(text), easier.stream()).toList();
    List<List<String>> assumptions = claims.stream().map(ClaimText::assumptions).toList();
    boolean before = late;
    Optional<Diagnosis.Change> change =
        diagnosed(
            "change " + exact + claims.stream().map(ClaimText::body).toList(),
            () -> diagnoser(text, refuted).change(timeout, exact, easier),
            found ->
                assumptions.indexOf(ClaimText.ofSource(found.proof().claim()).assumptions())
                    + " "
                    + found.whereDefined()
                    + " "
                    + found.goal(),
            note -> noted(note, claims).flatMap(diagnoser(text, refuted)::confirmChange));
    late = before;
    return change;
  }

  /** The changed claim that a note gives: which of these it was, if narrowed, and the new goal. */
  private static Optional<ClaimText> noted(String note, List<ClaimText> claims) {
    return IntStream.range(0, claims.size())
        .filter(i -> note.matches("(?s)" + i + " (true|false) .*"))
        .mapToObj(i -> claims.get(i).withGoal(note.split(" ", 3)[2]))
        .map(claim -> note.split(" ")[1].equals("true") ? claim.onlyWhereDefined() : claim)
        .findFirst();
  }

  /** It needs the point, which a later run may have to find again. */
  private Diagnoser diagnoser(ClaimText text, Answer refuted) {
    return new Diagnoser(
        text,
        refuted.outcome().get(),
        (suffix, amended, fuel) ->
            decide(suffix, amended, Task.Aim.STEP, OptionalLong.of(fuel), timeout),
        Diagnoser.Patience.GREAT);
  }

  private <T> Optional<T> diagnosed(
      String question,
      Supplier<Optional<T>> search,
      Function<T, String> noted,
      Function<String, Optional<T>> confirm) {
    Optional<String> note = recall(question);
    if (note.isPresent() && !note.get().startsWith(FOUND)) {
      late |= note.get().startsWith(LATE);
      return Optional.empty();
    }
    try {
      if (note.isPresent()) {
        return Optional.of(confirmed(() -> confirm.apply(note.get().substring(FOUND.length()))));
      }
      searched = true;
      Optional<T> found = search.get();
      log.note(question, found.map(each -> FOUND + noted.apply(each)).orElse(NOTHING));
      return found;
    } catch (Fuel.Timeout timedOut) {
      late = true;
      log.note(question, LATE + timeout.toNanos());
      return Optional.empty();
    }
  }

  private static <T> T confirmed(Supplier<Optional<T>> confirm) {
    try {
      return confirm.get().orElseThrow(WrongLog::new);
    } catch (SourceError damaged) {
      throw new WrongLog();
    }
  }
}
