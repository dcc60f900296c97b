package org.hardplus.rbm.work;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Merges numbered parts in a balanced tree, on all cores. The tree does not depend on the threads,
 * so neither does the rounding, and a part goes through only log2(count) merges.
 *
 * @param count the number of parts, at least one
 * @param states how many states each part stands for
 */
public record Halving<R>(long count, long states, LongFunction<R> part, BinaryOperator<R> merge) {
  private static final long MIN_SHARES = 1 << 8;
  private static final long MAX_SHARES = 1 << 14;
  private static final long MAX_TASKS = 1 << 20;
  private static final long PARTS_OF_A_TASK = 16;
  private static final long STATES_OF_A_TASK = 1 << 14;

  /** For a short pass, which is neither saved nor sent away. */
  public R run(String task, Watcher watcher) {
    return watcher.watch(
        task, count * states, progress -> merged(Map.of(), (share, result) -> {}, progress));
  }

  /** The recipe has to give this very pass. */
  public R run(String task, Recipe recipe, Watcher watcher) {
    Optional<SavedShares.Log> log = watcher.saved().map(saved -> saved.of(recipe));
    return watcher.watch(
        task,
        count * states,
        progress -> {
          Map<Share, byte[]> known =
              new ConcurrentHashMap<>(log.map(SavedShares.Log::read).orElse(Map.of()));
          known.keySet().forEach(share -> progress.accept(share.size() * states));
          watcher
              .cluster()
              .ifPresent(
                  cluster ->
                      cluster.compute(
                          Packing.pack(recipe),
                          shares(new Share(0, count))
                              .filter(share -> !known.containsKey(share))
                              .toList(),
                          (share, packed) -> {
                            known.put(share, packed);
                            log.ifPresent(open -> open.add(share, () -> packed));
                            progress.accept(share.size() * states);
                          }));
          return merged(
              known,
              (share, result) -> log.ifPresent(open -> open.add(share, () -> Packing.pack(result))),
              progress);
        });
  }

  /** Computes a share on this thread. */
  public byte[] packedResult(Share share) {
    return Packing.pack(alone(share));
  }

  private long grain() {
    return Math.max(
            states > STATES_OF_A_TASK ? 0 : Math.min(PARTS_OF_A_TASK, count / 64),
            count / MAX_TASKS)
        + 1;
  }

  /** Each share is packed and sent, so only a pass that can keep many cores busy has many. */
  private boolean isShare(Share range) {
    long shares = Math.min(MAX_SHARES, MIN_SHARES + 4 * (long) Math.sqrt((double) count));
    return range.size() <= Math.max(grain(), count / shares);
  }

  private Stream<Share> shares(Share range) {
    return isShare(range)
        ? Stream.of(range)
        : Stream.concat(shares(range.left()), shares(range.right()));
  }

  private R merged(Map<Share, byte[]> known, BiConsumer<Share, R> finished, LongConsumer progress) {
    Function<Share, R> ofTask =
        range -> {
          R result = alone(range);
          progress.accept(range.size() * states);
          return result;
        };
    Function<Share, R> ofShare =
        share -> {
          byte[] packed = known.get(share);
          if (packed != null) {
            return unpacked(packed);
          }
          R result = forked(share, range -> range.size() <= grain(), ofTask);
          finished.accept(share, result);
          return result;
        };
    ForkJoinPool pool = new ForkJoinPool();
    try {
      return pool.submit(() -> forked(new Share(0, count), this::isShare, ofShare)).join();
    } finally {
      pool.shutdownNow();
    }
  }

  // A pass with the same recipe packed it.
  @SuppressWarnings("unchecked")
  private R unpacked(byte[] packed) {
    return (R) Packing.unpack(packed);
  }

  private R forked(Share range, Predicate<Share> isLeaf, Function<Share, R> leaf) {
    if (isLeaf.test(range)) {
      return leaf.apply(range);
    }
    ForkJoinTask<R> right = ForkJoinTask.adapt(() -> forked(range.right(), isLeaf, leaf)).fork();
    return merge.apply(forked(range.left(), isLeaf, leaf), right.join());
  }

  private R alone(Share range) {
    return range.size() == 1
        ? part.apply(range.first())
        : merge.apply(alone(range.left()), alone(range.right()));
  }
}
