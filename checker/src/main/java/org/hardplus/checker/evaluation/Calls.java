package org.hardplus.checker.evaluation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.hardplus.checker.term.Definition;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Work;
import org.jspecify.annotations.Nullable;

/** The results of recent calls of definitions, so that a call in a loop is evaluated once. */
final class Calls {
  /** More would outlive the young generation, and cost more in collection than they save. */
  private static final int CAPACITY = 10_000;

  /** The hash of a record would make calls at small integers collide in droves. */
  record Call(Definition definition, Frame.Value[] arguments) {
    @Override
    public boolean equals(@Nullable Object other) {
      Work.spend(1);
      return other instanceof Call that
          && definition.equals(that.definition)
          && Arrays.equals(arguments, that.arguments);
    }

    @Override
    public int hashCode() {
      int mixed = definition.hashCode();
      for (Frame.Value argument : arguments) {
        mixed = Integer.rotateLeft(mixed * 0x9E3779B1, 13) + argument.hashCode();
      }
      return mixed;
    }
  }

  private final Map<Call, Interval> results = new HashMap<>();
  private int weight;

  @Nullable Interval resultOf(Call call) {
    return results.get(call);
  }

  void remember(Call call, Interval result) {
    weight += 1 + call.arguments().length / 8 + result.upper().bitLength() / 2048;
    if (weight > CAPACITY) {
      results.clear();
      weight = 0;
    }
    results.put(call, result);
  }
}
