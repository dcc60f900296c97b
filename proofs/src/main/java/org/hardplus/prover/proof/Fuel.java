package org.hardplus.prover.proof;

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

  /** No haste cuts a budget below this, which the simplest use of any method needs. */
  private static final long LEAST_BUDGET = 50_000;

  /** With assertions on, as in the tests, a fault in a method is thrown and not passed over. */
  private static final boolean STRICT = Fuel.class.desiredAssertionStatus();

  /** The time for the claim is up, or nobody waits for the answer any more. */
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

  private final ProcessorClock clock = new ProcessorClock();
  private final Duration timeout;
  private final Ledger ledger;
  private long spent;
  private long limit = Long.MAX_VALUE;
  private long nextClockRead;
  private int haste = 1;
  private int cutShort;
  private Optional<Throwable> firstFault = Optional.empty();

  public Fuel(Duration timeout) {
    this(timeout, new Ledger());
  }

  public Fuel(Duration timeout, Ledger ledger) {
    this.ledger = ledger;
    this.timeout = timeout;
  }

  public Ledger ledger() {
    return ledger;
  }

  public long spent() {
    return spent;
  }

  public void spend(long units) {
    spent += units;
    ledger.charge(units);
    if (spent > limit) {
      throw new Exhausted();
    }
    if (spent >= nextClockRead) {
      nextClockRead = spent + UNITS_BETWEEN_CLOCK_READS;
      if (clock.elapsed().compareTo(timeout) > 0 || Thread.currentThread().isInterrupted()) {
        throw new Timeout();
      }
    }
  }

  /** By how much the budgets are divided now. */
  public int haste() {
    return haste;
  }

  /** How many searches have run out of a budget that haste had cut. */
  public int cutShort() {
    return cutShort;
  }

  /** The first fault in the program for which a method was abandoned. */
  public Optional<Throwable> firstFault() {
    return firstFault;
  }

  /**
   * Runs a search with every budget in it divided, so that no method holds up the next for long.
   */
  public <T> Optional<T> hurried(int divisor, Supplier<Optional<T>> search) {
    int outer = haste;
    haste = divisor;
    try {
      return search.get();
    } finally {
      haste = outer;
    }
  }

  /**
   * Runs a search that gives up after so many units, at a limit of the exact arithmetic, or at a
   * fault of its own.
   */
  public <T> Optional<T> within(long units, Supplier<Optional<T>> search) {
    long outer = limit;
    long allowed = Math.min(units, Math.max(LEAST_BUDGET, units / haste));
    limit = Math.min(outer, spent + allowed);
    try {
      return search.get();
    } catch (Exhausted exhausted) {
      if (spent > outer) {
        throw exhausted;
      }
      cutShort += allowed < units ? 1 : 0;
      return Optional.empty();
    } catch (LimitException tooLarge) {
      return Optional.empty();
    } catch (RuntimeException fault) {
      passOver(fault);
      return Optional.empty();
    } finally {
      limit = outer;
    }
  }

  /** Lets the caller go on to other methods, unless this is the end of the fuel or of the time. */
  public void passOver(RuntimeException failure) {
    if (STRICT
        || failure instanceof Timeout
        || failure instanceof Exhausted
        || failure instanceof LimitException) {
      throw failure;
    }
    firstFault = firstFault.or(() -> Optional.of(failure));
  }
}
