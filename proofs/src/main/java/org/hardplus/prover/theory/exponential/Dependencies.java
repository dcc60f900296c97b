package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.WeightedSum;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Finds the integer combinations of polynomials that are constant. */
final class Dependencies {
  private Dependencies() {}

  /** Short combinations that generate all constant ones, by Euclid's algorithm on the rows. */
  static List<WeightedSum> among(List<Polynomial> polynomials, Fuel fuel) {
    Map<Monomial, WeightedSum> basis = new HashMap<>();
    List<WeightedSum> found = new ArrayList<>();
    for (int i = 0; i < polynomials.size(); i++) {
      WeightedSum row = WeightedSum.of(polynomials.get(i), i);
      while (!row.value().isConstant()) {
        fuel.spend(4L + row.value().size() + row.weights().size());
        Monomial pivot = Polynomials.leading(row.value());
        WeightedSum earlier = basis.putIfAbsent(pivot, row);
        if (earlier == null) {
          break;
        }
        Rational ratio = row.ratio(earlier);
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

  private static void shorten(List<WeightedSum> rows, Fuel fuel) {
    for (boolean shorter = true; shorter; ) {
      shorter = false;
      for (int i = 0; i < rows.size(); i++) {
        for (int j = 0; j < rows.size(); j++) {
          fuel.spend(4L * rows.get(i).weights().size());
          WeightedSum reduced = i == j ? rows.get(i) : reduced(rows.get(i), rows.get(j));
          shorter |= !reduced.equals(rows.set(i, reduced));
        }
      }
    }
  }

  /** The shortest of the row and what is left of it when a weight is reduced by the other row. */
  private static WeightedSum reduced(WeightedSum row, WeightedSum by) {
    WeightedSum best = row;
    for (int input : Polynomials.variables(by.weights())) {
      Rational times = row.weight(input).divide(by.weight(input)).add(Rational.of(1, 2)).floor();
      WeightedSum candidate = times.isZero() ? row : row.minus(by, times);
      best = length(candidate).compareTo(length(best)) < 0 ? candidate : best;
    }
    return best;
  }

  private static Rational length(WeightedSum row) {
    return Polynomials.coefficients(row.weights()).stream()
        .map(Rational::abs)
        .reduce(Rational.ZERO, Rational::add);
  }
}
