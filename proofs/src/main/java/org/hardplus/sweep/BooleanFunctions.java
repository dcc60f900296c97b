package org.hardplus.sweep;

import java.util.function.LongPredicate;

/** Boolean functions of the number that a bit string spells. */
public final class BooleanFunctions {
  private static final long EVERY_SECOND_BIT = 0x5555_5555_5555_5555L;

  private BooleanFunctions() {}

  public static LongPredicate parity() {
    return BooleanFunctions::isOdd;
  }

  public static LongPredicate majority(int n) {
    return input -> 2 * Long.bitCount(input) > n;
  }

  /** The inner product of the two halves of the input, modulo 2, for an even n. */
  public static LongPredicate innerProduct(int n) {
    int half = n / 2;
    return input -> isOdd(input & (input >> half));
  }

  /** x1·x2 + x3·x4 + ... modulo 2, for an even n. */
  public static LongPredicate adjacentInnerProduct() {
    return input -> isOdd(input & (input >> 1) & EVERY_SECOND_BIT);
  }

  private static boolean isOdd(long bits) {
    return (Long.bitCount(bits) & 1) == 1;
  }
}
