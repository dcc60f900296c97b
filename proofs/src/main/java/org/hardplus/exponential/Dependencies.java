package org.hardplus.exponential;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.derive.Fuel;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;

/** Finds the integer combinations of polynomials that are constant, by Gaussian elimination. */
final class Dependencies {
  /** The sum of the polynomials with these coprime weights is the constant. */
  record Dependency(List<BigInteger> weights, Rational constant) {}

  /** A combination of the inputs; its weights are the coefficients of a linear polynomial. */
  private record Row(Polynomial value, Polynomial weights) {
    Row minus(Row other, Rational times) {
      return new Row(
          value.subtract(other.value.scale(times)), weights.subtract(other.weights.scale(times)));
    }
  }

  private Dependencies() {}

  /** One for each polynomial that depends on those before it, in which its weight is positive. */
  static List<Dependency> among(List<Polynomial> polynomials, Fuel fuel) {
    List<Row> basis = new ArrayList<>();
    List<Dependency> found = new ArrayList<>();
    for (int i = 0; i < polynomials.size(); i++) {
      Row row = new Row(polynomials.get(i), Polynomial.variable(i));
      for (Row earlier : basis) {
        fuel.spend(2L + row.value().size());
        Monomial pivot = Polynomials.leading(earlier.value());
        Rational present = row.value().coefficientOf(pivot);
        if (!present.isZero()) {
          row = row.minus(earlier, present.divide(earlier.value().coefficientOf(pivot)));
        }
      }
      if (row.value().isConstant()) {
        found.add(integral(row, i + 1));
      } else {
        basis.add(row);
      }
    }
    return found;
  }

  private static Dependency integral(Row row, int count) {
    Rational scale = Polynomials.integralScale(row.weights());
    List<BigInteger> weights = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      weights.add(row.weights().coefficientOf(Monomial.of(i)).multiply(scale).numerator());
    }
    return new Dependency(weights, row.value().constantTerm().multiply(scale));
  }
}
