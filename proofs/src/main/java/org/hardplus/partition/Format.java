package org.hardplus.partition;

import org.hardplus.model.Rbm;

/** A kind of number, fastest first. Its costs are seconds of one core of a recent processor. */
enum Format {
  DOUBLE,
  WIDE,
  BIG;

  /** The bits that it gives when so many are asked for. */
  int bits(int wanted) {
    return switch (this) {
      case DOUBLE -> DoubleBlocks.BITS;
      case WIDE -> Wide.BITS;
      case BIG -> wanted;
    };
  }

  /** For one factor 1 + a·b of a mass. */
  double factorSeconds(int bits) {
    return switch (this) {
      case DOUBLE -> 0.15e-9;
      case WIDE -> 6e-9;
      case BIG -> 2e-7 + 3e-10 * bits + 5e-13 * bits * bits;
    };
  }

  /** For one exp or log. */
  static double enclosureSeconds(int bits) {
    return 5e-6 + 2e-8 * bits + 2e-11 * bits * bits;
  }

  static double tableSeconds(Rbm rbm, int bits) {
    return (rbm.visible() + 1.0) * (rbm.hidden() + 1.0) * enclosureSeconds(bits);
  }
}
