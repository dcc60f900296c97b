package org.hardplus.rbm.partition;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.rbm.model.Rbm;

/**
 * An RBM, with what decides which numbers can hold its masses.
 *
 * @param reach above the size of the log of any mass without the offset, and of any part of one
 * @param growth about the log of the greatest product over the hidden units, for estimates of time
 */
record Machine(Rbm rbm, Rational reach, boolean fitsDoubles, double growth) {
  /** With this reach, the product of the 2^9 masses of a block has an exponent below 2^60. */
  static final Rational WIDE_REACH = Rational.ONE.shiftLeft(50);

  static Machine of(Rbm rbm) {
    BigInteger reach =
        Stream.concat(rbm.weights().stream(), Stream.of(rbm.visibleBias(), rbm.hiddenBias()))
            .flatMap(List::stream)
            .map(Machine::boundOnSize)
            .reduce(BigInteger.valueOf(rbm.hidden() + 1L), BigInteger::add);
    double widestInput = 0;
    double growth = 0;
    for (int j = 0; j < rbm.hidden(); j++) {
      double greatest = Doubles.near(rbm.hiddenBias().get(j));
      double width = Math.abs(greatest);
      for (Rational exact : rbm.weights().get(j)) {
        double weight = Doubles.near(exact);
        greatest += Math.max(0, weight);
        width += Math.abs(weight);
      }
      widestInput = Math.max(widestInput, width);
      growth += softplus(greatest);
    }
    return new Machine(rbm, Rational.of(reach), widestInput <= DoubleBlocks.MAX_INPUT, growth);
  }

  static double softplus(double x) {
    return Math.max(0, x) + Math.log1p(Math.exp(-Math.abs(x)));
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

  /** For a pass over all visible states. The wider the machine, the fewer share a block's start. */
  double passSeconds(int bits) {
    Format format = format(bits);
    int lowBits = Blocks.lowBits(rbm.visible(), rbm.hidden(), format.tableSize());
    double raised = (rbm.visible() - lowBits) / 2.0;
    double start = format.rowSeconds() + raised * format.productSeconds(bits);
    double unit = format.factorSeconds(bits) + Math.scalb(start, -lowBits);
    double splits = format == Format.DOUBLE ? DoubleBlocks.runs(growth, rbm.hidden()) : 0;
    double state = format.stateSeconds(bits) + rbm.hidden() * unit + splits * Format.SPLIT_SECONDS;
    return format.crowding(rbm)
        * (format.tableSeconds(rbm, bits) + Math.scalb(state, rbm.visible()));
  }

  /** For the masses of single states, which are never in doubles. */
  double statesSeconds(double count, int bits) {
    Format format = format(Math.max(bits, Wide.BITS));
    double unit = format.factorSeconds(bits) + rbm.visible() / 2.0 * format.productSeconds(bits);
    return format.tableSeconds(rbm, bits) + count * (rbm.hidden() + 4.0) * unit;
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
