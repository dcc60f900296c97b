package org.hardplus.prover.counterexample;

import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** Simpler forms of what norms and sets become in a miniature, equal wherever they are defined. */
final class Shortcuts {
  private static final Term TWO = Terms.number(2);

  private Shortcuts() {}

  /** The arguments are in their simplest form already. */
  static Term taken(Term term) {
    if (isSquare(term)) {
      return square(term.argument(0));
    } else if (term.is(Op.SQRT) && isSquare(term.body())) {
      return Op.ABS.of(term.body().argument(0));
    } else if (!term.isRelation()) {
      return term;
    }
    Term left = term.argument(0);
    if (isLength(left) && isLength(term.body())) {
      return Term.of(term.head(), List.of(square(left), square(term.body())));
    } else if (term.is(Op.AT_MOST)
        && isLength(left)
        && term.body().is(Op.MULTIPLY)
        && isLength(term.body().body())) {
      Term factor = term.body().argument(0);
      Term squared = square(term.body().body());
      return Op.AND.of(
          Op.AT_LEAST.of(Op.MULTIPLY.of(factor, squared), Terms.ZERO),
          Op.AT_MOST.of(square(left), Op.MULTIPLY.of(square(factor), squared)));
    } else if (term.is(Op.GREATER)
        && term.body().equals(Terms.ZERO)
        && left.equals(indicator(left))) {
      return left.argument(0);
    }
    return term.is(Op.AT_LEAST) && term.body().equals(Terms.ZERO) && isSumOfSquares(left)
        ? Terms.TRUE
        : term;
  }

  private static Term indicator(Term term) {
    return Op.IF.of(term.is(Op.IF) ? term.argument(0) : Terms.TRUE, Terms.ONE, Terms.ZERO);
  }

  private static Term square(Term base) {
    return base.is(Op.SQRT) ? base.body() : Op.POWER.of(base.is(Op.ABS) ? base.body() : base, TWO);
  }

  private static boolean isLength(Term term) {
    return term.is(Op.SQRT) || term.is(Op.ABS);
  }

  private static boolean isSquare(Term term) {
    return term.is(Op.POWER) && term.body().equals(TWO);
  }

  private static boolean isSumOfSquares(Term term) {
    return isSquare(term)
        || (term.is(Op.ADD) && term.arguments().stream().allMatch(Shortcuts::isSumOfSquares));
  }
}
