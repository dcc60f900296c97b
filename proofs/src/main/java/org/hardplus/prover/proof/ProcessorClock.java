package org.hardplus.prover.proof;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** The processor time of one thread, which other work on the machine does not lengthen. */
public final class ProcessorClock {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final long start = THREADS.getCurrentThreadCpuTime();

  /** To be asked on the thread that made this clock. */
  public Duration elapsed() {
    return Duration.ofNanos(THREADS.getCurrentThreadCpuTime() - start);
  }
}
