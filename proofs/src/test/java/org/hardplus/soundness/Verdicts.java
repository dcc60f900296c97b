package org.hardplus.soundness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Prover;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.ProcessorClock;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.run.StandardLibrary;
import org.hardplus.store.StoredCertificates;

/** Takes claim texts through the engine, each as a file of its own, within a limit on CPU time. */
final class Verdicts {
  private static final Duration AMPLE = Duration.ofHours(1);
  private static final Duration OVERRUN = Duration.ofSeconds(1);

  private final Map<Claim, Attempt> lemmas = Collections.synchronizedMap(new IdentityHashMap<>());
  private final Duration limit;
  private final Consumer<String> overruns;

  /** The consumer hears of each claim whose search went on long after its time was up. */
  Verdicts(Duration limit, Consumer<String> overruns) {
    this.limit = limit;
    this.overruns = overruns;
  }

  List<Outcome> decide(List<String> texts) {
    List<ClaimFile> files = new ArrayList<>();
    texts.forEach(text -> files.add(FileParser.parse(new Source("random", text))));
    List<Claim> claims = files.stream().map(file -> file.claims().get(0)).toList();
    Selection selection = new Selection(StandardLibrary.BUNDLED, files, claims, Set.of());
    return new Engine(
            selection, new Settings(this::attempt, AMPLE, false), StoredCertificates.none())
        .decide(claims, outcome -> {});
  }

  private Attempt attempt(Task task) {
    if (!task.claim().id().startsWith("std.")) {
      return withinLimit(task);
    }
    Attempt known = lemmas.get(task.claim());
    Attempt attempt = known == null ? Prover.attempt(task) : known;
    lemmas.put(task.claim(), attempt);
    return attempt;
  }

  private Attempt withinLimit(Task task) {
    long start = System.nanoTime();
    ProcessorClock clock = new ProcessorClock();
    Attempt attempt = Prover.attempt(task.narrowed(task.aim(), lemma -> true, limit));
    long used = clock.elapsed().toNanos();
    double shareLate = 1 - (double) limit.toNanos() / (System.nanoTime() - start);
    if (used * shareLate > OVERRUN.toNanos()) {
      overruns.accept(task.claim().name().source().text());
    }
    return attempt;
  }
}
