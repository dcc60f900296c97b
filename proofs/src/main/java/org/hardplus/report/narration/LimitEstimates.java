package org.hardplus.report.narration;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Approximation;
import org.hardplus.prover.counterexample.Grounding;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.report.reading.Notion;

/**
 * Guesses the value of a series or a supremum in floating point. Nothing about a guess is proved.
 */
public final class LimitEstimates {
  private static final int FIRST_TERMS = 32;
  private static final int DOUBLINGS = 7;
  private static final double AGREEMENT = 1e-9;
  private static final long FUEL = 500_000;
  private static final Head.Variable INDEX = new Head.Variable("k#", 0);

  private LimitEstimates() {}

  /** Of a number with no variables. */
  public static Optional<Double> of(Term number) {
    return withSums(number)
        .flatMap(
            term -> {
              Fuel fuel = new Fuel(Duration.ofDays(1));
              return fuel.within(FUEL, () -> Optional.of(Grounding.ofConstants(fuel).number(term)));
            })
        .map(term -> Approximation.inDoubles(term, Map.of()))
        .filter(value -> Math.abs(value) < 1e8);
  }

  private static Optional<Term> withSums(Term term) {
    if (term.isClosed() && Notion.isCalled(term.head(), "limit_of")) {
      return Optional.of(term.body().body())
          .filter(sum -> sum.is(Binder.Kind.SUM))
          .flatMap(LimitEstimates::limit)
          .map(value -> Terms.number(Rational.of(new BigDecimal(value))));
    }
    List<Term> parts = term.arguments().stream().flatMap(part -> withSums(part).stream()).toList();
    return parts.size() == term.arguments().size()
        ? Optional.of(Term.of(term.head(), parts))
        : Optional.empty();
  }

  /** Richardson's extrapolation of the partial sums, as their number doubles. */
  private static Optional<Double> limit(Term sum) {
    Term summand = Substitution.instantiate(sum.body(), List.of(Terms.ZERO, INDEX.term()));
    double first =
        Approximation.inDoubles(
            Substitution.instantiate(sum.argument(0), List.of(Terms.ZERO)), Map.of());
    double total = 0;
    List<Double> row = List.of();
    for (int doubling = 0, count = 0; doubling < DOUBLINGS; doubling++) {
      for (; count < FIRST_TERMS << doubling; count++) {
        double next = Approximation.inDoubles(summand, Map.of(INDEX, first + count));
        if (!Double.isFinite(next)) {
          return Optional.empty();
        }
        total += next;
      }
      List<Double> further = new ArrayList<>(List.of(total));
      for (double earlier : row) {
        double last = further.get(further.size() - 1);
        if (Math.abs(last - earlier) <= AGREEMENT * Math.abs(last)) {
          return Optional.of(last);
        }
        further.add(last + (last - earlier) / ((1 << further.size()) - 1));
      }
      row = further;
    }
    return Optional.empty();
  }
}
