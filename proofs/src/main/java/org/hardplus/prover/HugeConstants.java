package org.hardplus.prover;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.LimitException;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fuel;

/** Tells when a search may have failed because the kernel refuses to evaluate a constant. */
final class HugeConstants {
  private static final int MAX_SHOWN_SIZE = 40;

  private record Refusal(Term constant, LimitException limit) {
    String text() {
      String shown = constant.size() <= MAX_SHOWN_SIZE ? constant.toString() : "a constant";
      return "evaluating " + shown + " is past a limit: " + limit.getMessage();
    }
  }

  /** The search is over, so this gets only a tenth of its time. A slower constant goes unnamed. */
  private static final int SHARE_OF_TIMEOUT = 10;

  private HugeConstants() {}

  /** The first such constant of the statement, with the limit that it passes. */
  static Optional<String> in(Statement statement, Duration timeout) {
    Fuel fuel = new Fuel(timeout.dividedBy(SHARE_OF_TIMEOUT));
    try {
      return Evaluations.watched(fuel, () -> first(statement.conditions())).map(Refusal::text);
    } catch (Fuel.Timeout slow) {
      return Optional.empty();
    }
  }

  private static Optional<Refusal> first(Iterable<Term> terms) {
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
