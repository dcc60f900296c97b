package org.hardplus.numeric;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Square matrices of doubles, as arrays of rows. */
public final class Matrices {
  private static final int MAX_SWEEPS = 40;

  /** An eigenvalue and a unit vector for it. */
  public record Eigenpair(double value, double[] vector) {}

  private Matrices() {}

  public static double[][] identity(int size) {
    double[][] identity = new double[size][size];
    for (int i = 0; i < size; i++) {
      identity[i][i] = 1;
    }
    return identity;
  }

  /** Adds a multiple of one vector to another. */
  public static void addTo(double[] target, double factor, double[] source) {
    for (int i = 0; i < source.length; i++) {
      target[i] += factor * source[i];
    }
  }

  /** The scalar product of the first entries. */
  public static double dot(double[] a, double[] b, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  public static double inner(double[][] a, double[][] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += dot(a[i], b[i], a.length);
    }
    return sum;
  }

  public static double quadraticForm(double[][] matrix, double[] vector) {
    double sum = 0;
    for (int i = 0; i < vector.length; i++) {
      sum += vector[i] * dot(matrix[i], vector, vector.length);
    }
    return sum;
  }

  public static double[][] plus(double[][] a, double factor, double[][] b) {
    double[][] sum = new double[a.length][];
    for (int i = 0; i < a.length; i++) {
      sum[i] = a[i].clone();
      addTo(sum[i], factor, b[i]);
    }
    return sum;
  }

  public static double[][] times(double[][] a, double[][] b) {
    double[][] product = new double[a.length][a.length];
    for (int i = 0; i < a.length; i++) {
      for (int k = 0; k < a.length; k++) {
        addTo(product[i], a[i][k], b[k]);
      }
    }
    return product;
  }

  public static double[][] symmetrised(double[][] matrix) {
    double[][] mean = new double[matrix.length][matrix.length];
    for (int i = 0; i < matrix.length; i++) {
      for (int j = 0; j < matrix.length; j++) {
        mean[i][j] = (matrix[i][j] + matrix[j][i]) / 2;
      }
    }
    return mean;
  }

  /**
   * The lower Cholesky factor, read from the lower triangle. A pivot that is not above this share
   * of its diagonal entry leaves a column of zeros, and {@link #solve} then sets that unknown to 0.
   */
  public static double[][] cholesky(double[][] matrix, double tolerance) {
    double[][] factor = new double[matrix.length][];
    for (int i = 0; i < matrix.length; i++) {
      double[] row = new double[i + 1];
      for (int j = 0; j < i; j++) {
        row[j] = factor[j][j] == 0 ? 0 : (matrix[i][j] - dot(row, factor[j], j)) / factor[j][j];
      }
      double pivot = matrix[i][i] - dot(row, row, i);
      row[i] = pivot > tolerance * Math.abs(matrix[i][i]) ? Math.sqrt(pivot) : 0;
      factor[i] = row;
    }
    return factor;
  }

  /** Solves the system that has this Cholesky factor. */
  public static double[] solve(double[][] factor, double[] right) {
    double[] x = new double[right.length];
    for (int i = 0; i < x.length; i++) {
      x[i] = factor[i][i] == 0 ? 0 : (right[i] - dot(factor[i], x, i)) / factor[i][i];
    }
    for (int i = x.length - 1; i >= 0; i--) {
      x[i] = factor[i][i] == 0 ? 0 : x[i] / factor[i][i];
      for (int j = 0; j < i; j++) {
        x[j] -= factor[i][j] * x[i];
      }
    }
    return x;
  }

  public static boolean isDefinite(double[][] matrix) {
    double[][] factor = cholesky(matrix, 0);
    for (int i = 0; i < factor.length; i++) {
      if (factor[i][i] == 0) {
        return false;
      }
    }
    return true;
  }

  /** The inverse of a positive definite matrix. */
  public static double[][] inverse(double[][] matrix) {
    double[][] factor = cholesky(matrix, 0);
    double[][] inverse = identity(matrix.length);
    Arrays.setAll(inverse, i -> solve(factor, inverse[i]));
    return inverse;
  }

  /** Of a symmetric matrix, largest first, by Jacobi's rotations. */
  public static List<Eigenpair> eigenpairs(double[][] symmetric) {
    double[][] a = symmetrised(symmetric);
    double[][] vectors = identity(a.length);
    boolean rotated = true;
    for (int sweep = 0; sweep < MAX_SWEEPS && rotated; sweep++) {
      rotated = false;
      for (int p = 0; p < a.length; p++) {
        for (int q = 0; q < p; q++) {
          if (Math.abs(a[p][q]) > 1e-14 * (Math.abs(a[p][p]) + Math.abs(a[q][q]))) {
            annihilate(a, vectors, p, q);
            rotated = true;
          }
        }
      }
    }
    return IntStream.range(0, a.length)
        .mapToObj(i -> new Eigenpair(a[i][i], vectors[i]))
        .sorted(Comparator.comparingDouble(pair -> -pair.value()))
        .toList();
  }

  private static void annihilate(double[][] a, double[][] vectors, int p, int q) {
    double theta = (a[q][q] - a[p][p]) / (2 * a[p][q]);
    double tangent = Math.copySign(1, theta) / (Math.abs(theta) + Math.sqrt(theta * theta + 1));
    double cosine = 1 / Math.sqrt(tangent * tangent + 1);
    double sine = tangent * cosine;
    for (double[] row : a) {
      double first = row[p];
      row[p] = cosine * first - sine * row[q];
      row[q] = sine * first + cosine * row[q];
    }
    rotate(a[p], a[q], cosine, sine);
    rotate(vectors[p], vectors[q], cosine, sine);
  }

  private static void rotate(double[] p, double[] q, double cosine, double sine) {
    for (int i = 0; i < p.length; i++) {
      double first = p[i];
      p[i] = cosine * first - sine * q[i];
      q[i] = sine * first + cosine * q[i];
    }
  }

  public static double dot(double[] a, double[] b) {
    return dot(a, b, a.length);
  }
}
