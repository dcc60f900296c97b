package org.hardplus.rbm.partition;

import org.hardplus.rbm.model.Rbm;

/**
 * A kind of number, fastest first. Its costs are seconds of one busy core, as docs/benchmarks.md
 * measures them.
 */
enum Format {
  DOUBLE,
  WIDE,
  BIG;

  /** For splitting off the exponent of one double. */
  static final double SPLIT_SECONDS = 1.3e-9;

  /** For turning a parameter into an exact number, and looking at its size. */
  private static final double READING_SECONDS = 1.7e-6;

  private static final double DIGITWISE_EXP_SECONDS = 1.5e-6;

  /** The bits that it gives when so many are asked for. */
  int bits(int wanted) {
    return switch (this) {
      case DOUBLE -> DoubleBlocks.BITS;
      case WIDE -> Wide.BITS;
      case BIG -> wanted;
    };
  }

  /** The entries that its table of low bits aims at. */
  int tableSize() {
    return this == DOUBLE ? DoubleBlocks.TABLE_SIZE : PlainBlocks.TABLE_SIZE;
  }

  /** For one factor 1 + a·b of a mass. */
  double factorSeconds(int bits) {
    return switch (this) {
      case DOUBLE -> 0.13e-9;
      case WIDE -> 13e-9;
      case BIG -> 2.5e-7 + 3e-10 * bits + 5e-13 * bits * bits;
    };
  }

  /** For one product a·b in a row of them. */
  double productSeconds(int bits) {
    return this == DOUBLE ? 0.5e-9 : 0.5 * factorSeconds(bits);
  }

  /** For starting the loop over the places of a block, which doubles do for each hidden unit. */
  double rowSeconds() {
    return this == DOUBLE ? 3e-9 : 0;
  }

  /** For a state, apart from its hidden units. */
  double stateSeconds(int bits) {
    return this == DOUBLE ? 3e-9 : 50e-9 + 2 * factorSeconds(bits);
  }

  /** Big numbers are objects, and collecting garbage slows everything as they fill the heap. */
  double crowding(Rbm rbm) {
    return this == BIG ? 1 + (rbm.visible() + 1.0) * (rbm.hidden() + 1.0) / 1e6 : 1;
  }

  /** For one exp or log. */
  static double enclosureSeconds(int bits) {
    return 5e-6 + 2e-8 * bits + 2e-11 * bits * bits;
  }

  /** For reading the parameters and taking their exponentials. */
  double tableSeconds(Rbm rbm, int bits) {
    double exp = this == DOUBLE ? DIGITWISE_EXP_SECONDS : enclosureSeconds(bits);
    return (rbm.visible() + 1.0) * (rbm.hidden() + 1.0) * (READING_SECONDS + exp);
  }
}
