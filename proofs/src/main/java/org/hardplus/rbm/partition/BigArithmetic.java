package org.hardplus.rbm.partition;

import java.math.BigInteger;
import java.util.List;

/**
 * Any precision and any exponent. Mantissas have bits + 4 bits, so a cut loses under an eighth of a
 * step, and no operation cuts more than twice.
 */
record BigArithmetic(int bits) implements Arithmetic<BigFloat> {
  private int length() {
    return bits + 4;
  }

  @Override
  public BigFloat of(BigFloat value) {
    return value.withLength(length());
  }

  @Override
  public BigFloat exact(BigFloat value) {
    return value;
  }

  @Override
  public BigFloat times(BigFloat left, BigFloat right) {
    BigInteger product = left.mantissa().multiply(right.mantissa());
    return of(new BigFloat(product, left.exponent().add(right.exponent())));
  }

  @Override
  public BigFloat plus(BigFloat left, BigFloat right) {
    BigInteger gap = left.exponent().subtract(right.exponent());
    BigFloat larger = gap.signum() >= 0 ? left : right;
    BigFloat smaller = gap.signum() >= 0 ? right : left;
    int shift = gap.bitLength() < Integer.SIZE - 1 ? Math.abs(gap.intValue()) : length();
    BigInteger sum = larger.mantissa().add(smaller.mantissa().shiftRight(shift));
    return of(new BigFloat(sum, larger.exponent()));
  }

  @Override
  public boolean isBelow(BigFloat left, BigFloat right) {
    int order = left.exponent().compareTo(right.exponent());
    return order == 0 ? left.mantissa().compareTo(right.mantissa()) < 0 : order < 0;
  }

  @Override
  public BigFloat productOfOnePlus(List<BigFloat> left, List<BigFloat> right) {
    BigFloat one = of(BigFloat.ONE);
    BigFloat product = one;
    for (int j = 0; j < left.size(); j++) {
      product = times(product, plus(one, times(left.get(j), right.get(j))));
    }
    return product;
  }
}
