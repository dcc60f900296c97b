package org.hardplus.prover.theory.calculus;

import java.util.Optional;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Fractions;

/** A place on the line: a term free of the variable, with its rough value, or an infinity. */
record Place(Term term, double value) {
  static final Place FAR_LEFT = new Place(Terms.ZERO, Double.NEGATIVE_INFINITY);
  static final Place FAR_RIGHT = new Place(Terms.ZERO, Double.POSITIVE_INFINITY);

  static Place of(Rational value) {
    return new Place(Terms.number(value), Doubles.near(value));
  }

  /** A simple fraction near the centre. */
  static Rational middle(Interval box) {
    Rational margin = box.width().multiply(Rational.of(2, 5));
    return Fractions.simplestWithin(box.lower().add(margin), box.upper().subtract(margin));
  }

  static Place between(double a, double b) {
    return of(Fractions.simplestWithin(a, b));
  }

  boolean isFinite() {
    return Double.isFinite(value);
  }

  Optional<Rational> rational() {
    return isFinite() ? Terms.literal(term) : Optional.empty();
  }
}
