package org.hardplus.prover.theory.polynomial;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.numeric.Matrices;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * Looks in floating point for a point that meets constraints, by Gauss-Newton steps from seeded
 * starts. Such a point only tells a search that refuting them would be wasted effort.
 */
final class Sampler {
  private static final int STEPS = 24;
  private static final double MARGIN = 1e-5;
  private static final double ROUNDING_ERROR = 2e-15;
  private static final double NEGLIGIBLE = 1e-9;
  private static final double HUGE = 1e7;
  private static final int SAMPLE_BITS = 40;
  private static final int ENCLOSURE_BITS = 28;

  /** A constraint in doubles, over the positions of its atoms in a point. */
  static final class Condition {
    private final Constraint constraint;
    private final double[] coefficients;
    private final int[][] positions;
    private final int[][] exponents;
    private final int[] support;
    private final Sign sign;
    private final double tolerance;

    private Condition(Constraint constraint, List<Integer> atoms) {
      Polynomial value = constraint.value();
      Rational largest =
          Polynomials.coefficients(value).stream()
              .map(Rational::abs)
              .reduce(Rational.ZERO, Rational::max);
      this.constraint = constraint;
      this.sign = isEnclosure(constraint) ? Sign.ZERO : constraint.sign();
      this.tolerance = isEnclosure(constraint) ? NEGLIGIBLE : ROUNDING_ERROR;
      this.coefficients = new double[value.size()];
      this.positions = new int[value.size()][];
      this.exponents = new int[value.size()][];
      this.support = Polynomials.variables(value).stream().mapToInt(atoms::indexOf).toArray();
      for (int i = 0; i < value.size(); i++) {
        Monomial monomial = value.monomial(i);
        coefficients[i] = Doubles.near(value.coefficient(i).divide(largest));
        positions[i] = new int[monomial.size()];
        exponents[i] = new int[monomial.size()];
        Arrays.setAll(positions[i], k -> atoms.indexOf(monomial.variable(k)));
        Arrays.setAll(exponents[i], monomial::exponent);
      }
    }

    Constraint constraint() {
      return constraint;
    }

    private double term(int i, double[] point, int differentiated) {
      double product = coefficients[i];
      for (int k = 0; k < positions[i].length; k++) {
        product *= k == differentiated ? exponents[i][k] : 1;
        for (int e = k == differentiated ? 1 : 0; e < exponents[i][k]; e++) {
          product *= point[positions[i][k]];
        }
      }
      return product;
    }

    /** How far the value should move to meet the sign by this share of its terms; 0 if it does. */
    private double shortfall(double[] point, double share) {
      double value = 0;
      double size = 0;
      for (int i = 0; i < coefficients.length; i++) {
        double term = term(i, point, -1);
        value += term;
        size += Math.abs(term);
      }
      boolean met =
          sign.isNonzero()
              ? (sign == Sign.NONZERO ? Math.abs(value) : value) > MARGIN * size
              : (sign == Sign.ZERO ? -Math.abs(value) : value) >= -tolerance * size;
      if (sign == Sign.ZERO) {
        return met ? 0 : -value;
      }
      return met ? 0 : (share + 2 * MARGIN) * (size == 0 ? 1 : size) - value;
    }

    boolean holdsAt(double[] point) {
      return shortfall(point, 0) == 0;
    }

    private double[] gradient(double[] point) {
      double[] gradient = new double[point.length];
      for (int i = 0; i < coefficients.length; i++) {
        for (int k = 0; k < positions[i].length; k++) {
          gradient[positions[i][k]] += term(i, point, k);
        }
      }
      return gradient;
    }
  }

  private final Fuel fuel;
  private final List<Integer> atoms;
  private final Random random = new Random(1);
  private double[] latest;

  /** For these constraints and any over the same atoms. */
  Sampler(List<Constraint> constraints, Fuel fuel) {
    this.fuel = fuel;
    this.atoms = List.copyOf(Polynomials.variables(constraints));
    this.latest = start(0);
  }

  /**
   * Whether this looks like one end of the enclosure of a constant such as log(2). No step would
   * land between the ends, so each is taken for an approximate equation.
   */
  static boolean isEnclosure(Constraint constraint) {
    Polynomial value = constraint.value();
    if (constraint.sign() != Sign.NONNEGATIVE || value.size() != 2 || value.degree() != 1) {
      return false;
    }
    BigInteger denominator = value.constantTerm().denominator();
    return denominator.bitCount() == 1 && denominator.bitLength() > ENCLOSURE_BITS;
  }

