package org.hardplus.rbm.partition;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.List;

/**
 * The number (high · 2^62 + low) · 2^(exponent - 123), whose mantissa has exactly 124 bits. The
 * caller keeps exponents below 2^61 in size. A number changes only before it is first returned.
 */
final class Wide implements Serializable {
  private static final long serialVersionUID = 1L;

  static final int BITS = 120;
  static final Arithmetic<Wide> ARITHMETIC = new Operations();

  private static final int LIMB = 62;
  private static final long MASK = (1L << LIMB) - 1;
  private static final long LEADING_ONE = 1L << (LIMB - 1);

  private long high;
  private long low;
  private long exponent;

  private Wide(long high, long low, long exponent) {
    this.high = high;
    this.low = low;
    this.exponent = exponent;
  }

  /** Exactly value · 2^twos, for a positive, normal double. */
  static Wide of(double value, long twos) {
    long fraction = Double.doubleToRawLongBits(value) << 12 >>> 3;
    return new Wide(LEADING_ONE | fraction, 0, twos + Math.getExponent(value));
  }

  /** This over 2^exponent, from 1 to 2, within 2^-53 + 2^-61 of its size. */
  double significand() {
    return high * 0x1p-61;
  }

  long exponent() {
    return exponent;
  }

  private Wide copy() {
    return new Wide(high, low, exponent);
  }

  /**
   * Takes the product of the mantissas over 2^124, which is at least 2^122. Cutting the two cross
   * terms and dropping low · low lose under 1 each, and 3/2^122 is three quarters of a step.
   */
  private void multiply(Wide other) {
    long bottom = (high * other.high & MASK) + upper(high, other.low) + upper(low, other.high);
    long top = upper(high, other.high) + (bottom >>> LIMB);
    long full = top >>> (LIMB - 1);
    long shift = 1 - full;
    high = top << shift | (bottom >>> (LIMB - 1) & shift);
    low = bottom << shift & MASK;
    exponent += other.exponent + full;
  }

  /** The floor of left · right / 2^62, for two limbs. */
  private static long upper(long left, long right) {
    return Math.multiplyHigh(left << 1, right << 1);
  }

  /** Aligning and carrying each lose under 2^-123 of the sum. */
  private void add(long otherHigh, long otherLow, long otherExponent) {
    // Masks order the terms, as a branch here would be mispredicted half of the time.
    long gap = exponent - otherExponent;
    long swap = gap >> 63;
    long highs = (high ^ otherHigh) & swap;
    long lows = (low ^ otherLow) & swap;
    long smallHigh = otherHigh ^ highs;
    long smallLow = otherLow ^ lows;
    long shift = (gap ^ swap) - swap;
    if (shift >= LIMB) {
      smallLow = smallHigh;
      smallHigh = 0;
      shift = Math.min(shift - LIMB, LIMB);
    }
    long bottom = (low ^ lows) + (smallLow >>> shift | (smallHigh << (LIMB - shift) & MASK));
    long top = (high ^ highs) + (smallHigh >>> shift) + (bottom >>> LIMB);
    long carry = top >>> LIMB;
    high = top >>> carry;
    low = (bottom & MASK) >>> carry | (top & carry) << (LIMB - 1);
    exponent += carry - (gap & swap);
  }

  /** Numbers side by side in memory. As objects, a long row would miss the cache at each one. */
  private static final class Row extends AbstractList<Wide> {
    private static final int FIELDS = 3;

    private final long[] fields;

    Row(int size) {
      fields = new long[FIELDS * size];
    }

    static Row of(List<Wide> values) {
      if (values instanceof Row row) {
        return row;
      }
      Row row = new Row(values.size());
      for (int j = 0; j < values.size(); j++) {
        row.store(j, values.get(j));
      }
      return row;
    }

    private void store(int j, Wide value) {
      fields[FIELDS * j] = value.high;
      fields[FIELDS * j + 1] = value.low;
      fields[FIELDS * j + 2] = value.exponent;
    }

    @Override
    public Wide get(int j) {
      return new Wide(fields[FIELDS * j], fields[FIELDS * j + 1], fields[FIELDS * j + 2]);
    }

    @Override
    public int size() {
      return fields.length / FIELDS;
    }
  }

  private static final class Operations implements Arithmetic<Wide> {
    @Override
    public int bits() {
      return BITS;
    }

    @Override
    public Wide of(BigFloat value) {
      BigFloat cut = value.withLength(2 * LIMB);
      return new Wide(
          cut.mantissa().shiftRight(LIMB).longValue(),
          cut.mantissa().longValue() & MASK,
          cut.exponent().longValueExact() + 2 * LIMB - 1);
    }

    @Override
    public BigFloat exact(Wide value) {
      return new BigFloat(
          BigInteger.valueOf(value.high).shiftLeft(LIMB).add(BigInteger.valueOf(value.low)),
          BigInteger.valueOf(value.exponent - 2 * LIMB + 1));
    }

    @Override
    public Wide times(Wide left, Wide right) {
      Wide product = left.copy();
      product.multiply(right);
      return product;
    }

    @Override
    public Wide plus(Wide left, Wide right) {
      Wide sum = left.copy();
      sum.add(right.high, right.low, right.exponent);
      return sum;
    }

    @Override
    public boolean isBelow(Wide left, Wide right) {
      if (left.exponent != right.exponent) {
        return left.exponent < right.exponent;
      }
      return left.high == right.high ? left.low < right.low : left.high < right.high;
    }

    @Override
    public List<Wide> row(List<Wide> values) {
      return Row.of(values);
    }

    @Override
    public List<Wide> products(List<Wide> left, List<Wide> right) {
      Row lefts = Row.of(left);
      Row rights = Row.of(right);
      Row products = new Row(lefts.size());
      for (int j = 0; j < lefts.size(); j++) {
        Wide product = lefts.get(j);
        product.multiply(rights.get(j));
        products.store(j, product);
      }
      return products;
    }

    @Override
    public Wide productOfOnePlus(List<Wide> left, List<Wide> right) {
      Row lefts = Row.of(left);
      Row rights = Row.of(right);
      Wide product = new Wide(LEADING_ONE, 0, 0);
      for (int j = 0; j < lefts.size(); j++) {
        Wide factor = lefts.get(j);
        factor.multiply(rights.get(j));
        factor.add(LEADING_ONE, 0, 0);
        product.multiply(factor);
      }
      return product.copy();
    }
  }
}
