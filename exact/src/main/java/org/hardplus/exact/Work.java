package org.hardplus.exact;

import java.util.function.Supplier;

/**
 * Counts what a thread spends on one file, so that a short text cannot cost without bound. Whatever
 * can loop or allocate out of proportion to its input reports here. The counts never depend on the
 * clock or the heap, and they can only end a computation, never change its result.
 */
public final class Work {
  /** A unit is about 10 ns, the time of one operation on a machine word of a long number. */
  public static final long MAX_UNITS = 1_000_000_000;

  /** The estimated bytes of all terms and polynomials built, whether or not they are kept. */
  public static final long MAX_BYTES = 300_000_000;

  private static final long UNITS_BETWEEN_WATCHES = 1 << 21;

  private static final ThreadLocal<Work[]> OF_THREAD = ThreadLocal.withInitial(() -> new Work[1]);

  /** A daemon with its count at hand. On Java 17, a ThreadLocal costs a tenth of a replay. */
  public static final class Worker extends Thread {
    private final Work[] slot = new Work[1];

    public Worker(Runnable task, long stackBytes) {
      super(null, task, "hardplus", stackBytes);
      setDaemon(true);
    }
  }

  private final Runnable watcher;
  private long units;
  private long bytes;
  private long nextWatch = UNITS_BETWEEN_WATCHES;

  private Work(Runnable watcher) {
    this.watcher = watcher;
  }

  /** The place of this thread's count, which is empty if none is running. */
  private static Work[] slot() {
    return Thread.currentThread() instanceof Worker worker ? worker.slot : OF_THREAD.get();
  }

  /** Runs the task on the count that is running, or if none is, on a count of its own. */
  public static <T> T counted(Supplier<T> task) {
    return slot()[0] == null ? countedApart(task) : task.get();
  }

  /** Runs the task on a count of its own. */
  public static <T> T countedApart(Supplier<T> task) {
    return watched(() -> {}, task);
  }

  /** Likewise, and now and then calls the watcher, which may end the task by throwing. */
  public static <T> T watched(Runnable watcher, Supplier<T> task) {
    Work outer = slot()[0];
    slot()[0] = new Work(watcher);
    try {
      return task.get();
    } finally {
      slot()[0] = outer;
    }
  }

  public static void spend(long units) {
    Work work = slot()[0];
    if (work != null) {
      work.units += units;
      LimitException.check("the work in units", work.units, MAX_UNITS);
      if (work.units >= work.nextWatch) {
        work.nextWatch = work.units + UNITS_BETWEEN_WATCHES;
        work.watcher.run();
      }
    }
  }

  public static void allocate(long bytes) {
    Work work = slot()[0];
    if (work != null) {
      work.bytes += bytes;
      LimitException.check("the size in bytes of all that is built", work.bytes, MAX_BYTES);
    }
  }

  /** The units for a product of two numbers with so many bits. */
  static long ofProduct(long bits, long otherBits) {
    long longer = Math.max(bits, otherBits) / Long.SIZE + 1;
    long shorter = Math.min(bits, otherBits) / Long.SIZE + 1;
    return 2 * longer * (long) Math.sqrt((double) shorter);
  }
}
