package org.hardplus.rbm.sweep;

/**
 * Loops over the lanes, one for each setting of an input's last bits. They are small and free of
 * branches so that the JIT compiler turns them into vector instructions.
 */
final class Lanes {
  private static final long TABLE_BYTES = 32 << 20;

  private Lanes() {}

  /** The most bits up to those wanted whose tables fit a fixed amount of memory. */
  static int bits(int wanted, long bytesPerLane) {
    long lanes = Math.max(1, TABLE_BYTES / Math.max(1, bytesPerLane));
    return Math.min(wanted, Long.numberOfTrailingZeros(Long.highestOneBit(lanes)));
  }

  /** Sets each lane to the constant plus the weights of its one bits. */
  static void tabulate(long[] table, long constant, long[] weights) {
    table[0] = constant;
    for (int bit = 0; 1 << bit < table.length; bit++) {
      int half = 1 << bit;
      for (int lane = 0; lane < half; lane++) {
        table[half + lane] = table[lane] + weights[bit];
      }
    }
  }

  /** Adds |y| for four neurons from the first on, where y is a table's lane plus a shift. */
  static void addSizes(int[] sums, int[][] tables, int[] shifts, int first) {
    int[] a = tables[first];
    int[] b = tables[first + 1];
    int[] c = tables[first + 2];
    int[] d = tables[first + 3];
    int p = shifts[first];
    int q = shifts[first + 1];
    int r = shifts[first + 2];
    int s = shifts[first + 3];
    for (int x = 0; x < sums.length; x++) {
      sums[x] += Math.abs(a[x] + p) + Math.abs(b[x] + q) + Math.abs(c[x] + r) + Math.abs(d[x] + s);
    }
  }

  static void negate(int[] sums) {
    for (int x = 0; x < sums.length; x++) {
      sums[x] = -sums[x];
    }
  }

  static void addHardplus(long[] sums, long[] table, long shift) {
    for (int x = 0; x < sums.length; x++) {
      long y = table[x] + shift;
      sums[x] += y & ~(y >> 63);
    }
  }

  static void setShifted(long[] result, long[] table, long shift) {
    for (int x = 0; x < result.length; x++) {
      result[x] = table[x] + shift;
    }
  }

  /** Sets the second limb of table + shift, with the carry from the first. */
  static void setSecondLimb(long[] limb, int width, long[][] tables, long[] shifts) {
    long[] first = tables[0];
    long[] second = tables[1];
    long p = shifts[0];
    long q = shifts[1];
    for (int x = 0; x < limb.length; x++) {
      limb[x] = second[x] + q + ((first[x] + p) >> width);
    }
  }

  /** Moves from one limb of table + shift, with its carry, to the next. */
  static void carryInto(long[] limb, int width, long[] table, long shift) {
    for (int x = 0; x < limb.length; x++) {
      limb[x] = table[x] + shift + (limb[x] >> width);
    }
  }

  static void addUnlessNegative(long[] sums, long[] signs, long[] table, long shift) {
    for (int x = 0; x < sums.length; x++) {
      sums[x] += (table[x] + shift) & ~(signs[x] >> 63);
    }
  }

  static void addUnlessNegative(long[] sums, long[] signs, long gain) {
    for (int x = 0; x < sums.length; x++) {
      sums[x] += gain & ~(signs[x] >> 63);
    }
  }

  static void subtract(long[] sums, long[] others) {
    for (int x = 0; x < sums.length; x++) {
      sums[x] -= others[x];
    }
  }
}
