package org.hardplus.prover;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.prover.proof.Method;
import org.hardplus.report.Cost;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.Library;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.store.StoredCertificates;

/**
 * Gives the calls, wins and fuel of each method over the libraries, the examples, the tests' claims
 * and any further files. With --without, it also turns each method off and names a claim that is
 * then lost or much dearer. With --record, it renews the tests' record of fuel.
 */
public final class MethodsBenchmark {
  private static final Duration AMPLE = Duration.ofMinutes(10);
  private static final Duration FOR_FURTHER_FILES = Duration.ofSeconds(5);
  private static final Duration WITHOUT_A_METHOD = Duration.ofSeconds(10);

  private static final long NOTICEABLE_FUEL = 200_000;

  private record Decided(Task task, Outcome outcome) {
    Stream<Ledger.Account> account(Method method) {
      return outcome.cost().accounts().stream().filter(account -> account.method() == method);
    }

    /** The fuel for the same verdict, or nothing if the verdict or its example is lost. */
    Optional<Long> fuelWithout(Method method) {
      Ledger ledger = new Ledger();
      ledger.turnOff(method);
      Attempt attempt =
          Prover.attempt(
              new Task(
                  task.claim(),
                  task.aim(),
                  task.scope(),
                  task.lemmas(),
                  task.withheld(),
                  WITHOUT_A_METHOD,
                  ledger));
      boolean lost =
          !(attempt instanceof Attempt.Draft draft)
              || (outcome.isTrue() != (draft.finding() == Attempt.Finding.TRUE))
              || (draft.example().isEmpty()
                  && outcome.certified().orElseThrow().theorem().example().isPresent());
      return lost
          ? Optional.empty()
          : Optional.of(new Cost(Duration.ZERO, ledger.accounts()).fuel());
    }
  }

  private final List<Decided> decided = new ArrayList<>();

  private MethodsBenchmark() {}

  public static void main(String[] arguments) {
    LargeStack.call(() -> new MethodsBenchmark().run(List.of(arguments)));
  }

  private boolean run(List<String> arguments) throws IOException {
    FuelRecord record = new FuelRecord();
    for (Path file : ClaimFilesTest.files()) {
      for (Outcome outcome : decide(file.getFileName(), Selection.ofFiles(List.of(file)), AMPLE)) {
        record.put(file, outcome.claim().id(), outcome.cost().fuel());
      }
    }
    if (arguments.contains("--record")) {
      record.write();
    }
    decide("the papers", Library.select(List.of(), false), AMPLE);
    decide("the standard library", Library.select(List.of("std"), false), AMPLE);
    for (String file : arguments) {
      if (!file.startsWith("--")) {
        decide(file, Selection.ofFiles(List.of(Path.of(file))), FOR_FURTHER_FILES);
      }
    }
    System.out.printf("%n%-34s %9s %8s %7s %14s%n", "method", "calls", "wins", "claims", "fuel");
    for (Method method : Method.values()) {
      report(method, arguments.contains("--without"));
    }
    return true;
  }

  private List<Outcome> decide(Object name, Selection selection, Duration timeout) {
    Map<Claim, Task> tasks = Collections.synchronizedMap(new IdentityHashMap<>());
    Settings settings =
        new Settings(
            task -> {
              tasks.putIfAbsent(task.claim(), task);
              return Prover.attempt(task);
            },
            timeout,
            false);
    List<Outcome> outcomes =
        new Engine(selection, settings, StoredCertificates.none())
            .decide(selection.claims(), each -> {});
    outcomes.forEach(outcome -> decided.add(new Decided(tasks.get(outcome.claim()), outcome)));
    List<String> missed =
        outcomes.stream()
            .filter(each -> !each.isExpected())
            .map(each -> each.claim().id())
            .toList();
    System.out.printf(
        "%s: %d of %d as expected%n", name, outcomes.size() - missed.size(), outcomes.size());
    missed.forEach(id -> System.out.println("  not " + id));
    return outcomes;
  }

  private void report(Method method, boolean turnOff) {
    List<Ledger.Account> accounts = decided.stream().flatMap(each -> each.account(method)).toList();
    List<Decided> helped =
        decided.stream()
            .filter(each -> each.outcome().certified().isPresent())
            .filter(each -> each.account(method).anyMatch(account -> account.wins() > 0))
            .sorted(Comparator.comparingLong(each -> each.outcome().cost().fuel()))
            .toList();
    System.out.printf(
        Locale.ROOT,
        "%-34s %,9d %,8d %7d %,14d",
        method,
        accounts.stream().mapToLong(Ledger.Account::calls).sum(),
        accounts.stream().mapToLong(Ledger.Account::wins).sum(),
        helped.size(),
        accounts.stream().mapToLong(Ledger.Account::fuel).sum());
    System.out.print(turnOff ? "  " + without(method, helped) : "");
    System.out.println();
  }

  private static String without(Method method, List<Decided> helped) {
    String worst = "changes little";
    double dearest = 2;
    for (Decided each : helped) {
      String id = each.outcome().claim().id();
      Optional<Long> fuel = each.fuelWithout(method);
      if (fuel.isEmpty()) {
        return "needed for " + id;
      }
      double ratio = (double) fuel.get() / Math.max(NOTICEABLE_FUEL, each.outcome().cost().fuel());
      if (ratio > dearest) {
        dearest = ratio;
        worst = String.format(Locale.ROOT, "makes %s %.0f times cheaper", id, ratio);
      }
    }
    return worst;
  }
}