  /** Whether a short search finds a point. */
  static boolean seemsSatisfiable(List<Constraint> constraints, Fuel fuel) {
    if (constraints.stream().anyMatch(constraint -> constraint.value().isConstant())) {
      return false;
    }
    Sampler sampler = new Sampler(constraints, fuel);
    return sampler.find(constraints.stream().map(sampler::condition).toList(), 3).isPresent();
  }

  /** Up to so many points that meet the constraints, and are otherwise in general position. */
  static List<Map<Integer, Rational>> points(
      List<Constraint> constraints, Set<Integer> atoms, int count, Fuel fuel) {
    List<Constraint> all = new ArrayList<>(constraints);
    atoms.forEach(atom -> all.add(Constraint.plain(Polynomial.variable(atom))));
    Sampler sampler = new Sampler(all, fuel);
    List<Condition> conditions = constraints.stream().map(sampler::condition).toList();
    List<Map<Integer, Rational>> points = new ArrayList<>();
    for (int attempt = 0; attempt < 2 * count && points.size() < count; attempt++) {
      double[] point = sampler.start(attempt % 3);
      if (sampler.descend(conditions, point, attempt % 2 == 0 ? 0.2 : 0.03)) {
        Map<Integer, Rational> values = new HashMap<>();
        for (int i = 0; i < point.length; i++) {
          values.put(
              sampler.atoms.get(i),
              Rational.of(Math.round(Math.scalb(point[i], SAMPLE_BITS))).shiftLeft(-SAMPLE_BITS));
        }
        points.add(values);
      }
    }
    return points;
  }

  Condition condition(Constraint constraint) {
    fuel.spend((8L + constraint.value().degree()) * constraint.value().size());
    return new Condition(constraint, atoms);
  }

  /** Starts from the last point found, and then from so many others. */
  Optional<double[]> find(List<Condition> conditions, int starts) {
    for (int attempt = 0; attempt <= starts; attempt++) {
      double[] point = attempt == 0 ? latest.clone() : start(attempt);
      if (descend(conditions, point, attempt % 3 == 2 ? 0.01 : 0.2)) {
        latest = point;
        return Optional.of(point);
      }
    }
    return Optional.empty();
  }

  /** Every other start is positive, as most quantities are, and the scales widen by turns. */
  private double[] start(int attempt) {
    double[] point = new double[atoms.size()];
    for (int i = 0; i < point.length; i++) {
      double size = StrictMath.exp(random.nextGaussian() * (0.5 + attempt % 5 * 0.5) - 0.4);
      point[i] = attempt % 2 == 0 || random.nextBoolean() ? size : -size;
    }
    return point;
  }

  private boolean descend(List<Condition> conditions, double[] point, double firstShare) {
    double share = firstShare;
    for (int step = 0; step < STEPS; step++, share *= 0.7) {
      double[][] normal = new double[point.length][point.length];
      double[] right = new double[point.length];
      boolean met = true;
      for (Condition condition : conditions) {
        fuel.spend(
            1 + condition.coefficients.length * (2L + condition.constraint.value().degree()) / 8);
        double shortfall = condition.shortfall(point, share);
        met &= shortfall == 0;
        if (shortfall != 0 || condition.constraint.isEquation()) {
          addRow(condition, point, shortfall, normal, right);
        }
      }
      if (met) {
        return true;
      }
      fuel.spend(4 + (long) point.length * point.length * (point.length + 30) / 300);
      for (int i = 0; i < point.length; i++) {
        normal[i][i] += 1e-6;
      }
      Matrices.addTo(point, 1, Matrices.solve(Matrices.cholesky(normal, 0), right));
      for (int i = 0; i < point.length; i++) {
        if (!(Math.abs(point[i]) < HUGE)) {
          return false;
        }
        point[i] = Math.abs(point[i]) < NEGLIGIBLE ? 0 : point[i];
      }
    }
    return false;
  }

  private static void addRow(
      Condition condition, double[] point, double shortfall, double[][] normal, double[] right) {
    double[] gradient = condition.gradient(point);
    double norm = Matrices.dot(gradient, gradient, gradient.length);
    if (norm > 0) {
      for (int i : condition.support) {
        right[i] += gradient[i] * shortfall / norm;
        for (int j : condition.support) {
          normal[i][j] += gradient[i] * gradient[j] / norm;
        }
      }
    }
  }
}
