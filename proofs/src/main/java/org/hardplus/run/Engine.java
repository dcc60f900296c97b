package org.hardplus.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.Outcome;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.run.diagnosis.Diagnoser;
import org.hardplus.store.StoredCertificates;

/**
 * Decides claims on all cores. Each is decided once, and a lemma only when a proof uses it. A cite
 * gets a search for a counterexample.
 */
public final class Engine {
  private final Selection selection;
  private final List<Claim> cites;
  private final Contexts contexts;
  private final Settings settings;
  private final StoredCertificates stored;

  // Both are keyed by the token of the name, which a claim keeps when its id gains a prefix.
  private final IdentityHashMap<Token, Claim> selected = new IdentityHashMap<>();
  private final IdentityHashMap<Token, FutureTask<Outcome>> decisions = new IdentityHashMap<>();

  public Engine(Selection selection, Settings settings, StoredCertificates stored) {
    this.selection = selection;
    this.contexts = new Contexts(selection.standard(), selection.files());
    this.settings = settings;
    this.stored = stored;
    this.cites = selection.cites();
    cites.forEach(cite -> selected.put(cite.name(), cite));
    selection.claims().forEach(claim -> selected.put(claim.name(), claim));
  }

  /**
   * Decides claims of the files, and shows the listener each outcome, in the claims' order. After
   * them come the cites that are refuted.
   */
  public List<Outcome> decide(List<Claim> claims, Consumer<Outcome> listener) {
    return decide(claims, false, listener);
  }

  /** The same, with a diagnosis of each refuted claim for which its file has no explanation. */
  List<Outcome> diagnose(List<Claim> claims, Consumer<Outcome> listener) {
    return decide(claims, true, listener);
  }

  /** Decides a claim of no file on this thread, with the standard library alone. */
  public Outcome decideApart(Claim claim, Task.Aim aim, OptionalLong fuel, Duration timeout) {
    return decide(contexts.apart(claim, aim, timeout).limited(fuel, timeout));
  }

  /** Decides another statement on this thread, with the lemmas that the claim may use. */
  public Outcome decideAmended(
      Claim claim, String suffix, ClaimText amended, Task.Aim aim, OptionalLong fuel) {
    return decide(
        task(claim)
            .about(Variants.amended(claim, suffix, amended, this::isTaken), aim)
            .limited(fuel, settings.timeout()));
  }

  private List<Outcome> decide(List<Claim> claims, boolean diagnosing, Consumer<Outcome> listener) {
    ExecutorService workers =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(), LargeStack::thread);
    try {
      List<Future<Outcome>> pending = new ArrayList<>();
      claims.forEach(
          claim -> pending.add(workers.submit(() -> followedUp(outcome(claim), diagnosing))));

      List<Future<Outcome>> doubts = new ArrayList<>();
      cites.forEach(cite -> doubts.add(workers.submit(() -> outcome(cite))));
      List<Outcome> outcomes = new ArrayList<>();
      for (Future<Outcome> next : pending) {
        outcomes.add(LargeStack.await(next));
        listener.accept(outcomes.get(outcomes.size() - 1));
      }
      for (Future<Outcome> next : doubts) {
        Outcome doubt = LargeStack.await(next);
        if (doubt.verdict() == Verdict.REFUTED) {
          outcomes.add(doubt);
          listener.accept(doubt);
        }
      }
      return outcomes;
    } finally {
      workers.shutdownNow();
    }
  }

  /** After {@link #decide}, the claims and lemmas that met a fault in the program, sorted by id. */
  public synchronized List<Outcome.Unknown> faults() {
    List<Outcome.Unknown> faults = new ArrayList<>();
    for (FutureTask<Outcome> decision : decisions.values()) {
      if (decision.isDone()
          && LargeStack.await(decision) instanceof Outcome.Unknown unknown
          && unknown.fault()) {
        faults.add(unknown);
      }
    }
    faults.sort(Comparator.comparing(fault -> fault.claim().id()));
    return faults;
  }

  /** Adds to a refutation what became of its repair, and of the points where it is defined. */
  private Outcome followedUp(Outcome outcome, boolean diagnosing) {
    if (!(outcome instanceof Outcome.Decided decided) || outcome.verdict() != Verdict.REFUTED) {
      return outcome;
    }
    Claim claim = outcome.claim();
    return new Outcome.Decided(
        claim,
        decided.cost(),
        decided.certificate(),
        outcome.isUndefined() ? Optional.of(whereDefined(claim)) : Optional.empty(),
        claim.notes().repair().isEmpty()
            ? Optional.empty()
            : Optional.of(new Outcome.Repair(selection.repairOf(claim).map(this::outcome))),
        diagnosing && !isExplained(claim) ? diagnosis(outcome) : Diagnosis.NONE);
  }

  /** Whether the claim's author has already worked out what is wrong with it. */
  private static boolean isExplained(Claim claim) {
    return !claim.notes().repair().isEmpty()
        || claim.notes().finding().isPresent()
        || (claim.expected() == Verdict.REFUTED && !claim.script().isEmpty());
  }

  private Diagnosis diagnosis(Outcome refuted) {
    Claim claim = refuted.claim();
    Diagnoser diagnoser =
        new Diagnoser(
            ClaimText.of(claim),
            refuted,
            (suffix, amended, fuel) ->
                decideAmended(claim, suffix, amended, Task.Aim.STEP, OptionalLong.of(fuel)),
            claim.expected() == Verdict.REFUTED
                ? Diagnoser.Patience.LITTLE
                : Diagnoser.Patience.USUAL);
    return new Diagnosis(
        inTime(time -> diagnoser.condition(time, true)),
        inTime(time -> diagnoser.change(time, true, List.of())));
  }

  private <T> Optional<T> inTime(Function<Duration, Optional<T>> search) {
    try {
      return search.apply(settings.timeout());
    } catch (Fuel.Timeout late) {
      return Optional.empty();
    }
  }

  private boolean isTaken(String id) {
    return selected.values().stream().anyMatch(other -> other.id().equals(id));
  }

  private Outcome whereDefined(Claim claim) {
    Claim narrowed = Variants.whereDefined(claim, this::isTaken);
    return decide(task(claim).about(narrowed, Task.Aim.VERDICT));
  }

  /** Runs here unless another thread has begun it. A lemma is earlier, so no wait is circular. */
  private Outcome outcome(Claim claim) {
    FutureTask<Outcome> decision = decision(claim);
    decision.run();
    return LargeStack.await(decision);
  }

  private synchronized FutureTask<Outcome> decision(Claim claim) {
    return decisions.computeIfAbsent(
        claim.name(), name -> new FutureTask<>(() -> decide(task(claim))));
  }

  private Outcome decide(Task task) {
    return new Decision(task, settings.prover(), this::outcome).decide(stored, settings.reuse());
  }

  private Task task(Claim claim) {
    Claim named = selected.getOrDefault(claim.name(), claim);
    boolean listed = selected.containsKey(claim.name()) && !selection.quiet().contains(named.id());
    Task.Aim aim =
        switch (claim.kind()) {
          case CITE -> Task.Aim.COUNTEREXAMPLE;
          case LEMMA -> listed ? Task.Aim.VERDICT : Task.Aim.LEMMA;
          case CLAIM -> Task.Aim.VERDICT;
        };
    return contexts.task(named, aim, settings.timeout());
  }
}
