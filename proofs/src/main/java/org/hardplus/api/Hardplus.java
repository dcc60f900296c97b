package org.hardplus.api;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.InputError;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.Verification;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.prover.Prover;
import org.hardplus.report.Outcome;
import org.hardplus.run.Pipeline;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.store.AllCores;

/**
 * Checks claims as the command {@code check} does, and prints nothing. An instance is immutable and
 * may be shared between threads.
 *
 * <pre>{@code
 * Report report = new Hardplus().check(Path.of("paper.claims"));
 * assertTrue(report.passed(), report::toString);
 * }</pre>
 *
 * <p>A mistake in a text throws {@link SourceError}, and a file that cannot be used {@link
 * InputError}. Both give the place and the cause.
 */
public final class Hardplus {
  private final Duration timeout;
  private final Optional<Path> output;

  /** Searches each claim for ten seconds, and keeps no files. */
  public Hardplus() {
    this(Duration.ofSeconds(10), Optional.empty());
  }

  private Hardplus(Duration timeout, Optional<Path> output) {
    this.timeout = timeout;
    this.output = output;
  }

  /** Sets the time for the search on each claim. */
  public Hardplus withTimeout(Duration timeout) {
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("the timeout must be positive, not " + timeout);
    }
    return new Hardplus(timeout, output);
  }

  /** Writes certificates and transcripts to the folder, and reuses the certificates there. */
  public Hardplus withOutput(Path folder) {
    return new Hardplus(timeout, Optional.of(folder));
  }

  /** Checks files of claims, and all those below folders. */
  public Report check(Path... paths) {
    if (paths.length == 0) {
      throw new IllegalArgumentException("name a file or a folder of claims");
    }
    return LargeStack.call(() -> decide(Selection.ofFiles(List.of(paths))));
  }

  /** Checks claims that are given as text. They may import the bundled libraries. */
  public Report checkText(String claims) {
    return LargeStack.call(() -> decide(Selection.ofText("text", claims)));
  }

  /** Replays a certificate, or a folder of them, with the kernel alone. */
  public static Verification verify(Path certificates) {
    return LargeStack.call(
        () -> Verification.of(List.of(certificates), Optional.empty(), AllCores::run));
  }

  /**
   * The same, and requires a certificate for each claim of a file or a folder, as {@code --against}
   * does.
   */
  public static Verification verify(Path certificates, Path against) {
    return verify(List.of(certificates), against);
  }

  /** The same for several certificates or folders. */
  public static Verification verify(List<Path> certificates, Path against) {
    return LargeStack.call(
        () -> Verification.of(certificates, Optional.of(against), AllCores::run));
  }

  private Report decide(Selection selection) {
    Pipeline.Outcomes outcomes =
        Pipeline.run(
            selection,
            new Settings(Prover::attempt, timeout, true),
            output.map(folder -> new Pipeline.Output(folder, false)),
            outcome -> {});
    List<Outcome.Unknown> faults = outcomes.faults();
    if (!faults.isEmpty()) {
      throw new IllegalStateException(
          faults.get(0).claim().id() + ": " + faults.get(0).why().reason());
    }
    return new Report(outcomes.all().stream().map(Result::new).toList());
  }
}
