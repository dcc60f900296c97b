package org.hardplus.prover;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;

/** Tells when a search may have failed because the kernel refuses to evaluate a constant. */
final class HugeConstants {
  private static final int MAX_SHOWN_SIZE = 40;

  private record Refusal(Term constant, LimitException limit) {
    String text() {
      String shown = constant.size() <= MAX_SHOWN_SIZE ? constant.toString() : "a constant";
      return "evaluating " + shown + " is past a limit: " + limit.getMessage();
    }
  }

  /** About half a second: a constant that is slow but not refused by then goes unmentioned. */
  private int watchesLeft = 25;

  private HugeConstants() {}

  /** The first such constant of the statement, with the limit that it passes. */
  static Optional<String> in(Statement statement) {
    HugeConstants search = new HugeConstants();
    try {
      return Work.watched(search::watch, () -> search.first(statement.conditions()))
          .map(Refusal::text);
    } catch (CancellationException slow) {
      return Optional.empty();
    }
  }

  private void watch() {
    if (--watchesLeft < 0) {
      throw new CancellationException();
    }
  }

  private Optional<Refusal> first(Iterable<Term> terms) {
    for (Term term : terms) {
      boolean constant = term.isClosed() && !term.hasVariables() && term.sort().equals(Sort.NUMBER);
      Optional<Refusal> found = constant ? refusal(term) : first(term.arguments());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private static Optional<Refusal> refusal(Term constant) {
    try {
      new Evaluator(Map.of(), Long.SIZE, Evaluator.MAX_WORK).enclose(constant);
      return Optional.empty();
    } catch (ArithmeticException undefined) {
      return Optional.empty();
    } catch (LimitException limit) {
      return Optional.of(new Refusal(constant, limit));
    }
  }
}
