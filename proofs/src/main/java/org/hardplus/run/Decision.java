package org.hardplus.run;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.Exit;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Rejection;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.ProcessorClock;
import org.hardplus.report.Cost;
import org.hardplus.report.Outcome;
import org.hardplus.store.Certified;
import org.hardplus.store.ScriptMark;
import org.hardplus.store.StoredCertificates;

/** Decides one claim: searches until a draft rests on established lemmas, then asks the kernel. */
final class Decision {
  private final Task task;
  private final Function<Task, Attempt> prover;
  private final Function<Claim, Outcome> lemmas;
  private final ProcessorClock clock = new ProcessorClock();
  private Duration onLemmas = Duration.ZERO;

  /** By id, the lemmas that a draft used but may not, each with the reason. */
  private final Map<String, String> barred = new LinkedHashMap<>();

  Decision(Task task, Function<Task, Attempt> prover, Function<Claim, Outcome> lemmas) {
    this.task = task;
    this.prover = prover;
    this.lemmas = lemmas;
  }

  /**
   * Without {@code reuse}, a stored proof never stands in for the search. Throws a {@link
   * SourceError} if a script has a mistake; any other failure gives unknown.
   */
  Outcome decide(StoredCertificates stored, boolean reuse) {
    try {
      if (task.aim() == Task.Aim.COUNTEREXAMPLE) {
        return refutation().orElseGet(() -> unknown("no counterexample was found", false));
      }
      Reuse earlier = new Reuse(task, stored, this::lemma);
      Optional<Certified> reused = reuse ? earlier.find() : Optional.empty();
      Outcome outcome = reused.isPresent() ? confirm(reused.get()) : search();
      if (outcome instanceof Outcome.Unknown unknown
          && (reuse ? reused : earlier.find()).isPresent()) {
        return new Outcome.Unknown(task.claim(), cost(), unknown.why(), unknown.fault(), true);
      }
      // What follows from a false cite can be false, and that may be easier to see than the cite.
      return outcome.verdict() == Verdict.CONDITIONAL ? refutation().orElse(outcome) : outcome;
    } catch (SourceError mistake) {
      throw mistake;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | AssertionError failure) {
      Exit exit = Exit.after(failure);
      return unknown(exit.message(), exit.code() == Exit.FAULT);
    }
  }

  private Optional<Outcome> refutation() {
    Task doubt =
        task.narrowed(
            Task.Aim.COUNTEREXAMPLE,
            lemma -> lemma.kind() != Claim.Kind.CITE,
            task.timeout().minus(spent()));
    if (prover.apply(doubt) instanceof Attempt.Draft draft
        && draft.finding() == Attempt.Finding.REFUTED
        && isOffered(draft.lemmas(), doubt)) {
      return establish(draft).map(established -> certify(draft, established, ScriptMark.NONE));
    }
    return Optional.empty();
  }

  /** Keeps a stored proof, unless a search could tell the user something else. */
  private Outcome confirm(Certified reused) {
    // A mistake in a script is an error whether or not the script has to run.
    boolean scripted = task.script().isPresent();
    if (scripted && !reused.script().equals(script())) {
      Outcome searched = search();
      // A proof that bears no mark may well be of this very script.
      boolean onlySlow =
          reused.script().equals(ScriptMark.NONE)
              && searched instanceof Outcome.Unknown unknown
              && unknown.why().outOfTime()
              && !unknown.why().hasFalseStep();
      return onlySlow ? decided(reused) : searched;
    }
    Outcome kept = decided(reused);
    Verdict expected = task.claim().expected();
    boolean couldMeetExpectation =
        kept.isTrue()
            && kept.verdict() != expected
            && expected != Verdict.REFUTED
            && expected != Verdict.UNKNOWN;
    boolean couldBeVacuous = kept.mayBeEmpty() && task.aim() == Task.Aim.VERDICT;
    if (!couldMeetExpectation && !couldBeVacuous) {
      return kept;
    }
    Outcome searched = search();
    boolean news =
        searched instanceof Outcome.Unknown unknown
            ? unknown.fault()
            : (couldMeetExpectation && searched.isExpected())
                || searched.verdict() == Verdict.VACUOUS
                || (couldBeVacuous
                    && searched.verdict() == kept.verdict()
                    && !searched.mayBeEmpty());
    return news ? searched : decided(reused);
  }

  private ScriptMark script() {
    return ScriptMark.of(task.claim(), task.scope());
  }

