package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Matrices;
import org.hardplus.prover.algebra.Convergents;
import org.hardplus.prover.proof.Polynomials;

/**
 * Facial reduction. Where an inequality can be an equality, every Gram matrix is singular and
 * rounding would make it indefinite. So the basis is replaced by a rational one of its range.
 */
final class Faces {
  private static final double SHRINKING = 0.35;
  private static final double SMALL = 0.02;
  private static final double MIN_EIGENVALUE_GAP = 8;
  private static final double MAX_CHANCE_OF_ACCIDENT = 0.04;
  private static final List<Double> TOLERANCES = List.of(1e-8, 1e-6, 1e-5, 1e-4, 1e-3, 8e-3);

  private Faces() {}

  /** A basis that leaves out the directions in which the Gram matrix is seen to tend to zero. */
  static List<Polynomial> range(List<Polynomial> basis, double[][] gram, double[][] earlier) {
    List<Matrices.Eigenpair> pairs = Matrices.eigenpairs(gram);
    int rank = pairs.size();
    while (rank > 0 && isVanishing(pairs.get(rank - 1), earlier)) {
      rank--;
    }
    // A direction that vanishes slowly blurs the range, and may have to wait for another round.
    for (; rank < pairs.size(); rank++) {
      if (rank == 0 || pairs.get(rank - 1).value() > MIN_EIGENVALUE_GAP * pairs.get(rank).value()) {
        double[][] rows = echelon(pairs.subList(0, rank));
        for (double tolerance : TOLERANCES) {
          Optional<List<Polynomial>> range = rationalise(rows, basis, tolerance);
          if (range.isPresent()) {
            return range.get();
          }
        }
      }
    }
    return IntStream.range(0, basis.size())
        .filter(i -> !isVanishing(gram[i][i], earlier[i][i]))
        .mapToObj(basis::get)
        .toList();
  }

  private static boolean isVanishing(Matrices.Eigenpair pair, double[][] earlier) {
    return isVanishing(pair.value(), Matrices.quadraticForm(earlier, pair.vector()));
  }

  static boolean isVanishing(double now, double earlier) {
    return now < SMALL && now < SHRINKING * earlier;
  }

  /** The reduced row echelon form of the vectors, with large pivots. */
  private static double[][] echelon(List<Matrices.Eigenpair> pairs) {
    double[][] rows = pairs.stream().map(pair -> pair.vector().clone()).toArray(double[][]::new);
    for (int r = 0; r < rows.length; r++) {
      double[] row = rows[r];
      int pivot = 0;
      for (int j = 0; j < row.length; j++) {
        pivot = Math.abs(row[j]) > Math.abs(row[pivot]) ? j : pivot;
      }
      double scale = row[pivot];
      for (int j = 0; j < row.length; j++) {
        row[j] /= scale;
      }
      for (int other = 0; other < rows.length; other++) {
        if (other != r) {
          Matrices.addTo(rows[other], -rows[other][pivot], row);
        }
      }
    }
    return rows;
  }

  private static Optional<List<Polynomial>> rationalise(
      double[][] rows, List<Polynomial> basis, double tolerance) {
    List<Polynomial> range = new ArrayList<>();
    for (double[] row : rows) {
      List<Polynomial> parts = new ArrayList<>();
      for (int j = 0; j < row.length; j++) {
        Optional<Rational> entry = recognise(row[j], tolerance);
        if (entry.isEmpty()) {
          return Optional.empty();
        }
        parts.add(basis.get(j).scale(entry.get()));
      }
      range.add(Polynomials.sum(parts));
    }
    range.sort(Comparator.comparingInt(Polynomial::degree));
    return Optional.of(range);
  }

  /** A fraction so near, for its denominator, that this is unlikely to be an accident. */
  static Optional<Rational> recognise(double value, double tolerance) {
    return Convergents.convergents(value).stream()
        .filter(near -> Math.abs(value - near.value()) <= tolerance)
        .findFirst()
        .filter(
            near -> near.denominator() * near.denominator() * tolerance <= MAX_CHANCE_OF_ACCIDENT)
        .map(near -> Rational.of((long) near.numerator(), (long) near.denominator()));
  }
}
