package org.hardplus.checking;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hardplus.certificates.StoredCertificates;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;

/** Decides claims on all cores. Each is decided once, and a lemma only when a proof uses it. */
public final class Engine {
  private final Contexts contexts;
  private final Duration timeout;
  private final Function<Task, Attempt> prover;
  private final StoredCertificates stored;

  // Both are keyed by the token of the name, which a claim keeps when its id gains a prefix.
  private final IdentityHashMap<Token, Claim> selected = new IdentityHashMap<>();
  private final IdentityHashMap<Token, FutureTask<Outcome>> decisions = new IdentityHashMap<>();

  /** The timeout is for the search on each claim. */
  public Engine(Selection selection, Duration timeout, Function<Task, Attempt> prover) {
    this(selection, timeout, prover, StoredCertificates.none());
  }

  /** An engine that searches only where no stored proof passes the kernel. */
  public Engine(
      Selection selection,
      Duration timeout,
      Function<Task, Attempt> prover,
      StoredCertificates stored) {
    this.contexts = new Contexts(selection.standard(), selection.files());
    this.timeout = timeout;
    this.prover = prover;
    this.stored = stored;
    selection.claims().forEach(claim -> selected.put(claim.name(), claim));
  }

  /** Decides claims of the files, and shows the listener each outcome, in the claims' order. */
  public List<Outcome> decide(List<Claim> claims, Consumer<Outcome> listener) {
    ExecutorService workers =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(), LargeStack::thread);
    try {
      claims.forEach(claim -> workers.execute(decision(claim)));
      List<Outcome> outcomes = new ArrayList<>();
      for (Claim claim : claims) {
        Outcome outcome = LargeStack.await(decision(claim));
        outcomes.add(outcome);
        listener.accept(outcome);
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

  private synchronized FutureTask<Outcome> decision(Claim claim) {
    Claim listed = selected.getOrDefault(claim.name(), claim);
    return decisions.computeIfAbsent(
        claim.name(),
        name ->
            new FutureTask<>(
                () ->
                    new Decision(contexts.task(listed, timeout), prover, this::lemma)
                        .decide(stored)));
  }

  /** Runs here unless another thread has begun it. A lemma is earlier, so no wait is circular. */
  private Outcome lemma(Claim claim) {
    FutureTask<Outcome> decision = decision(claim);
    decision.run();
    return LargeStack.await(decision);
  }
}
