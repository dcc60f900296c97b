package org.hardplus.calculus;

import java.math.BigDecimal;
import java.util.Optional;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;

/** A place on the line: a term free of the variable, with its rough value, or an infinity. */
record Point(Term term, double value) {
  static final Point FAR_LEFT = new Point(Terms.ZERO, Double.NEGATIVE_INFINITY);
  static final Point FAR_RIGHT = new Point(Terms.ZERO, Double.POSITIVE_INFINITY);

  static Point of(Rational value) {
    return new Point(Terms.number(value), Doubles.near(value));
  }

  /** The fraction with the least denominator between two finite numbers, in either order. */
  static Rational simplest(double a, double b) {
    return simplest(
        Rational.of(new BigDecimal(Math.min(a, b))), Rational.of(new BigDecimal(Math.max(a, b))));
  }

  private static Rational simplest(Rational low, Rational high) {
    if (low.signum() <= 0) {
      return high.signum() >= 0 ? Rational.ZERO : simplest(high.negate(), low.negate()).negate();
    }
    if (low.ceil().compareTo(high) <= 0) {
      return low.ceil();
    }
    Rational whole = low.floor();
    return whole.add(
        simplest(high.subtract(whole).reciprocal(), low.subtract(whole).reciprocal()).reciprocal());
  }

  /** A simple fraction near the centre. */
  static Rational middle(Interval box) {
    Rational margin = box.width().multiply(Rational.of(2, 5));
    return simplest(box.lower().add(margin), box.upper().subtract(margin));
  }

  static Point between(double a, double b) {
    return of(simplest(a, b));
  }

  boolean isFinite() {
    return Double.isFinite(value);
  }

  Optional<Rational> rational() {
    return isFinite() ? Terms.literal(term) : Optional.empty();
  }
}
