package org.hardplus.calculus;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Fact;
import org.hardplus.derive.Polynomials;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Search;
import org.hardplus.solver.Strategy;
import org.hardplus.solver.Tactic;

/** The tactics that bound a function by enclosures and derivatives. */
public final class CalculusTactics {
  private static final long THOROUGH_FUEL = 1_500_000;
  private static final long DEEP_FUEL = 12_000_000;
  private static final int THOROUGH_BOXES = 60;
  private static final int DEEP_BOXES = 3_000;

  /** The last of the lemmas that these tactics use. */
  private static final String LAST_LEMMA = "std.no_integer_between";

  private CalculusTactics() {}

  public static Strategy.Part at(Effort effort) {
    if (effort == Effort.QUICK) {
      return Strategy.Part.NONE;
    }
    long fuel = effort == Effort.DEEP ? DEEP_FUEL : THOROUGH_FUEL;
    Tactic oneVariable =
        closing(
            "one variable",
            (branch, search) ->
                new OneVariable(branch, search, new Line(branch.proof())).refute(fuel));
    int boxes = effort == Effort.DEEP ? DEEP_BOXES : THOROUGH_BOXES;
    Tactic subdivision =
        closing(
            "subdivision",
            (branch, search) ->
                branch.proof().fuel().within(fuel, () -> new Subdivision(branch, boxes).refute()));
    Tactic derivatives =
        closing(
            "partial derivatives", (branch, search) -> Partials.refute(branch, search, 2 * fuel));
    return new Strategy.Part(List.of(), List.of(oneVariable, subdivision, derivatives), List.of());
  }

  private static Tactic closing(String name, BiFunction<Branch, Search, Optional<Fact>> method) {
    return (branch, search) -> {
      Curves curves = new Curves(branch.proof());
      List<Constraint> constraints = branch.arithmetic().constraints();
      if (branch.proof().lemmas().find(LAST_LEMMA).isEmpty()
          || constraints.stream().noneMatch(constraint -> curves.isAnalytic(constraint.value()))
          || !branch.firstTime(name, Polynomials.constant(constraints.size()))) {
        return false;
      }
      Optional<Fact> falsehood = method.apply(branch, search);
      falsehood.ifPresent(branch::close);
      return falsehood.isPresent();
    };
  }
}
