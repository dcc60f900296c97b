package org.hardplus.numeric;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;

/** Asks the kernel's evaluator at rising precision, until its answer is good or effort runs out. */
public final class Refinement {
  /** How far the precision may rise above the first: about 20,000 digits. */
  private static final int MAX_EXTRA_BITS = 1 << 16;

  private static final int FIRST_BITS = 64;
  private static final long RETRY_WORK = 5_000_000;

  private Refinement() {}

  /** Decides a closed formula where enclosures can. It does not ask whether it is defined. */
  public static Truth truth(Term formula) {
    return truth(formula, Oracle.NONE);
  }

  static Truth truth(Term formula, Oracle oracle) {
    return refine(
            formula,
            oracle,
            FIRST_BITS,
            kernel -> kernel.truth(formula),
            truth -> truth != Truth.UNDECIDED)
        .orElse(Truth.UNDECIDED);
  }

  /** Finds π and the series, whose enclosures the evaluator has to be given. */
  private static void collectLimits(Term term, Set<Definition> seen, Set<Term> limits) {
    if (term.head() instanceof Definition definition) {
      if (term.equals(Pi.TERM)
          || (term.isClosed()
              && !term.hasVariables()
              && Prelude.named("limit_of").contains(definition))) {
        limits.add(term);
        return;
      } else if (seen.add(definition)) {
        collectLimits(definition.body(), seen, limits);
      }
    }
    term.arguments().forEach(part -> collectLimits(part, seen, limits));
  }

  /** The first good answer, or else the last one. Empty if no precision gave any. */
  static <T> Optional<T> refine(
      Term subject,
      Oracle oracle,
      int firstBits,
      Function<Evaluator, T> question,
      Predicate<T> good) {
    Optional<T> answer = Optional.empty();
    Set<Term> limits = new HashSet<>();
    collectLimits(subject, new HashSet<>(), limits);
    long workLimit = Evaluator.MAX_WORK;
    int lastBits = firstBits + MAX_EXTRA_BITS;
    for (int bits = firstBits; ; bits = Math.min(2 * bits, lastBits)) {
      Map<Term, Interval> box = new HashMap<>();
      Evaluator kernel = new Evaluator(box, bits, workLimit);
      try {
        for (Term limit : limits) {
          (limit.equals(Pi.TERM) ? Optional.of(Pi.enclosure(bits)) : oracle.enclosure(limit, bits))
              .ifPresent(bounds -> box.put(limit, bounds));
        }
        answer = Optional.of(question.apply(kernel));
      } catch (ArithmeticException tooWide) {
        // An enclosure reaches outside a function's domain, and a tighter one may not.
      } catch (LimitException pastLimit) {
        if (bits == firstBits) {
          throw pastLimit;
        }
        return answer;
      }
      if (bits == lastBits || answer.filter(good).isPresent()) {
        return answer;
      }
      if (bits == firstBits) {
        workLimit = Math.min(workLimit, RETRY_WORK + 4 * kernel.work());
      }
    }
  }
}
