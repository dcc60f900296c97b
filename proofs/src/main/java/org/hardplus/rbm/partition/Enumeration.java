package org.hardplus.rbm.partition;

import org.hardplus.exact.Interval;

/** All the visible states of a machine, in one format. */
record Enumeration<T>(Arithmetic<T> arithmetic, Blocks<T> blocks, Drift drift) {
  /** No limit can be raised past 2^60 states, which a long still counts. */
  static final int MAX_UNITS = 60;

  Interval logZ(int visible, Watcher watcher) {
    T total = merged("log Z", visible, new Halving<>(blocks::total, arithmetic::plus), watcher);
    return drift.log(arithmetic.exact(total));
  }

  <R> R merged(String task, int visible, Halving<R> ofBlocks, Watcher watcher) {
    int low = blocks.lowBits();
    return ofBlocks.run(task, 1L << (visible - low), 1L << low, watcher);
  }
}
