package org.hardplus.checker.evaluation;

import org.hardplus.checker.term.Op;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;

/**
 * The built-in operations on intervals. Rational points stay exact. An operation that may be
 * undefined somewhere in its intervals throws {@link ArithmeticException}.
 */
public final class Operations {
  private static final Interval ZERO = Interval.point(Rational.ZERO);

  /** A power of a point is exact if it has at most this many bits, or the precision's. */
  private static final int EXACT_POWER_BITS = 1 << 18;

  private Operations() {}

  /** An operation of one argument ignores y. */
  public static Interval apply(Op op, Interval x, Interval y, int bits) {
    return switch (op) {
      case NEGATE -> x.negate();
      case EXP -> Enclosures.exp(x, bits);
      case LOG -> Enclosures.log(x, bits);
      case SQRT -> Enclosures.sqrt(x, bits);
      case SOFT -> Enclosures.softplus(x, bits);
      case ABS -> x.abs();
      case HARD -> x.max(ZERO);
      case FLOOR -> new Interval(x.lower().floor(), x.upper().floor());
      case CEIL -> new Interval(x.lower().ceil(), x.upper().ceil());
      case THRESH -> new Interval(step(x.lower()), step(x.upper()));
      case ADD -> x.add(y);
      case SUBTRACT -> x.subtract(y);
      case MULTIPLY -> shortened(x.multiply(y), bits);
      case DIVIDE -> shortened(x.multiply(y.reciprocal()), bits);
      case POWER -> power(x, y, bits);
      case MIN -> x.min(y);
      case MAX -> x.max(y);
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, INTEGER -> throw op.misplaced();
      case IF, SUP, TRUE, FALSE, NOT, AND, OR, IMPLIES -> throw op.misplaced();
    };
  }

  private static Rational step(Rational y) {
    return y.signum() >= 0 ? Rational.ONE : Rational.ZERO;
  }

  private static Interval shortened(Interval x, int bits) {
    return x.isPoint() ? x : x.rounded(bits);
  }

  private static Interval power(Interval base, Interval exponent, int bits) {
    Rational count = exponent.lower();
    if (exponent.isPoint() && count.isInteger()) {
      return wholePower(count.signum() < 0 ? base.reciprocal() : base, count.abs(), bits);
    }
    if (base.lower().signum() == 0 && count.signum() > 0) {
      // With a positive exponent the power rises with the base, from 0.
      return base.isPoint() ? ZERO : ZERO.hull(power(Interval.point(base.upper()), exponent, bits));
    }
    if (exponent.isPoint() && count.shiftLeft(1).isInteger()) {
      return power(Enclosures.sqrt(base, bits), Interval.point(count.shiftLeft(1)), bits);
    }
    return Enclosures.exp(exponent.multiply(Enclosures.log(base, bits)), bits);
  }

  private static Interval wholePower(Interval base, Rational count, int bits) {
    if (count.bitLength() >= Integer.SIZE - 1) {
      Interval size =
          base.equals(ZERO)
              ? ZERO
              : Enclosures.exp(
                  Interval.point(count).multiply(Enclosures.log(base.abs(), bits)), bits);
      return base.upper().signum() < 0 && count.numerator().testBit(0) ? size.negate() : size;
    }
    int n = count.intValueExact();
    boolean exact =
        base.isPoint() && (base.lower().bitLength() - 1L) * n <= Math.max(EXACT_POWER_BITS, bits);
    return exact ? Interval.point(base.lower().pow(n)) : base.pow(n, bits);
  }

  public static Truth compare(Op relation, Interval x, Interval y) {
    return switch (relation) {
      case LESS ->
          Truth.of(x.upper().compareTo(y.lower()) < 0, x.lower().compareTo(y.upper()) >= 0);
      case GREATER -> compare(Op.LESS, y, x);
      case AT_MOST -> compare(Op.LESS, y, x).not();
      case AT_LEAST -> compare(Op.LESS, x, y).not();
      case EQUAL -> compare(Op.AT_MOST, x, y).and(compare(Op.AT_LEAST, x, y));
      case UNEQUAL -> compare(Op.EQUAL, x, y).not();
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, NEGATE, EXP, LOG, SQRT, SOFT ->
          throw relation.misplaced();
      case ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH, IF, SUP -> throw relation.misplaced();
      case INTEGER, TRUE, FALSE, NOT, AND, OR, IMPLIES -> throw relation.misplaced();
    };
  }

  static Truth isInteger(Interval x) {
    return Truth.of(
        x.isPoint() && x.lower().isInteger(), x.lower().ceil().compareTo(x.upper()) > 0);
  }
}
