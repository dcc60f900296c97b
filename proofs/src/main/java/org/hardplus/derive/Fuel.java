package org.hardplus.derive;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.exact.LimitException;

/**
 * Counts the work of a search, so that the same input always takes the same path. A unit is about
 * one operation on small rationals. The clock can only end the whole search.
 */
public final class Fuel {
  private static final int UNITS_BETWEEN_CLOCK_READS = 2_000;

  /** The time for the claim is up. */
  public static final class Timeout extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Timeout() {
      super("out of time", null, false, false);
    }
  }

  private static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Exhausted() {
      super("out of fuel", null, false, false);
    }
  }

  private final long start = System.nanoTime();
  private final long allowedNanos;
  private long spent;
  private long limit = Long.MAX_VALUE;
  private long nextClockRead;

  public Fuel(Duration timeout) {
    this.allowedNanos =
        timeout.compareTo(Duration.ofDays(365)) > 0 ? Long.MAX_VALUE : timeout.toNanos();
  }

  public long spent() {
    return spent;
  }

  public void spend(long units) {
    spent += units;
    if (spent > limit) {
      throw new Exhausted();
    }
    if (spent >= nextClockRead) {
      nextClockRead = spent + UNITS_BETWEEN_CLOCK_READS;
      if (System.nanoTime() - start > allowedNanos) {
        throw new Timeout();
      }
    }
  }

  /** Runs a search that gives up after so many units, or at a limit of the exact arithmetic. */
  public <T> Optional<T> within(long units, Supplier<Optional<T>> search) {
    long outer = limit;
    limit = Math.min(outer, spent + units);
    try {
      return search.get();
    } catch (Exhausted exhausted) {
      if (spent > outer) {
        throw exhausted;
      }
      return Optional.empty();
    } catch (LimitException tooLarge) {
      return Optional.empty();
    } finally {
      limit = outer;
    }
  }
}
