package org.hardplus.rbm.sweep;

/**
 * The 2^bits inputs that share all but their last bits with the first of them. An input is the
 * number that its bit string spells, so x1 is its highest bit.
 */
record Cube(long first, int bits) {
  long size() {
    return 1L << bits;
  }

  long end() {
    return first + size();
  }
}
