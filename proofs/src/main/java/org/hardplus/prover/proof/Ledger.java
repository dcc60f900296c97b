package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What each method did for one claim. Fuel goes to the innermost method that is at work. */
public final class Ledger {
  /** A call wins if it closes its case or adds something to it. */
  public record Account(Method method, long calls, long wins, long fuel) {}

  private static final int METHODS = Method.values().length;

  private final Set<Method> closed = EnumSet.noneOf(Method.class);
  private final long[] calls = new long[METHODS];
  private final long[] wins = new long[METHODS];
  private final long[] fuel = new long[METHODS];
  private Method current = Method.LINEAR;

  /** Makes the method fail at once from now on, which shows what is lost without it. */
  public void turnOff(Method method) {
    closed.add(method);
  }

  public boolean wins(Method method, BooleanSupplier call) {
    if (closed.contains(method)) {
      return false;
    }
    Method outer = current;
    current = method;
    calls[method.ordinal()]++;
    try {
      boolean won = call.getAsBoolean();
      wins[method.ordinal()] += won ? 1 : 0;
      return won;
    } finally {
      current = outer;
    }
  }

  public <T> Optional<T> finds(Method method, Supplier<Optional<T>> call) {
    List<T> found = new ArrayList<>(1);
    wins(method, () -> call.get().map(found::add).isPresent());
    return found.stream().findFirst();
  }

  void charge(long units) {
    fuel[current.ordinal()] += units;
  }

  /** The methods that spent or won anything, the dearest first. */
  public List<Account> accounts() {
    return Arrays.stream(Method.values())
        .map(
            method ->
                new Account(
                    method,
                    calls[method.ordinal()],
                    wins[method.ordinal()],
                    fuel[method.ordinal()]))
        .filter(account -> account.fuel() > 0 || account.wins() > 0)
        .sorted(Comparator.comparingLong(account -> -account.fuel()))
        .toList();
  }
}
