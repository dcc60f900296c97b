package org.hardplus.prover.theory.squares;

import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.numeric.Matrices;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * A typical size for each atom, at which the terms of each constraint are about equally large.
 * Measured in these, a problem about thousands or thousandths is within reach of doubles.
 */
final class Scales {
  private static final double DECADES_LEFT_ALONE = 0.6;
  private static final double MAX_DECADES = 30;
  private static final List<Integer> ROUND_NUMBERS = List.of(1, 2, 5);

  private final List<Integer> atoms;
  private final List<Rational> sizes;

  /** Fits the logarithms of the sizes by least squares. */
  Scales(List<Constraint> system, Fuel fuel) {
    this.atoms = List.copyOf(Polynomials.variables(system));
    int count = atoms.size();
    double[][] normal = new double[count][count];
    double[] right = new double[count];
    for (Constraint constraint : system) {
      Polynomial value = constraint.value();
      fuel.spend((long) value.size() * (count + 4));
      double[] mean = new double[count];
      for (Monomial monomial : Polynomials.monomials(value)) {
        Matrices.addTo(mean, 1.0 / value.size(), exponents(monomial));
      }
      for (int t = 0; t < value.size(); t++) {
        double[] row = exponents(value.monomial(t));
        Matrices.addTo(row, -1, mean);
        Matrices.addTo(right, -StrictMath.log10(Doubles.near(value.coefficient(t).abs())), row);
        for (int i = 0; i < count; i++) {
          Matrices.addTo(normal[i], row[i], row);
        }
      }
    }
    for (int i = 0; i < count; i++) {
      normal[i][i] += 0.01;
    }
    double[] decades = Matrices.solve(Matrices.cholesky(normal, 0), right);
    this.sizes = IntStream.range(0, count).mapToObj(i -> roundSize(decades[i])).toList();
  }

  private double[] exponents(Monomial monomial) {
    return atoms.stream().mapToDouble(atom -> Polynomials.exponentOf(monomial, atom)).toArray();
  }

  /** A round decimal keeps the coordinates of a case of equality simple fractions. */
  private static Rational roundSize(double decades) {
    if (!(Math.abs(decades) > DECADES_LEFT_ALONE && Math.abs(decades) < MAX_DECADES)) {
      return Rational.ONE;
    }
    int thirds = (int) Math.round(3 * decades);
    return Rational.of(ROUND_NUMBERS.get(Math.floorMod(thirds, 3)))
        .multiply(Rational.of(10).pow(Math.floorDiv(thirds, 3)));
  }

  Rational size(Monomial monomial) {
    Rational size = Rational.ONE;
    for (int i = 0; i < monomial.size(); i++) {
      int position = atoms.indexOf(monomial.variable(i));
      Rational factor = position < 0 ? Rational.ONE : sizes.get(position);
      size = factor.equals(Rational.ONE) ? size : size.multiply(factor.pow(monomial.exponent(i)));
    }
    return size;
  }

  /** The multiple of the monomial that has size 1. */
  Polynomial unit(Monomial monomial) {
    return Polynomial.of(monomial, size(monomial).reciprocal());
  }

  /** The multiple whose largest term has size 1. */
  Constraint balanced(Constraint constraint) {
    Polynomial value = constraint.value();
    Rational largest = Rational.ZERO;
    for (int i = 0; i < value.size(); i++) {
      largest = largest.max(value.coefficient(i).abs().multiply(size(value.monomial(i))));
    }
    return largest.isZero() ? constraint : constraint.scale(largest.reciprocal());
  }
}
