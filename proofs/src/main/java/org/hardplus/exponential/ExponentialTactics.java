package org.hardplus.exponential;

import java.util.List;
import java.util.function.Predicate;
import org.hardplus.checker.term.Op;
import org.hardplus.nonlinear.PolynomialTactics;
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
  private static final long QUICK_FUEL = 250_000;
  private static final long THOROUGH_FUEL = 2_000_000;
  private static final int SPECULATION = 2;

  private static final List<Tactic> LAWS =
      List.of(whereNeeded(Laws::advance), whereNeeded(Monotonicity::advance));

  private ExponentialTactics() {}

  public static Strategy.Part at(Effort effort) {
    long fuel = effort == Effort.QUICK ? QUICK_FUEL : THOROUGH_FUEL;
    Strategy.Part products =
        PolynomialTactics.at(effort == Effort.QUICK ? Effort.QUICK : Effort.THOROUGH);
    Search algebraic = search(List.of(), List.of(), products);
    Search convex = convex(effort, fuel, products);
    return new Strategy.Part(
        List.of(),
        LAWS,
        List.of(
            (branch, search) -> applies(branch) && Attempts.excludeZeroBase(branch, search),
            attempt("squaring", fuel, algebraic, copy -> new BothSides(copy).square()),
            attempt(
                "exp of both sides", fuel, algebraic, copy -> new BothSides(copy).exponentiate()),
            attempt("log of both sides", 2 * fuel, convex, copy -> new BothSides(copy).takeLogs()),
            attempt("tangents", 2 * fuel, convex, copy -> !Points.of(copy).isEmpty())));
  }

  private static Search convex(Effort effort, long fuel, Strategy.Part products) {
    Search afterTangents =
        search(
            List.of(),
            List.of(),
            effort == Effort.QUICK ? Strategy.Part.NONE : PolynomialTactics.at(Effort.QUICK));
    return search(
        List.of(
            whereNeeded(branch -> new Convexity(branch).refute(afterTangents, fuel / 4)),
            whereNeeded(Tangents::atOrigin),
            whereNeeded(ModelCuts::advance)),
        List.of(whereNeeded(Monotonicity::byProducts), whereNeeded(Tangents::betweenPoints)),
        products);
  }

  private static Search search(List<Tactic> first, List<Tactic> last, Strategy.Part products) {
    return new Search(
        Strategy.of(
            List.of(
                PolynomialTactics.early(),
                new Strategy.Part(List.of(), LAWS, List.of()),
                new Strategy.Part(List.of(), first, last),
                products),
            SPECULATION));
  }

  private static Tactic attempt(String name, long fuel, Search search, Predicate<Branch> change) {
    return whereNeeded(
        branch ->
            Conditions.isFresh(branch, name)
                && Attempts.closes(
                    branch,
                    fuel,
                    search,
                    copy -> {
                      Points.includeWholePowers(copy);
                      return change.test(copy);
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
