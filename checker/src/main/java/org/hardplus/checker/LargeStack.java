package org.hardplus.checker;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.hardplus.exact.Work;

/** Threads with room for the deepest terms and evaluations that the limits allow. */
public final class LargeStack {
  private static final long BYTES = 256L << 20;

  private LargeStack() {}

  public static Thread thread(Runnable work) {
    return new Work.Worker(work, BYTES);
  }

  public static <T> T call(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    thread(task).start();
    return await(task);
  }

  /** Waits for the result, and throws what the work threw. */
  public static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(failure);
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", interrupt);
    }
  }
}
