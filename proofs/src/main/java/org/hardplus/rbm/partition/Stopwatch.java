package org.hardplus.rbm.partition;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.hardplus.rbm.work.Cluster;
import org.hardplus.rbm.work.SavedShares;
import org.hardplus.rbm.work.Watcher;

/**
 * Ends a pass once all passes together have used so much processor time, which unlike the clock
 * does not run on while other programs work.
 */
final class Stopwatch implements Watcher {
  static final class Expired extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final AtomicLong nanos = new AtomicLong();
  private final Watcher shown;
  private final double maxSeconds;

  Stopwatch(Watcher shown, double maxSeconds) {
    this.shown = shown;
    this.maxSeconds = maxSeconds;
  }

  @Override
  public <R> R watch(String task, long total, Function<LongConsumer, R> pass) {
    Map<Thread, Long> counted = new ConcurrentHashMap<>();
    // The threads of a pass start with it, but this one may help them.
    counted.put(Thread.currentThread(), threads.getCurrentThreadCpuTime());
    return shown.watch(
        task,
        total,
        progress ->
            pass.apply(
                done -> {
                  count(counted);
                  progress.accept(done);
                }));
  }

  @Override
  public Optional<SavedShares> saved() {
    return shown.saved();
  }

  @Override
  public Optional<Cluster> cluster() {
    return shown.cluster();
  }

  private void count(Map<Thread, Long> counted) {
    long now = threads.getCurrentThreadCpuTime();
    Long before = counted.put(Thread.currentThread(), now);
    if (nanos.addAndGet(now - (before == null ? 0 : before)) > maxSeconds * 1e9) {
      throw new Expired();
    }
  }
}
