package org.hardplus.run;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.store.ScriptMark;

/**
 * Remembers the searches that found nothing, from one run of a process to the next. Those that
 * found something have left a certificate.
 */
public final class Failures {
  private static final int MAX_KEPT = 20_000;

  /** The script's lines count, since a reason may name them. */
  private record Question(
      String claim,
      ScriptMark script,
      List<Integer> scriptLines,
      Task.Aim aim,
      OptionalLong fuel,
      String lemmas) {}

  private record Failure(int line, Attempt.GaveUp gaveUp) {
    Attempt.GaveUp movedTo(int newLine) {
      return new Attempt.GaveUp(
          gaveUp.reason(),
          gaveUp.outOfTime(),
          gaveUp.open().stream()
              .map(
                  goal ->
                      new Attempt.OpenGoal(
                          goal.line() + newLine - line,
                          goal.formula(),
                          goal.words(),
                          goal.falseAt()))
              .toList());
    }
  }

  private final Map<Question, Failure> known = new ConcurrentHashMap<>();

  /** The prover for one run, which is not asked again what it has failed at. */
  public Function<Task, Attempt> sparing(Function<Task, Attempt> prover) {
    if (known.size() > MAX_KEPT) {
      known.clear();
    }
    Map<Claim, String> hashes = Collections.synchronizedMap(new IdentityHashMap<>());
    return task -> {
      Question question = question(task, hashes);
      int line = task.claim().name().line();
      Failure earlier = known.get(question);
      if (earlier != null) {
        return earlier.movedTo(line);
      }
      Attempt attempt = prover.apply(task);
      if (attempt instanceof Attempt.GaveUp gaveUp && !Thread.currentThread().isInterrupted()) {
        known.put(question, new Failure(line, gaveUp));
      }
      return attempt;
    };
  }

  private static Question question(Task task, Map<Claim, String> hashes) {
    Claim claim = task.claim();
    StringBuilder lemmas = new StringBuilder().append(task.lemmas().size());
    // The standard library cannot change, so it need not be printed.
    task.lemmas().stream()
        .filter(lemma -> !StandardLibrary.has(lemma))
        .forEach(lemma -> lemmas.append(hashes.computeIfAbsent(lemma, Failures::hash)));
    return new Question(
        hash(claim),
        ScriptMark.of(claim, task.scope()),
        claim.script().stream().map(Token::line).toList(),
        task.aim(),
        task.fuel(),
        Certificate.hashOf(lemmas.toString()));
  }

  private static String hash(Claim claim) {
    return Certificate.hashOf(claim.withTitle("").text(new StatementPrinter()));
  }
}
