package org.hardplus.rbm.partition;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/**
 * Merges numbered parts in a balanced tree, on all cores. The tree does not depend on the threads,
 * so neither does the rounding, and a part goes through only log2(count) merges.
 */
record Halving<R>(LongFunction<R> part, BinaryOperator<R> merge) {
  private static final long MAX_TASKS = 1 << 20;
  private static final long PARTS_OF_A_TASK = 16;

  /** Merges parts 0 to count - 1, of which there is at least one, each of that many states. */
  R run(String task, long count, long states, Watcher watcher) {
    long grain = Math.max(Math.min(PARTS_OF_A_TASK, count / 64), count / MAX_TASKS) + 1;
    ForkJoinPool pool = new ForkJoinPool();
    try {
      return watcher.watch(
          task,
          count * states,
          progress -> {
            LongConsumer parts = done -> progress.accept(done * states);
            return pool.submit(() -> shared(0, count, grain, parts)).join();
          });
    } finally {
      pool.shutdownNow();
    }
  }

  private R shared(long from, long to, long grain, LongConsumer progress) {
    if (to - from <= grain) {
      R result = alone(from, to);
      progress.accept(to - from);
      return result;
    }
    long middle = (from + to) >>> 1;
    ForkJoinTask<R> right = ForkJoinTask.adapt(() -> shared(middle, to, grain, progress)).fork();
    return merge.apply(shared(from, middle, grain, progress), right.join());
  }

  private R alone(long from, long to) {
    long middle = (from + to) >>> 1;
    return to - from == 1 ? part.apply(from) : merge.apply(alone(from, middle), alone(middle, to));
  }
}
