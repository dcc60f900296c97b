package org.hardplus.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
    List<Claim> view() {
      return Collections.unmodifiableList(claims.subList(0, length));
    }
  }

  private record Context(Scope scope, Prefix lemmas, Prefix withheld) {}

  /** By the token of the name, which a claim keeps when its id gains a prefix. */
  private final IdentityHashMap<Token, Context> contexts = new IdentityHashMap<>();

  private final Context afterStandard;

  /** The standard files are those of the standard library, each after its imports. */
  Contexts(List<ClaimFile> standard, List<ClaimFile> files) {
    Set<ClaimFile> isStandard = Collections.newSetFromMap(new IdentityHashMap<>());
    isStandard.addAll(standard);
    Visible inStandard = new Visible();
    standard.forEach(file -> enter(file, inStandard));
    afterStandard = inStandard.now(Scope.EMPTY);
    Set<ClaimFile> entered = Collections.newSetFromMap(new IdentityHashMap<>());
    for (ClaimFile root : files) {
      for (ClaimFile file : root.withImports()) {
        if (!isStandard.contains(file) && entered.add(file)) {
          Visible visible = new Visible();
          standard.forEach(part -> part.claims().forEach(visible::add));
          for (ClaimFile imported : file.withImports()) {
            if (imported != file && !isStandard.contains(imported)) {
              imported.claims().forEach(visible::add);
            }
          }
          enter(file, visible);
        }
      }
    }
  }

  private void enter(ClaimFile file, Visible visible) {
    for (Claim claim : file.claims()) {
      contexts.put(claim.name(), visible.now(file.scope()));
      visible.add(claim);
    }
  }

  Task task(Claim claim, Task.Aim aim, Duration timeout) {
    return task(
        claim, aim, timeout, Objects.requireNonNull(contexts.get(claim.name()), claim.id()));
  }

  /** For a claim of no file, which has the standard library alone. */
  Task apart(Claim claim, Task.Aim aim, Duration timeout) {
    return task(claim, aim, timeout, afterStandard);
  }

  private static Task task(Claim claim, Task.Aim aim, Duration timeout, Context context) {
    return new Task(
        claim,
        aim,
        context.scope(),
        context.lemmas().view(),
        context.withheld().view(),
        timeout,
        new Ledger());
  }
}
