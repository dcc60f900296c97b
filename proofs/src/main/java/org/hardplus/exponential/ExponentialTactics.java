package org.hardplus.exponential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hardplus.checker.term.Op;
import org.hardplus.nonlinear.PolynomialTactics;
import org.hardplus.nonlinear.Products;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Search;
import org.hardplus.solver.Strategy;
import org.hardplus.solver.Tactic;

/**
 * The tactics that use the laws of exp, log, softplus, roots and real powers. Equations and orders
 * stay on the branch for every other method. What may be of no use is tried on a copy.
 */
public final class ExponentialTactics {
  private static final long PLACE_FUEL = 40_000;
  private static final long QUICK_FUEL = 200_000;
  private static final long THOROUGH_FUEL = 600_000;
  private static final long DEEP_FUEL = 2_000_000;
  private static final int SPECULATION = 2;

  private static final List<Tactic> LAWS =
      List.of(
          whereNeeded(Tangents::softTails),
          whereNeeded(Laws::advance),
          whereNeeded(Monotonicity::advance));

  /** A way to restate a branch. It returns whether it applies. */
  private record View(String name, Predicate<Branch> change) {}

  private static final View SQUARED = new View("squared", copy -> new BothSides(copy).square());
  private static final View EXP = new View("exp", copy -> new BothSides(copy).exponentiate());
  private static final View LOG = new View("log", copy -> new BothSides(copy).takeLogs());
  private static final View PLAIN = new View("plain", copy -> !Points.of(copy).isEmpty());
  private static final View SPLIT = new View("split", copy -> new BothSides(copy).splitExponents());

  private ExponentialTactics() {}

  public static Strategy.Part at(Effort effort) {
    long fuel =
        switch (effort) {
          case QUICK -> QUICK_FUEL;
          case THOROUGH -> THOROUGH_FUEL;
          case DEEP -> DEEP_FUEL;
        };
    Products.Reach reach = effort == Effort.QUICK ? Products.Reach.FAMILIAR : Products.Reach.PAIRS;
    Tactic products = whereNeeded(branch -> Remainder.refute(branch, reach, fuel / 5));
    Tactic terms = whereNeeded(branch -> new GoalTerms(branch).compare());
    Tactic roots = whereNeeded(branch -> new BothSides(branch).squareAssumptions());
    Tactic weighted = whereNeeded(branch -> new Convexity(branch).weighTangents());
    Tactic cleared = whereNeeded(branch -> new BothSides(branch).clearGoal());
    Tactic squared = whereNeeded(branch -> new BothSides(branch).squareRemainder());
    Search plain = search(List.of(terms, roots, weighted, cleared, products));
    Search convex =
        search(
            List.of(
                effort == Effort.QUICK
                    ? convexity(search(List.of()), PLACE_FUEL)
                    : convexity(search(List.of(cleared, squared, products)), fuel / 4),
                whereNeeded(Tangents::atOrigin),
                whereNeeded(Monotonicity::byProducts),
                whereNeeded(ModelCuts::advance),
                products,
                whereNeeded(Tangents::betweenPoints)));
    List<Tactic> attempts = new ArrayList<>();
    attempts.add(whereNeeded(Constants::sharpen));
    attempts.add((branch, search) -> applies(branch) && Attempts.excludeZeroBase(branch, search));
    for (View view : List.of(SQUARED, LOG, EXP, PLAIN)) {
      attempts.add(attempt(view, "by order", fuel, plain));
    }
    for (View view : List.of(PLAIN, LOG, EXP, SPLIT)) {
      attempts.add(attempt(view, "by tangents", fuel, convex));
    }
    return new Strategy.Part(List.of(), LAWS, attempts);
  }

  /** Takes the log of both sides of a goal that has a variable exponent, for other tactics. */
  public static Strategy.Part afterLogs(Strategy.Part tactics) {
    Search search = new Search(Strategy.of(List.of(PolynomialTactics.early(), tactics), 0));
    Tactic attempt = attempt(LOG, "by other means", DEEP_FUEL, search);
    return new Strategy.Part(
        List.of(),
        List.of((branch, outer) -> hasPower(branch) && attempt.advance(branch, outer)),
        List.of());
  }

  private static boolean hasPower(Branch branch) {
    return branch.goals().stream()
        .anyMatch(goal -> Relations.mentions(branch, goal.value(), head -> head == Op.POWER));
  }

  private static Tactic convexity(Search afterwards, long fuel) {
    return whereNeeded(branch -> new Convexity(branch).refute(afterwards, fuel));
  }

  /** Equations and laws, and then these tactics. */
  private static Search search(List<Tactic> tactics) {
    return new Search(
        Strategy.of(
            List.of(
                PolynomialTactics.early(),
                new Strategy.Part(List.of(), LAWS, List.of()),
                new Strategy.Part(List.of(), tactics, List.of())),
            SPECULATION));
  }

  private static Tactic attempt(View view, String means, long fuel, Search search) {
    String name = view.name() + " " + means;
    return whereNeeded(
        branch ->
            Conditions.isFresh(branch, name)
                && Attempts.closes(
                    branch,
                    fuel,
                    search,
                    copy -> {
                      Points.includeWholePowers(copy);
                      return view.change().test(copy);
                    }));
  }

  private static Tactic whereNeeded(Predicate<Branch> step) {
    return (branch, search) -> applies(branch) && step.test(branch);
  }

  private static boolean applies(Branch branch) {
    return !branch
            .atoms()
            .withHead(head -> Points.isTranscendental(head) || head == Op.SQRT)
            .isEmpty()
        && Curve.isAvailable(branch.proof());
  }
}
