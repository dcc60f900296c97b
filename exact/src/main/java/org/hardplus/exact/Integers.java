package org.hardplus.exact;

import java.math.BigInteger;

/** Integer routines that the JDK lacks, or has only in a slow form. */
final class Integers {
  // Numbers of any size are let through if their ratio is simple enough to finish this soon.
  private static final int CHEAP_ROUNDS = 16;

  private Integers() {}

  /** The greatest common divisor of two numbers that are not negative. */
  static long gcd(long a, long b) {
    if (a == 0 || b == 0) {
      return a | b;
    }
    int twos = Long.numberOfTrailingZeros(a | b);
    a >>= Long.numberOfTrailingZeros(a);
    while (b != 0) {
      b >>= Long.numberOfTrailingZeros(b);
      long difference = Math.abs(a - b);
      a = Math.min(a, b);
      b = difference;
    }
    return a << twos;
  }

  /** The greatest common divisor. Twos come off first, so a power of two costs next to nothing. */
  static BigInteger gcd(BigInteger a, BigInteger b) {
    if (a.signum() == 0 || b.signum() == 0) {
      return a.add(b).abs();
    }
    BigInteger oddA = a.abs().shiftRight(a.getLowestSetBit());
    BigInteger oddB = b.abs().shiftRight(b.getLowestSetBit());
    return lehmer(oddA.max(oddB), oddA.min(oddB))
        .shiftLeft(Math.min(a.getLowestSetBit(), b.getLowestSetBit()));
  }

  /**
   * Runs Euclid's steps on the leading bits of a >= b > 0 and applies them in one go. Their matrix
   * has determinant 1 or -1, so it keeps the divisor whatever the other bits are.
   */
  private static BigInteger lehmer(BigInteger a, BigInteger b) {
    for (int round = 0; b.bitLength() >= Long.SIZE; round++) {
      if (round == CHEAP_ROUNDS) {
        LimitException.check("the size in bits of a gcd", b.bitLength(), Rational.MAX_GCD_BITS);
      }
      Work.spend(40 + a.bitLength() / 32);
      int shift = a.bitLength() - 62;
      long[] upper = {a.shiftRight(shift).longValue(), 1, 0};
      long[] lower = {b.shiftRight(shift).longValue(), 0, 1};
      while (lower[0] >= 1L << 32) {
        long q = upper[0] / lower[0];
        long[] next = {upper[0] - q * lower[0], upper[1] - q * lower[1], upper[2] - q * lower[2]};
        upper = lower;
        lower = next;
      }
      BigInteger first = combine(upper[1], a, upper[2], b);
      BigInteger second = combine(lower[1], a, lower[2], b);
      if (first.max(second).compareTo(a) >= 0) {
        // The leading bits gave no progress, so take one step in full.
        first = b;
        Work.spend(ofQuotient(a, b));
        second = a.mod(b);
      }
      a = first.max(second);
      b = first.min(second);
    }
    if (b.signum() == 0) {
      return a;
    }
    return b.equals(BigInteger.ONE)
        ? b
        : BigInteger.valueOf(gcd(b.longValue(), a.mod(b).longValue()));
  }

  private static BigInteger combine(long p, BigInteger a, long q, BigInteger b) {
    return a.multiply(BigInteger.valueOf(p)).add(b.multiply(BigInteger.valueOf(q))).abs();
  }

  static BigInteger multiply(BigInteger a, BigInteger b) {
    Work.spend(Work.ofProduct(a.bitLength(), b.bitLength()));
    return a.multiply(b);
  }

  private static long ofQuotient(BigInteger a, BigInteger b) {
    return 4 * Work.ofProduct(Math.max(0, a.bitLength() - b.bitLength()), b.bitLength());
  }

  /** The floor of a * 2^shift / b, for b > 0 and a shift of either sign. */
  static BigInteger floorDivide(BigInteger a, int shift, BigInteger b) {
    // A right shift floors too, and floor(floor(x)/n) = floor(x/n) for a positive integer n.
    int twos = b.getLowestSetBit();
    BigInteger dividend = a.shiftLeft(shift - twos);
    if (twos == b.bitLength() - 1) {
      return dividend;
    }
    Work.spend(ofQuotient(dividend, b));
    BigInteger[] division = dividend.divideAndRemainder(b.shiftRight(twos));
    return division[1].signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
  }

  /** The floor of the square root of n >= 0. */
  static BigInteger sqrt(BigInteger n) {
    Work.spend(4 * Work.ofProduct(n.bitLength(), n.bitLength()));
    BigInteger root;
    if (n.bitLength() <= 52) {
      root = BigInteger.valueOf((long) Math.sqrt(n.doubleValue()) + 1);
    } else {
      // From any positive guess g, Newton's step (g + n/g)/2 is at least sqrt(n).
      int shift = n.bitLength() / 4 - 1;
      BigInteger guess = sqrt(n.shiftRight(2 * shift)).shiftLeft(shift);
      root = guess.add(n.divide(guess)).shiftRight(1);
    }
    while (root.multiply(root).compareTo(n) > 0) {
      root = root.subtract(BigInteger.ONE);
    }
    return root;
  }
}
