package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hardplus.numeric.Matrices;

/** The coefficients that one symmetric matrix of unknowns has in each of some linear equations. */
final class SparseBlock {
  private record Entry(int i, int j, double value) {}

  /** The coefficients in one equation, packed for the inner loops. */
  private static final class Slice {
    private final int equation;
    private final int[] is;
    private final int[] js;
    private final double[] values;

    Slice(int equation, List<Entry> entries) {
      this.equation = equation;
      this.is = entries.stream().mapToInt(Entry::i).toArray();
      this.js = entries.stream().mapToInt(Entry::j).toArray();
      this.values = entries.stream().mapToDouble(Entry::value).toArray();
    }

    double at(double[][] matrix) {
      double sum = 0;
      for (int k = 0; k < values.length; k++) {
        sum += values[k] * matrix[is[k]][js[k]];
      }
      return sum;
    }
  }

  /** Collects coefficients in any order. */
  static final class Builder {
    private final int size;
    private final SortedMap<Integer, List<Entry>> entries = new TreeMap<>();

    Builder(int size) {
      this.size = size;
    }

    /** Sets the coefficient of the entry and of its mirror image. */
    Builder add(int equation, int i, int j, double value) {
      List<Entry> slice = entries.computeIfAbsent(equation, key -> new ArrayList<>());
      slice.add(new Entry(i, j, value));
      if (i != j) {
        slice.add(new Entry(j, i, value));
      }
      return this;
    }

    int size() {
      return size;
    }

    SparseBlock build() {
      return new SparseBlock(
          size,
          entries.entrySet().stream()
              .map(entry -> new Slice(entry.getKey(), entry.getValue()))
              .toArray(Slice[]::new));
    }
  }

  private final int size;
  private final Slice[] slices;

  private SparseBlock(int size, Slice[] slices) {
    this.size = size;
    this.slices = slices;
  }

  int size() {
    return size;
  }

  /** Adds a multiple of the matrix's share to each equation. */
  void apply(double factor, double[][] matrix, double[] sums) {
    for (Slice slice : slices) {
      sums[slice.equation] += factor * slice.at(matrix);
    }
  }

  /** The sum of the equations' coefficient matrices, with these weights. */
  double[][] combine(double[] weights) {
    double[][] sum = new double[size][size];
    for (Slice slice : slices) {
      for (int k = 0; k < slice.values.length; k++) {
        sum[slice.is[k]][slice.js[k]] += weights[slice.equation] * slice.values[k];
      }
    }
    return sum;
  }

  /** Adds trace(A_r X A_s Z) to each entry (r, s) of the lower triangle. Returns the operations. */
  long addSchur(double[][] x, double[][] z, double[][] schur) {
    long work = 0;
    double[][] right = new double[size][size];
    double[][] product = new double[size][size];
    boolean[] touched = new boolean[size];
    for (int r = 0; r < slices.length; r++) {
      Slice slice = slices[r];
      for (int k = 0; k < slice.values.length; k++) {
        Matrices.addTo(right[slice.is[k]], slice.values[k], z[slice.js[k]]);
        touched[slice.is[k]] = true;
      }
      work += (long) slice.values.length * size;
      for (double[] row : product) {
        Arrays.fill(row, 0);
      }
      for (int k = 0; k < size; k++) {
        if (touched[k]) {
          for (int i = 0; i < size; i++) {
            Matrices.addTo(product[i], x[i][k], right[k]);
          }
          Arrays.fill(right[k], 0);
          touched[k] = false;
          work += (long) size * size;
        }
      }
      for (int s = 0; s <= r; s++) {
        schur[slice.equation][slices[s].equation] += slices[s].at(product);
        work += 4 + 2L * slices[s].values.length;
      }
    }
    return work;
  }
}
