package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Polynomials;

/**
 * Dimensional analysis. It gives each monomial a weight, as a linear form in free units, such that
 * all the terms of each given polynomial weigh the same.
 */
final class Grading {
  /** Each is zero, and is used to remove its leading unit. */
  private final Map<Monomial, Polynomial> relations = new HashMap<>();

  void makeHomogeneous(Polynomial value) {
    for (int i = 1; i < value.size(); i++) {
      equate(weight(value), weight(value.monomial(i)));
    }
  }

  void equate(Polynomial first, Polynomial second) {
    Polynomial gap = reduced(first.subtract(second));
    if (!gap.isZero()) {
      relations.put(Polynomials.leading(gap), Polynomials.monic(gap));
    }
  }

  Polynomial weight(Polynomial value) {
    return value.isZero() ? value : weight(value.monomial(0));
  }

  private Polynomial weight(Monomial monomial) {
    List<Polynomial> units = new ArrayList<>();
    for (int i = 0; i < monomial.size(); i++) {
      units.add(Polynomial.variable(monomial.variable(i)).scale(Rational.of(monomial.exponent(i))));
    }
    return reduced(Polynomials.sum(units));
  }

  private Polynomial reduced(Polynomial weight) {
    for (int i = weight.size() - 1; i >= 0; i--) {
      Polynomial relation = relations.get(weight.monomial(i));
      if (relation != null) {
        return reduced(weight.subtract(relation.scale(weight.coefficient(i))));
      }
    }
    return weight;
  }
}
