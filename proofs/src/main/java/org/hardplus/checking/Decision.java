package org.hardplus.checking;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.certificates.Certified;
import org.hardplus.certificates.StoredCertificates;
import org.hardplus.checker.Exit;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Rejection;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.script.ScriptParser;

/** Decides one claim: searches until a draft rests on established lemmas, then asks the kernel. */
final class Decision {
  private final Task task;
  private final Function<Task, Attempt> prover;
  private final Function<Claim, Outcome> lemmas;
  private final long start = System.nanoTime();
  private Duration onLemmas = Duration.ZERO;

  /** By id, the lemmas that a draft used but may not, each with the reason. */
  private final Map<String, String> barred = new LinkedHashMap<>();

  Decision(Task task, Function<Task, Attempt> prover, Function<Claim, Outcome> lemmas) {
    this.task = task;
    this.prover = prover;
    this.lemmas = lemmas;
  }

  /** Throws a {@link SourceError} if a script has a mistake; any other failure gives unknown. */
  Outcome decide(StoredCertificates stored) {
    try {
      Optional<Certified> reused = new Reuse(task, stored, this::lemma).find();
      return reused.isPresent() ? confirm(reused.get()) : search();
    } catch (SourceError mistake) {
      throw mistake;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | AssertionError failure) {
      Exit exit = Exit.after(failure);
      return unknown(exit.message(), exit.code() == Exit.FAULT);
    }
  }

  /** Keeps a stored proof, unless a search could reach the verdict that the claim expects. */
  private Outcome confirm(Certified reused) {
    Verdict verdict = reused.theorem().verdict();
    Verdict expected = task.claim().expected();
    boolean couldDiffer =
        (verdict == Verdict.PROVED || verdict == Verdict.CONDITIONAL)
            && expected != Verdict.REFUTED
            && expected != Verdict.UNKNOWN;
    if (verdict != expected && couldDiffer) {
      Outcome searched = search();
      boolean fault = searched instanceof Outcome.Unknown unknown && unknown.fault();
      return searched.isExpected() || fault ? searched : decided(reused);
    }
    // A mistake in a script is an error whether or not the script has to run.
    if (!task.claim().script().isEmpty()) {
      List<Claim> nameable = new ArrayList<>(task.withheld());
      nameable.addAll(task.lemmas());
      ScriptParser.parse(task.claim(), task.scope(), nameable);
    }
    return decided(reused);
  }

  private Outcome lemma(Claim lemma) {
    long asked = System.nanoTime();
    Outcome outcome = lemmas.apply(lemma);
    onLemmas = onLemmas.plusNanos(System.nanoTime() - asked);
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
        Outcome outcome = certify(draft, established.get());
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
        return conditional.map(this::decided).orElseGet(() -> unknown("the time ran out", false));
      }
      current = withoutBarred(left);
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
      if (lemma.kind() != Claim.Kind.CITE) {
        Outcome outcome = lemma(lemma);
        if (outcome.verdict() == Verdict.UNKNOWN || outcome.verdict() == Verdict.REFUTED) {
          barred.put(lemma.id(), "it is " + outcome.verdict());
        }
        outcome.certified().ifPresent(certified -> established.put(lemma.id(), certified));
      }
      if (draft.finding() != Attempt.Finding.TRUE && restsOnCite(lemma)) {
        barred.put(lemma.id(), "a refuted or vacuous verdict may rest on no cite");
      }
    }
    return barred.size() == barredBefore ? Optional.of(established) : Optional.empty();
  }

  private boolean restsOnCite(Claim lemma) {
    return lemma.kind() == Claim.Kind.CITE || lemmas.apply(lemma).verdict() == Verdict.CONDITIONAL;
  }

  private Task withoutBarred(Duration timeout) {
    List<Claim> offered = new ArrayList<>();
    List<Claim> withheld = new ArrayList<>(task.withheld());
    task.lemmas()
        .forEach(lemma -> (barred.containsKey(lemma.id()) ? withheld : offered).add(lemma));
    return new Task(task.claim(), task.scope(), offered, withheld, timeout);
  }

  private Outcome certify(Attempt.Draft draft, Map<String, Certified> established) {
    try {
      return decided(Certified.of(task.claim(), draft, established));
    } catch (Rejection rejection) {
      return unknown(
          "a fault in the program: the kernel rejected the prover's draft: "
              + rejection.getMessage(),
          true);
    }
  }

  private Outcome decided(Certified certified) {
    return new Outcome.Decided(task.claim(), spent(), certified);
  }

  private Outcome unknown(String reason, boolean fault) {
    return unknown(new Attempt.GaveUp(reason, List.of(), List.of()), fault);
  }

  private Outcome unknown(Attempt.GaveUp gaveUp, boolean fault) {
    StringBuilder reason = new StringBuilder(gaveUp.reason());
    barred.forEach(
        (id, why) -> reason.append('\n').append(id).append(" could not be used: ").append(why));
    return new Outcome.Unknown(
        task.claim(),
        spent(),
        new Attempt.GaveUp(reason.toString(), gaveUp.tried(), gaveUp.open()),
        fault);
  }

  private Duration spent() {
    return Duration.ofNanos(System.nanoTime() - start).minus(onLemmas);
  }
}
