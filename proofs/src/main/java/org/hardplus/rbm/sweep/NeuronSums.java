package org.hardplus.rbm.sweep;

import java.util.Arrays;

/** The innermost loops of {@link IntEvaluator}. */
interface NeuronSums {
  /**
   * Sets each lane of each leaf to the sum of ±max(0, table + shift) over the neurons, with that
   * leaf's shifts.
   */
  void outputs(int[][] shifts, int[][] sums);

  /**
   * Makes one for the tables. The first so many rows are subtracted, and the last is the sum of the
   * others with their signs.
   */
  interface Maker {
    NeuronSums of(int[][] tables, int subtracted);
  }

  /** The reference, as 2·max(0, y) = |y| + y. The JIT has vector code for abs but not for max. */
  static NeuronSums plain(int[][] tables, int subtracted) {
    int affine = tables.length - 1;
    return (shifts, sums) -> {
      Arrays.stream(sums).forEach(leaf -> Arrays.fill(leaf, 0));
      addSizes(tables, shifts, sums, 0, subtracted);
      Arrays.stream(sums).forEach(Lanes::negate);
      addSizes(tables, shifts, sums, subtracted, affine);
      for (int leaf = 0; leaf < sums.length; leaf++) {
        halve(sums[leaf], tables[affine], shifts[leaf][affine]);
      }
    };
  }

  private static void addSizes(int[][] tables, int[][] shifts, int[][] sums, int from, int to) {
    for (int row = from; row < to; row += IntEvaluator.GROUP) {
      for (int leaf = 0; leaf < sums.length; leaf++) {
        Lanes.addSizes(sums[leaf], tables, shifts[leaf], row);
      }
    }
  }

  private static void halve(int[] sizes, int[] table, int shift) {
    for (int lane = 0; lane < sizes.length; lane++) {
      sizes[lane] = (sizes[lane] + table[lane] + shift) >> 1;
    }
  }
}
