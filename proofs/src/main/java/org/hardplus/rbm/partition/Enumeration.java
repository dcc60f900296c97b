package org.hardplus.rbm.partition;

import java.util.function.BinaryOperator;
import java.util.function.LongFunction;
import org.hardplus.exact.Interval;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Recipe;
import org.hardplus.rbm.work.Watcher;

/** All the visible states of a machine, in one format. */
record Enumeration<T>(Arithmetic<T> arithmetic, Blocks<T> blocks, Drift drift) {
  /** No limit can be raised past 2^60 states, which a long still counts. */
  static final int MAX_UNITS = 60;

  Halving<T> totals(int visible) {
    return inParts(visible, blocks.lowBits() + blocks.batchBits(), blocks::total, arithmetic::plus);
  }

  Interval logZ(Rbm rbm, Watcher watcher) {
    return drift.log(
        arithmetic.exact(
            totals(rbm.visible()).run("log Z", new Totals(rbm, drift.bits()), watcher)));
  }

  <R> Halving<R> ofBlocks(int visible, LongFunction<R> ofBlock, BinaryOperator<R> merge) {
    return inParts(visible, blocks.lowBits(), ofBlock, merge);
  }

  private static <R> Halving<R> inParts(
      int visible, int bits, LongFunction<R> ofPart, BinaryOperator<R> merge) {
    return new Halving<>(1L << (visible - bits), 1L << bits, ofPart, merge);
  }

  private record Totals(Rbm rbm, int bits) implements Recipe {
    @Override
    public Halving<?> halving() {
      return Machine.of(rbm).enumeration(bits).totals(rbm.visible());
    }
  }
}
