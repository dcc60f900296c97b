package org.hardplus.soundness;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.term.Rejection;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Prover;
import org.hardplus.prover.Task;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.run.StandardLibrary;
import org.hardplus.store.Certified;
import org.hardplus.store.StoredCertificates;

/** Real certificates to mutate, and the theorems that they use, each checked once. */
final class Corpus {
  /** A certificate larger than this is drawn less often, so that all cost about the same. */
  private static final int TYPICAL_BYTES = 6_000;

  /** An accepted certificate, with the draft from which it was written. */
  record Original(Claim claim, Attempt.Draft draft, Certified certified, int bytes) {
    Theorem theorem() {
      return certified.theorem();
    }

    Map<String, Theorem> lemmas() {
      Map<String, Theorem> lemmas = new HashMap<>();
      certified.lemmas().forEach(lemma -> lemmas.put(lemma.id(), lemma.theorem()));
      return lemmas;
    }

    boolean isDrawn(Dice dice) {
      return dice.below(bytes) < TYPICAL_BYTES;
    }
  }

  private final List<Original> originals = new ArrayList<>();
  private final Map<Certificate.Proved, Theorem> theorems = new LinkedHashMap<>();
  private final Map<Claim, Attempt> attempts = Collections.synchronizedMap(new IdentityHashMap<>());

  /** Decides every claim of the bundled libraries and of the files. */
  Corpus(List<String> libraries, List<Path> paths) throws IOException {
    Loader loader = new Loader();
    List<ClaimFile> files = new ArrayList<>();
    libraries.forEach(library -> files.addAll(Loader.library(library).withImports()));
    for (Path path : paths) {
      files.add(loader.file(path));
    }
    Set<ClaimFile> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Claim> claims =
        files.stream()
            .filter(seen::add)
            .flatMap(file -> file.claims().stream())
            .filter(claim -> claim.kind() != Claim.Kind.CITE)
            .toList();
    Selection selection = new Selection(StandardLibrary.BUNDLED, files, claims, Set.of());
    new Engine(
            selection,
            new Settings(this::attempt, Duration.ofHours(1), false),
            StoredCertificates.none())
        .decide(claims, this::add);
  }

  List<Original> originals() {
    return originals;
  }

  Original draw(Dice dice) {
    Original original = dice.pick(originals);
    while (!original.isDrawn(dice)) {
      original = dice.pick(originals);
    }
    return original;
  }

  /** Failing the very lemma, this offers any of its id: the kernel must compare the hash itself. */
  Theorem lemma(Certificate.Proved name) {
    Theorem exact = theorems.get(name);
    if (exact != null) {
      return exact;
    }
    return theorems.values().stream()
        .filter(theorem -> theorem.id().equals(name.id()))
        .findFirst()
        .orElseThrow(() -> new Rejection("the lemma " + name.id() + " is missing"));
  }

  private Attempt attempt(Task task) {
    Attempt attempt = Prover.attempt(task);
    if (task.aim() != Task.Aim.COUNTEREXAMPLE) {
      attempts.put(task.claim(), attempt);
    }
    return attempt;
  }

  private void add(Outcome outcome) {
    if (outcome instanceof Outcome.Decided decided
        && Objects.requireNonNull(attempts.get(outcome.claim())) instanceof Attempt.Draft draft) {
      Certified certified = decided.certificate();
      originals.add(new Original(outcome.claim(), draft, certified, certified.bytes().length));
      remember(certified);
    }
  }

  private void remember(Certified certified) {
    Theorem theorem = certified.theorem();
    if (theorems.put(new Certificate.Proved(theorem.id(), theorem.hash()), theorem) == null) {
      certified.lemmas().forEach(this::remember);
    }
  }
}