  private Outcome lemma(Claim lemma) {
    ProcessorClock asked = new ProcessorClock();
    Outcome outcome = lemmas.apply(lemma);
    onLemmas = onLemmas.plus(asked.elapsed());
    return outcome;
  }

  private Outcome search() {
    Task current = task;
    Optional<Certified> conditional = Optional.empty();
    while (true) {
      Attempt attempt = prover.apply(current);
      if (attempt instanceof Attempt.GaveUp gaveUp) {
        return conditional.map(this::decided).orElseGet(() -> unknown(gaveUp, false));
      }
      Attempt.Draft draft = (Attempt.Draft) attempt;
      // This is also what rules out cycles, and so deadlock, among the lemmas.
      if (!isOffered(draft.lemmas(), current)) {
        return unknown(
            "a fault in the program: the prover used a lemma that it was not offered", true);
      }
      Optional<Map<String, Certified>> established = establish(draft);
      if (established.isPresent()) {
        Outcome outcome = certify(draft, established.get(), script());
        if (outcome.verdict() != Verdict.CONDITIONAL || task.claim().expected() != Verdict.PROVED) {
          return outcome;
        }
        // The claim expects to need no cite, and a search that is offered none may show that.
        conditional = outcome.certified();
        draft.lemmas().stream()
            .filter(this::restsOnCite)
            .forEach(lemma -> barred.put(lemma.id(), "it rests on a cite"));
      }
      Duration left = task.timeout().minus(spent());
      if (left.isNegative()) {
        return conditional
            .map(this::decided)
            .orElseGet(
                () -> unknown(new Attempt.GaveUp("the time ran out", true, List.of()), false));
      }
      current = task.narrowed(task.aim(), lemma -> !barred.containsKey(lemma.id()), left);
    }
  }

  private static boolean isOffered(List<Claim> used, Task task) {
    return used.stream()
        .allMatch(lemma -> task.lemmas().stream().anyMatch(offered -> offered == lemma));
  }

  /** The certificates of the draft's lemmas, or nothing after barring those that will not do. */
  private Optional<Map<String, Certified>> establish(Attempt.Draft draft) {
    int barredBefore = barred.size();
    Map<String, Certified> established = new LinkedHashMap<>();
    for (Claim lemma : draft.lemmas()) {
      Outcome outcome = lemma(lemma);
      if (outcome.verdict() == Verdict.REFUTED
          || (outcome.verdict() == Verdict.UNKNOWN && lemma.kind() != Claim.Kind.CITE)) {
        barred.put(lemma.id(), "it is " + outcome.verdict());
      }
      outcome.certified().ifPresent(certified -> established.put(lemma.id(), certified));
      if (draft.finding() != Attempt.Finding.TRUE && restsOnCite(lemma)) {
        barred.putIfAbsent(lemma.id(), "a refuted or vacuous verdict may rest on no cite");
      }
    }
    return barred.size() == barredBefore ? Optional.of(established) : Optional.empty();
  }

  private boolean restsOnCite(Claim lemma) {
    return lemma.kind() == Claim.Kind.CITE || lemmas.apply(lemma).verdict() == Verdict.CONDITIONAL;
  }

  private Outcome certify(
      Attempt.Draft draft, Map<String, Certified> established, ScriptMark script) {
    Claim claim =
        task.claim().kind() == Claim.Kind.CITE ? Variants.doubted(task.claim()) : task.claim();
    try {
      return decided(Certified.of(claim, draft, established, script));
    } catch (Rejection rejection) {
      return unknown(
          "a fault in the program: the kernel rejected the prover's draft: "
              + rejection.getMessage(),
          true);
    }
  }

  private Outcome decided(Certified certified) {
    return new Outcome.Decided(task.claim(), cost(), certified);
  }

  private Outcome unknown(String reason, boolean fault) {
    return unknown(Attempt.GaveUp.because(reason), fault);
  }

  private Outcome unknown(Attempt.GaveUp gaveUp, boolean fault) {
    StringBuilder reason = new StringBuilder(gaveUp.reason());
    barred.forEach(
        (id, why) -> reason.append('\n').append(id).append(" could not be used: ").append(why));
    return new Outcome.Unknown(
        task.claim(),
        cost(),
        new Attempt.GaveUp(reason.toString(), gaveUp.outOfTime(), gaveUp.open()),
        fault,
        false);
  }

  private Cost cost() {
    return new Cost(spent(), task.ledger().accounts());
  }

  private Duration spent() {
    return clock.elapsed().minus(onLemmas);
  }
}
