package org.hardplus.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Token;
import org.hardplus.prover.Task;
import org.hardplus.prover.proof.Ledger;

/** Knows what each claim may use: the standard library, its file's imports, and earlier claims. */
final class Contexts {
  /**
   * Lists that only grow, so that the claims of a file share them instead of each having a copy.
   */
  private static final class Visible {
    private List<Claim> lemmas = new ArrayList<>();
    private List<Claim> withheld = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();

    void add(Claim claim) {
      if (!ids.add(claim.id())) {
        lemmas = without(lemmas, claim.id());
        withheld = without(withheld, claim.id());
      }
      boolean usable =
          claim.expected() == Verdict.PROVED || claim.expected() == Verdict.CONDITIONAL;
      (usable ? lemmas : withheld).add(claim);
    }

    private static List<Claim> without(List<Claim> claims, String id) {
      List<Claim> rest = new ArrayList<>(claims);
      rest.removeIf(claim -> claim.id().equals(id));
      return rest;
    }

    Context now(Scope scope) {
      return new Context(
          scope, new Prefix(lemmas, lemmas.size()), new Prefix(withheld, withheld.size()));
    }
  }

  private record Prefix(List<Claim> claims, int length) {
    List<Claim> followedBy(Prefix later) {
      List<Claim> all = new ArrayList<>(claims.subList(0, length));
      all.addAll(later.claims.subList(0, later.length));
      return Collections.unmodifiableList(all);
    }
  }

  private record Context(Scope scope, Prefix lemmas, Prefix withheld) {}

  /** A start of the standard library, which is read when it is first asked for. */
  private static final class Part {
    private final Supplier<List<ClaimFile>> files;
    private final IdentityHashMap<Token, Context> contexts = new IdentityHashMap<>();
    private Optional<Context> end = Optional.empty();

    Part(Supplier<List<ClaimFile>> files) {
      this.files = files;
    }

    synchronized Context end() {
      if (end.isEmpty()) {
        Visible visible = new Visible();
        files.get().forEach(file -> enter(file, visible, contexts));
        end = Optional.of(visible.now(Scope.EMPTY));
      }
      return end.orElseThrow();
    }

    synchronized Optional<Context> of(Claim lemma) {
      end();
      return Optional.ofNullable(contexts.get(lemma.name()));
    }
  }

  private static final Context NOTHING = new Visible().now(Scope.EMPTY);

  /** By the token of the name, which a claim keeps when its id gains a prefix. */
  private final IdentityHashMap<Token, Context> contexts = new IdentityHashMap<>();

  private final Part forNumbers;
  private final Part whole;

  Contexts(StandardLibrary standard, List<ClaimFile> files) {
    forNumbers = new Part(standard.forNumbers());
    whole = new Part(standard.whole());
    Set<ClaimFile> entered = Collections.newSetFromMap(new IdentityHashMap<>());
    for (ClaimFile root : files) {
      for (ClaimFile file : root.withImports()) {
        if (!isStandard(file) && entered.add(file)) {
          Visible visible = new Visible();
          for (ClaimFile imported : file.withImports()) {
            if (imported != file && !isStandard(imported)) {
              imported.claims().forEach(visible::add);
            }
          }
          enter(file, visible, contexts);
        }
      }
    }
  }

  private static boolean isStandard(ClaimFile file) {
    return file.claims().stream().limit(1).allMatch(StandardLibrary::has);
  }

  private static void enter(
      ClaimFile file, Visible visible, IdentityHashMap<Token, Context> contexts) {
    for (Claim claim : file.claims()) {
      contexts.put(claim.name(), visible.now(file.scope()));
      visible.add(claim);
    }
  }

  Task task(Claim claim, Task.Aim aim, Duration timeout) {
    Context own = contexts.get(claim.name());
    return own != null
        ? task(claim, aim, timeout, standardFor(claim), own)
        : task(
            claim,
            aim,
            timeout,
            NOTHING,
            forNumbers.of(claim).or(() -> whole.of(claim)).orElseThrow());
  }

  /** For a claim of no file, which has the standard library alone. */
  Task apart(Claim claim, Task.Aim aim, Duration timeout) {
    return task(claim, aim, timeout, standardFor(claim), NOTHING);
  }

  private Context standardFor(Claim claim) {
    return (StandardLibrary.isAboutNumbers(claim) ? forNumbers : whole).end();
  }

  private static Task task(
      Claim claim, Task.Aim aim, Duration timeout, Context standard, Context own) {
    return new Task(
        claim,
        aim,
        own.scope(),
        standard.lemmas().followedBy(own.lemmas()),
        standard.withheld().followedBy(own.withheld()),
        timeout,
        new Ledger());
  }
}
