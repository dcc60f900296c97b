package org.hardplus.rbm.construction;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.LimitException;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.store.StoredCertificates;

/** A network, and the kernel's proof of a claim whose tables are its weights. */
public record Built(Blueprint plan, Network network, Outcome.Decided outcome) {
  /** The size limit bounds the work, so this only has to be long enough. */
  private static final Duration TIMEOUT = Duration.ofHours(1);

  /** Throws unless the kernel proves the claim. Stored proofs spare the search for its lemmas. */
  public static Built from(
      Blueprint plan, Function<Task, Attempt> prover, StoredCertificates stored) {
    Network network;
    Selection selection;
    try {
      network = Weights.of(plan, Selection.scopeOf(plan.text().formulas()));
      String claims = claims(plan, network);
      LimitException.check(
          "the bytes in the network's tables", claims.length(), Loader.MAX_FILE_BYTES);
      selection = Selection.ofText("network", claims);
    } catch (SourceError error) {
      // The place would be in a text that the user never sees.
      throw error.isPastALimit()
          ? new LimitException("the network is too large for one certificate: " + error.reason())
          : error;
    }
    Outcome outcome =
        new Engine(selection, new Settings(prover, TIMEOUT, true), stored)
            .decide(selection.claims(), each -> {})
            .get(0);
    return new Built(plan, network, proved(outcome, network));
  }

  private static String claims(Blueprint plan, Network network) {
    Template text =
        plan.text()
            .with("title", plan.title())
            .withRows("W", network.weights())
            .withList("B", network.biases())
            .with("c", network.outputBias());
    boolean gates = network.activation() == Activation.THRESHOLD;
    return (gates ? text.withList("A", network.outputWeights()) : text).whole();
  }

  private static Outcome.Decided proved(Outcome outcome, Network network) {
    if (outcome instanceof Outcome.Unknown unknown) {
      String reason =
          "the network was not certified, so nothing was written: "
              + unknown.why().reason()
              + unknown.why().open().stream()
                  .map(open -> "\nnot shown: " + open.text(Term::toString))
                  .collect(Collectors.joining());
      throw unknown.fault() ? new IllegalStateException(reason) : new InputError(reason);
    }
    Outcome.Decided decided = (Outcome.Decided) outcome;
    Optional<String> objection = StatedNetwork.objection(decided.certificate().theorem(), network);
    if (objection.isPresent()) {
      throw new IllegalStateException("the certificate does not fit: " + objection.get());
    }
    return decided;
  }
}
