package org.hardplus.prover.algebra;

import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Evaluations;

/** Tidies a value: works out its rational parts and drops zeros and ones. */
public final class Folding {
  private static final long WORK = 100_000;

  private Folding() {}

  public static Term of(Term term) {
    if (term.arguments().isEmpty()) {
      return term;
    }
    return rational(term)
        .map(Terms::number)
        .orElseGet(
            () -> tidy(Term.of(term.head(), term.arguments().stream().map(Folding::of).toList())));
  }

  /** The value of a constant term, if evaluation finds it to be rational. */
  public static Optional<Rational> rational(Term term) {
    return term.hasVariables() || !term.isClosed() || !term.sort().equals(Sort.NUMBER)
        ? Optional.empty()
        : Evaluations.exactValue(term, 64, WORK);
  }

  private static Term tidy(Term term) {
    if (!(term.head() instanceof Op op)) {
      return term;
    }
    Term first = term.argument(0);
    Term last = term.body();
    return switch (op) {
      case ADD -> first.equals(Terms.ZERO) ? last : last.equals(Terms.ZERO) ? first : term;
      case SUBTRACT ->
          last.equals(Terms.ZERO) ? first : first.equals(Terms.ZERO) ? Op.NEGATE.of(last) : term;
      case MULTIPLY -> {
        if (first.equals(Terms.ZERO) || last.equals(Terms.ONE)) {
          yield first;
        }
        yield last.equals(Terms.ZERO) || first.equals(Terms.ONE) ? last : term;
      }
      case DIVIDE, POWER -> last.equals(Terms.ONE) ? first : term;
      default -> term;
    };
  }
}
