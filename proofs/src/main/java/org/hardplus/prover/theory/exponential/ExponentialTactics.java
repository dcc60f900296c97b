package org.hardplus.prover.theory.exponential;

import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.hardplus.checker.term.Op;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.polynomial.Products;

/**
 * The tactics that use the laws of exp, log, softplus, roots and real powers. Equations and orders
 * stay on the branch for every other method. What may be of no use is tried on a copy.
 */
public final class ExponentialTactics {
  public static final Tactic SOFT_TAILS = whereNeeded(ExpTangents::softTails);
  public static final Tactic LAWS = whereNeeded(Laws::advance);
  public static final Tactic MONOTONICITY = whereNeeded(Monotonicity::advance);
  public static final Tactic CONSTANTS = whereNeeded(ConstantBounds::sharpen);
  public static final Tactic ZERO_BASE =
      (branch, search) -> applies(branch) && Attempts.excludeZeroBase(branch, search);
  public static final Tactic GOAL_TERMS = whereNeeded(branch -> new GoalTerms(branch).compare());
  public static final Tactic SQUARED_HYPOTHESES =
      whereNeeded(branch -> new BothSides(branch).squareAssumptions());
  public static final Tactic ORIGIN_TANGENTS = whereNeeded(ExpTangents::atOrigin);
  public static final Tactic MODEL_TANGENTS = whereNeeded(ModelCuts::advance);
  public static final Tactic MUTUAL_TANGENTS = whereNeeded(ExpTangents::betweenPoints);

  /** A way to restate a branch. It returns whether it applies. */
  private record View(String name, Predicate<Branch> change) {}

  private static final View SQUARED = new View("squared", copy -> new BothSides(copy).square());
  private static final View EXP = new View("exp", copy -> new BothSides(copy).exponentiate());
  private static final View LOG = new View("log", copy -> new BothSides(copy).takeLogs());
  private static final View PLAIN = new View("plain", copy -> !GraphPoints.of(copy).isEmpty());
  private static final View SPLIT = new View("split", copy -> new BothSides(copy).splitExponents());

  private ExponentialTactics() {}

  /** Runs the search on each of several restatements, with the fuel for each. */
  public static Tactic byOrder(Search search, long fuel) {
    return firstOf(List.of(SQUARED, LOG, EXP, PLAIN), "by order", fuel, search);
  }

  public static Tactic byTangents(Search search, long fuel) {
    return firstOf(List.of(PLAIN, LOG, EXP, SPLIT), "by tangents", fuel, search);
  }

  private static Tactic firstOf(List<View> views, String means, long fuel, Search search) {
    List<Tactic> attempts = views.stream().map(view -> attempt(view, means, fuel, search)).toList();
    return (branch, outer) -> attempts.stream().anyMatch(each -> each.advance(branch, outer));
  }

  public static LongFunction<Tactic> remainder(Products.Reach reach) {
    return fuel -> whereNeeded(branch -> Remainder.refute(branch, reach, fuel));
  }

  /** Takes the log of both sides of a goal that has a variable exponent, for other tactics. */
  public static Tactic afterLogs(Search search, long fuel) {
    Tactic attempt = attempt(LOG, "by other means", fuel, search);
    return (branch, outer) -> hasPower(branch) && attempt.advance(branch, outer);
  }

  private static boolean hasPower(Branch branch) {
    return branch.goals().stream()
        .anyMatch(goal -> Relations.mentions(branch, goal.value(), head -> head == Op.POWER));
  }

  public static Tactic convexity(Search afterwards, long fuel) {
    return whereNeeded(branch -> new Convexity(branch).refute(afterwards, fuel));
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
                      GraphPoints.includeWholePowers(copy);
                      return view.change().test(copy);
                    }));
  }

  private static Tactic whereNeeded(Predicate<Branch> step) {
    return (branch, search) -> applies(branch) && step.test(branch);
  }

  private static boolean applies(Branch branch) {
    return !branch
            .atoms()
            .withHead(head -> GraphPoints.isTranscendental(head) || head == Op.SQRT)
            .isEmpty()
        && ExpGraph.isAvailable(branch.proof());
  }
}
