package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Finds the integer combinations of polynomials that are constant. */
final class Dependencies {
  /** A combination of the inputs; its weights are the coefficients of a linear polynomial. */
  record Combined(Polynomial value, Polynomial weights) {
    Rational weight(int input) {
      return Polynomials.coefficientOf(weights, Monomial.of(input));
    }

    Combined minus(Combined other, Rational times) {
      return new Combined(
          value.subtract(other.value.scale(times)), weights.subtract(other.weights.scale(times)));
    }

    private Rational length() {
      Rational total = Rational.ZERO;
      for (int i = 0; i < weights.size(); i++) {
        total = total.add(weights.coefficient(i).abs());
      }
      return total;
    }
  }

  private Dependencies() {}

  /** Short combinations that generate all constant ones, by Euclid's algorithm on the rows. */
  static List<Combined> among(List<Polynomial> polynomials, Fuel fuel) {
    Map<Monomial, Combined> basis = new HashMap<>();
    List<Combined> found = new ArrayList<>();
    for (int i = 0; i < polynomials.size(); i++) {
      Combined row = new Combined(polynomials.get(i), Polynomial.variable(i));
      while (!row.value().isConstant()) {
        fuel.spend(4L + row.value().size() + row.weights().size());
        Monomial pivot = Polynomials.leading(row.value());
        Combined earlier = basis.putIfAbsent(pivot, row);
        if (earlier == null) {
          break;
        }
        Rational ratio =
            Polynomials.coefficientOf(row.value(), pivot)
                .divide(Polynomials.coefficientOf(earlier.value(), pivot));
        row = row.minus(earlier, ratio.floor());
        if (!ratio.isInteger()) {
          basis.put(pivot, row);
          row = earlier;
        }
      }
      if (row.value().isConstant()) {
        found.add(row);
      }
    }
    shorten(found, fuel);
    return found;
  }

  private static void shorten(List<Combined> rows, Fuel fuel) {
    for (boolean shorter = true; shorter; ) {
      shorter = false;
      for (int i = 0; i < rows.size(); i++) {
        for (int j = 0; j < rows.size(); j++) {
          fuel.spend(4L * rows.get(i).weights().size());
          Combined reduced = i == j ? rows.get(i) : reduced(rows.get(i), rows.get(j));
          shorter |= !reduced.equals(rows.set(i, reduced));
        }
      }
    }
  }

  /** The shortest of the row and what is left of it when a weight is reduced by the other row. */
  private static Combined reduced(Combined row, Combined by) {
    Combined best = row;
    for (int input : Polynomials.variables(by.weights())) {
      Rational times = row.weight(input).divide(by.weight(input)).add(Rational.of(1, 2)).floor();
      Combined candidate = times.isZero() ? row : row.minus(by, times);
      best = candidate.length().compareTo(best.length()) < 0 ? candidate : best;
    }
    return best;
  }
}
