package org.hardplus.numeric;

import org.hardplus.checker.term.Op;
import org.hardplus.exact.Rational;

/** Floating-point numbers of some kind. They have no proved error, and so only guide a search. */
public interface NumberSystem<N> {
  N of(Rational value);

  N of(double value);

  /** Stands for no value, or throws {@link ArithmeticException}. */
  N none();

  /** Whether there is no value, or nothing is known of it. */
  boolean isLost(N x);

  double near(N x);

  /** Zero where the numbers cannot be told apart. */
  int compare(N x, N y);

  N add(N x, N y);

  N negate(N x);

  N multiply(N x, N y);

  N divide(N x, N y);

  N power(N base, N exponent);

  N exp(N x);

  N log(N x);

  N sqrt(N x);

  N soft(N x);

  N floor(N x);

  N max(N x, N y);

  /** Truth is 1 or 0. An operation with one argument ignores y. */
  default N apply(Op op, N x, N y) {
    if (isLost(x) || isLost(y)) {
      return add(x, y);
    }
    return switch (op) {
      case ADD -> add(x, y);
      case SUBTRACT -> add(x, negate(y));
      case MULTIPLY -> multiply(x, y);
      case DIVIDE -> divide(x, y);
      case POWER -> power(x, y);
      case NEGATE -> negate(x);
      case EXP -> exp(x);
      case LOG -> log(x);
      case SQRT -> sqrt(x);
      case SOFT -> soft(x);
      case ABS -> max(x, negate(x));
      case MIN -> negate(max(negate(x), negate(y)));
      case MAX -> max(x, y);
      case HARD -> max(x, of(0));
      case FLOOR -> floor(x);
      case CEIL -> negate(floor(negate(x)));
      case THRESH -> truth(compare(x, of(0)) >= 0);
      case EQUAL -> truth(compare(x, y) == 0);
      case UNEQUAL -> truth(compare(x, y) != 0);
      case LESS -> truth(compare(x, y) < 0);
      case AT_MOST -> truth(compare(x, y) <= 0);
      case GREATER -> truth(compare(x, y) > 0);
      case AT_LEAST -> truth(compare(x, y) >= 0);
      case INTEGER -> truth(compare(x, floor(x)) == 0);
      case NOT -> truth(near(x) == 0);
      case TRUE, FALSE -> truth(op == Op.TRUE);
      case SUP -> none();
      case IF, AND, OR, IMPLIES ->
          throw new IllegalArgumentException(op + " does not evaluate all its arguments");
    };
  }

  default N truth(boolean holds) {
    return of(holds ? 1 : 0);
  }
}
