package org.hardplus.rbm.partition;

import java.util.List;

/**
 * The masses of all visible states, in blocks that any thread may ask for. State number block ·
 * 2^lowBits + place has unit i at 1 where its bit i is. Each mass is within {@link
 * ProductForm#steps}.
 */
interface Blocks<T> {
  int MAX_LOW_BITS = 9;

  int lowBits();

  List<T> masses(long block);

  /** So many bits of a block's number tell it from the others of its batch. */
  default int batchBits() {
    return 0;
  }

  /**
   * The sum of a batch. It adds at most a step for each place of one block, and one for each bit of
   * the batch.
   */
  T total(long batch);

  /** As many low bits as keep a table for that many hidden units near its size. */
  static int lowBits(int visible, int hidden, int tableSize) {
    int fitting =
        Integer.numberOfTrailingZeros(Integer.highestOneBit(tableSize / (hidden + 1) | 16));
    return Math.min(Math.min(fitting, MAX_LOW_BITS), (visible + 1) / 2);
  }
}
