package org.hardplus.partition;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.model.Rbm;

/**
 * An RBM, with what decides which numbers can hold its masses.
 *
 * @param reach above the size of the log of any mass without the offset, and of any part of one
 */
record Machine(Rbm rbm, Rational reach, boolean fitsDoubles) {
  /** With this reach, the product of the 2^9 masses of a block has an exponent below 2^60. */
  static final Rational WIDE_REACH = Rational.ONE.shiftLeft(50);

  static Machine of(Rbm rbm) {
    BigInteger reach =
        Stream.concat(rbm.weights().stream(), Stream.of(rbm.visibleBias(), rbm.hiddenBias()))
            .flatMap(List::stream)
            .map(Machine::boundOnSize)
            .reduce(BigInteger.valueOf(rbm.hidden() + 1L), BigInteger::add);
    return new Machine(rbm, Rational.of(reach), DoubleBlocks.fits(rbm));
  }

  private static BigInteger boundOnSize(Rational value) {
    int twos = value.numerator().bitLength() - value.denominator().bitLength() + 1;
    return BigInteger.ONE.shiftLeft(Math.max(0, twos));
  }

  /** The fastest format that has so many bits and cannot overflow. */
  Format format(int bits) {
    if (bits > Wide.BITS || reach.compareTo(WIDE_REACH) > 0) {
      return Format.BIG;
    }
    return bits <= DoubleBlocks.BITS && fitsDoubles ? Format.DOUBLE : Format.WIDE;
  }

  int bits(int wanted) {
    return format(wanted).bits(wanted);
  }

  /** The drift of a sum of masses in steps: it goes through a block, and then a balanced tree. */
  long steps() {
    return ProductForm.steps(rbm) + (1L << Blocks.MAX_LOW_BITS) + rbm.visible() + 2;
  }

  /** For a pass over all visible states. */
  double passSeconds(int bits) {
    double state = 2e-9 + (rbm.hidden() + 2) * format(bits).factorSeconds(bits);
    return Format.tableSeconds(rbm, bits) + Math.scalb(state, rbm.visible());
  }

  /** For the masses of single states, which are never in doubles. */
  double statesSeconds(double count, int bits) {
    double factor = format(Math.max(bits, Wide.BITS)).factorSeconds(bits);
    double state = (rbm.hidden() + 1.0) * (rbm.visible() / 4.0 + 1) * factor;
    return Format.tableSeconds(rbm, bits) + count * state;
  }

  Enumeration<?> enumeration(int bits) {
    return switch (format(bits)) {
      case DOUBLE ->
          new Enumeration<>(Wide.ARITHMETIC, DoubleBlocks.of(rbm), new Drift(this, bits(bits)));
      case WIDE, BIG -> plain(form(bits));
    };
  }

  private <T> Enumeration<T> plain(ProductForm<T> form) {
    Drift drift = new Drift(this, form.arithmetic().bits());
    return new Enumeration<>(form.arithmetic(), new PlainBlocks<>(form), drift);
  }

  ProductForm<?> form(int bits) {
    return format(bits) == Format.BIG
        ? ProductForm.of(rbm, new BigArithmetic(bits), bits)
        : ProductForm.of(rbm, Wide.ARITHMETIC, Wide.BITS);
  }
}
