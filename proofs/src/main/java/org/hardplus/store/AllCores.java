package org.hardplus.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.rules.Axioms;

/**
 * Runs the kernel's checks of files side by side. The kernel then goes through the files itself and
 * checks any that are left, so nothing here can change a verdict.
 */
public final class AllCores {
  private AllCores() {}

  /**
   * Two threads that initialise the kernel's classes in different orders would wait for each other.
   */
  public static void prepare() {
    Axioms.named("");
  }

  /** Throws what the first check in the list throws. */
  public static void run(List<Runnable> checks) {
    ExecutorService workers =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(), LargeStack::thread);
    AtomicBoolean crowded = new AtomicBoolean();
    try {
      prepare();
      // Neighbours share lemmas, which two threads would then both check.
      List<Runnable> scattered = new ArrayList<>(checks);
      Collections.shuffle(scattered, new Random(0));
      IdentityHashMap<Runnable, Future<?>> pending = new IdentityHashMap<>();
      scattered.forEach(
          check -> pending.put(check, workers.submit(() -> unlessCrowded(check, crowded))));
      checks.stream().map(pending::get).forEach(LargeStack::await);
    } finally {
      workers.shutdownNow();
    }
  }

  /**
   * Files that each fit into the heap may not fit together. They are then left to the kernel's own
   * pass.
   */
  private static void unlessCrowded(Runnable check, AtomicBoolean crowded) {
    try {
      if (!crowded.get()) {
        check.run();
      }
    } catch (OutOfMemoryError together) {
      crowded.set(true);
    }
  }
}
