package org.hardplus.rbm.sweep;

import java.math.BigInteger;

/**
 * A way to hold an integer in several longs, as Σ limb[k]·2^(k·width). The limbs have spare bits,
 * so numbers are added limb by limb and carries wait until a sign or an order is wanted. A number
 * is normal when every limb but the last lies in [0, 2^width).
 *
 * <p>A "plane" array holds one limb of many numbers: planes[k][lane] is limb k of that lane.
 */
record Limbs(int count, int width) {
  private static final int TOP_BITS = 62;

  /** A limb converts to a double exactly. */
  private static final int MAX_WIDTH = 52;

  static final Limbs SINGLE = new Limbs(1, MAX_WIDTH);

  /**
   * Limbs for any signed sum of so many normal numbers whose sizes add up to at most the bound. A
   * lower limb of the sum stays below terms·2^width <= 2^62. The last stays below 2^62 + terms, and
   * a carry adds at most terms + 1 to either.
   */
  static Limbs holding(BigInteger bound, long terms) {
    int width = Math.min(MAX_WIDTH, TOP_BITS - BigInteger.valueOf(terms).bitLength());
    int beyondTop = Math.max(0, bound.bitLength() - TOP_BITS);
    return new Limbs(1 + (beyondTop + width - 1) / width, width);
  }

  int top() {
    return count - 1;
  }

  long[] split(BigInteger value) {
    long[] limbs = new long[count];
    BigInteger rest = value;
    for (int k = 0; k < top(); k++) {
      limbs[k] = rest.longValue() & mask();
      rest = rest.shiftRight(width);
    }
    limbs[top()] = rest.longValueExact();
    return limbs;
  }

  BigInteger join(long[] limbs) {
    BigInteger value = BigInteger.valueOf(limbs[top()]);
    for (int k = top() - 1; k >= 0; k--) {
      value = value.shiftLeft(width).add(BigInteger.valueOf(limbs[k]));
    }
    return value;
  }

  boolean isSumNegative(long[] first, long[] second) {
    long sum = 0;
    for (int k = 0; k < count; k++) {
      sum = first[k] + second[k] + (sum >> width);
    }
    return sum < 0;
  }

  /** Makes the number in each lane normal. */
  void carry(long[][] planes) {
    long mask = mask();
    for (int k = 0; k < top(); k++) {
      long[] lower = planes[k];
      long[] upper = planes[k + 1];
      for (int lane = 0; lane < lower.length; lane++) {
        long limb = lower[lane];
        upper[lane] += limb >> width;
        lower[lane] = limb & mask;
      }
    }
  }

  private long mask() {
    return (1L << width) - 1;
  }
}
