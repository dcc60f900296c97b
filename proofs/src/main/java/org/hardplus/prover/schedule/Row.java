package org.hardplus.prover.schedule;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.schedule.Schedule.Effort;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.sums.LemmaInstances;

/** A line of the {@link Schedule}: a tactic for each effort at which it runs. */
interface Row {
  /** The budget of a tactic that does not run at some effort. */
  int OFF = 0;

  /** That of one that runs and has no budget of its own. */
  int ON = 1;

  Optional<Tactic> at(Effort effort);

  static Row row(Method method, Tactic tactic) {
    return row(method, fuel -> tactic, ON, ON, ON);
  }

  /** The budgets are in thousands of units. */
  static Row row(Method method, LongFunction<Tactic> tactic, int quick, int thorough, int deep) {
    return around(method, effort -> tactic, quick, thorough, deep);
  }

  /** For a tactic that runs a search of its own, at the same effort. */
  static Row around(
      Method method,
      BiFunction<Search, Long, Tactic> tactic,
      Function<Effort, Search> inner,
      int quick,
      int thorough,
      int deep) {
    return around(
        method, effort -> fuel -> tactic.apply(inner.apply(effort), fuel), quick, thorough, deep);
  }

  private static Row around(
      Method method,
      Function<Effort, LongFunction<Tactic>> make,
      int quick,
      int thorough,
      int deep) {
    return effort -> {
      int budget =
          switch (effort) {
            case ROUTINE -> OFF;
            case QUICK -> quick;
            case THOROUGH -> thorough;
            case DEEP -> deep;
          };
      return budget == OFF
          ? Optional.empty()
          : Optional.of(named(method, make.apply(effort).apply(1_000L * budget)));
    };
  }

  static Tactic named(Method method, Tactic tactic) {
    return (branch, search) ->
        branch.fuel().ledger().wins(method, () -> tactic.advance(branch, search));
  }

  /** Methods that gather instances of lemmas side by side, so that none slows the others. */
  static Row together(LemmaInstances.Finder... finders) {
    return effort -> Optional.of(LemmaInstances.tactic(List.of(finders)));
  }

  static List<Tactic> tactics(Effort effort, List<List<Row>> parts) {
    return parts.stream().flatMap(List::stream).flatMap(row -> row.at(effort).stream()).toList();
  }
}
