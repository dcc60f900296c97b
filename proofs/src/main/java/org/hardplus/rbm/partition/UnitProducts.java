package org.hardplus.rbm.partition;

/** The innermost loop of {@link DoubleBlocks}, which takes the hidden units two at a time. */
interface UnitProducts {
  /**
   * Multiplies each place of each block by 1 + highs[block][j]·table[j][place], for each j from the
   * first up to the end.
   */
  void multiply(double[][] products, double[][] highs, int first, int end);

  /** Makes one for a table, which has a row for each hidden unit. */
  interface Maker {
    UnitProducts of(double[][] table);
  }

  /** The reference, which the JIT vectorises as far as it can. */
  static UnitProducts plain(double[][] table) {
    return (products, highs, first, end) -> {
      for (int j = first; j < end; j += 2) {
        // A factor of 1 + 0 is exact.
        boolean alone = j + 1 == end;
        for (int block = 0; block < products.length; block++) {
          double[] high = highs[block];
          takeTwo(
              products[block],
              high[j],
              table[j],
              alone ? 0 : high[j + 1],
              table[alone ? j : j + 1]);
        }
      }
    };
  }

  private static void takeTwo(double[] products, double a, double[] lowA, double b, double[] lowB) {
    for (int place = 0; place < products.length; place++) {
      products[place] *= (1 + a * lowA[place]) * (1 + b * lowB[place]);
    }
  }
}
