package org.hardplus.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Rejection;
import org.hardplus.exact.LimitException;
import org.hardplus.prover.Task;
import org.hardplus.report.Outcome;
import org.hardplus.store.Certified;
import org.hardplus.store.StoredCertificates;

/**
 * Tries the stored proofs of one claim. Only their steps are taken over: the statement and the
 * cites are written anew from the claim's file, so the kernel checks what that file says today.
 */
final class Reuse {
  private final Task task;
  private final StoredCertificates stored;
  private final Function<Claim, Outcome> lemmas;

  /** Lemmas that have since been changed or removed. Their own proofs still show them. */
  private final Map<Certificate.Proved, Optional<Certified>> retired = new HashMap<>();

  Reuse(Task task, StoredCertificates stored, Function<Claim, Outcome> lemmas) {
    this.task = task;
    this.stored = stored;
    this.lemmas = lemmas;
  }

  Optional<Certified> find() {
    Claim claim = task.claim();
    for (Certificate old : stored.candidates(claim)) {
      if (stated(old).filter(was -> saysTheSame(was, claim)).isPresent()) {
        // A lemma with a new title has a new hash, so today's lemmas are first taken by name.
        Optional<Certified> reused = replay(claim, old, true).or(() -> replay(claim, old, false));
        if (reused.isPresent()) {
          return reused;
        }
      }
    }
    return Optional.empty();
  }

  private static boolean saysTheSame(Claim first, Claim second) {
    return first.statement().meaning().equals(second.statement().meaning());
  }

  private static Optional<Claim> stated(Certificate old) {
    return parse(old.statement()).map(claim -> Ids.renamed(claim, old.id()));
  }

  private static Optional<Claim> parse(String statement) {
    try {
      return FileParser.parse(new Source("stored", statement)).claims().stream().findFirst();
    } catch (SourceError | LimitException damaged) {
      return Optional.empty();
    }
  }

  private Optional<Certified> replay(Claim claim, Certificate old, boolean byName) {
    Map<String, Certified> proved = new HashMap<>();
    Map<String, Claim> cites = new HashMap<>();
    for (Certificate.Lemma lemma : old.lemmas()) {
      if (lemma instanceof Certificate.Proved named) {
        current(named, byName)
            .or(() -> retired(named))
            .ifPresent(certified -> proved.put(named.id(), certified));
      } else {
        Optional<Claim> today = successor((Certificate.Cited) lemma);
        if (today.filter(each -> each.kind() == Claim.Kind.CITE).isPresent()) {
          today
              .filter(cite -> lemmas.apply(cite).verdict() != Verdict.REFUTED)
              .ifPresent(cite -> cites.put(lemma.id(), cite));
        } else {
          today.flatMap(this::established).ifPresent(each -> proved.put(lemma.id(), each));
        }
      }
      if (!proved.containsKey(lemma.id()) && !cites.containsKey(lemma.id())) {
        return Optional.empty();
      }
    }
    try {
      return Optional.of(Certified.reusing(claim, old, proved, cites));
    } catch (Rejection | LimitException doesNotHold) {
      return Optional.empty();
    }
  }

  /** The cite or claim that today says what the old cite said. */
  private Optional<Claim> successor(Certificate.Cited cited) {
    Optional<Claim> was = parse(cited.statement());
    List<Claim> candidates = new ArrayList<>(named(cited.id()));
    task.lemmas().stream().filter(each -> each.kind() == Claim.Kind.CITE).forEach(candidates::add);
    return was.flatMap(old -> candidates.stream().filter(now -> saysTheSame(old, now)).findFirst());
  }

  private Optional<Certified> current(Certificate.Proved lemma, boolean byName) {
    return named(lemma.id()).stream()
        .filter(today -> today.kind() != Claim.Kind.CITE)
        .filter(
            today ->
                byName
                    || Certificate.hashOf(today.text(new StatementPrinter())).equals(lemma.hash()))
        .findFirst()
        .flatMap(this::established);
  }

  /** What the claim may use under this id, then under the id without its prefix. */
  private List<Claim> named(String id) {
    String name = StoredCertificates.nameOf(id);
    List<Claim> found = new ArrayList<>();
    for (Claim lemma : task.lemmas()) {
      if (lemma.id().equals(id)) {
        found.add(0, lemma);
      } else if (lemma.id().equals(name)) {
        found.add(lemma);
      }
    }
    return found;
  }

  private Optional<Certified> established(Claim lemma) {
    return lemmas
        .apply(lemma)
        .certified()
        .filter(certified -> certified.theorem().verdict() != Verdict.REFUTED);
  }

  private Optional<Certified> retired(Certificate.Proved lemma) {
    Optional<Certified> known = retired.get(lemma);
    if (known != null) {
      return known;
    }
    // A lemma that rests on itself finds this.
    retired.put(lemma, Optional.empty());
    for (Certificate old : stored.candidates(lemma.id())) {
      if (old.id().equals(lemma.id()) && old.hash().equals(lemma.hash())) {
        Optional<Certified> replayed = stated(old).flatMap(claim -> replay(claim, old, false));
        if (replayed.isPresent()) {
          retired.put(lemma, replayed);
          return replayed;
        }
      }
    }
    return Optional.empty();
  }
}
