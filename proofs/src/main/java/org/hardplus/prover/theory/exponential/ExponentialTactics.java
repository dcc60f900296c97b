package org.hardplus.prover.theory.exponential;

import java.util.List;
import java.util.function.Consumer;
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
  public static final Tactic SOFT_TAILS = adding(ExpTangents::softTails);
  public static final Tactic LAWS = adding(Laws::advance);
  public static final Tactic MONOTONICITY = adding(Monotonicity::advance);
  public static final Tactic CONSTANTS = adding(ConstantBounds::sharpen);
  public static final Tactic ZERO_BASE =
      (branch, search) -> applies(branch) && Attempts.excludeZeroBase(branch, search);
  public static final Tactic GOAL_TERMS = adding(branch -> new GoalTerms(branch).compare());
  public static final Tactic SQUARED_HYPOTHESES =
      adding(branch -> new BothSides(branch).squareAssumptions());
  public static final Tactic ORIGIN_TANGENTS = adding(ExpTangents::atOrigin);
  public static final Tactic MODEL_TANGENTS = whereNeeded(ModelCuts::advance);
  public static final Tactic MUTUAL_TANGENTS = adding(ExpTangents::betweenPoints);

  /** A way to restate a branch. It returns whether it applies. */
  private record View(String name, Predicate<Branch> change) {
    static View of(String name, Consumer<BothSides> step) {
      return new View(name, copy -> copy.isChangedBy(() -> step.accept(new BothSides(copy))));
    }

    boolean restate(Branch copy) {
      GraphPoints.includeWholePowers(copy);
      return change.test(copy);
    }
  }

  private static final View SQUARED = View.of("squared", BothSides::square);
  private static final View EXP = View.of("exp", BothSides::exponentiate);
  private static final View LOG = View.of("log", BothSides::takeLogs);
  private static final View PLAIN = new View("plain", copy -> !GraphPoints.of(copy).isEmpty());
  private static final View SPLIT = View.of("split", BothSides::splitExponents);

  private ExponentialTactics() {}

  /** Runs the search on each of several restatements, with the fuel for each. */
  public static Tactic byOrder(Search search, long fuel) {
    return firstOf(List.of(SQUARED, LOG, EXP, PLAIN), "by order", fuel, search);
  }

  public static Tactic byTangents(Search search, long fuel) {
    return firstOf(List.of(PLAIN, LOG, EXP, SPLIT), "by tangents", fuel, search);
  }

  private static Tactic firstOf(List<View> views, String means, long fuel, Search search) {
    return whereNeeded(
        branch ->
            views.stream()
                .anyMatch(
                    view ->
                        branch.isFresh(view.name() + " " + means)
                            && Attempts.closes(branch, fuel, search, view::restate)));
  }

  public static LongFunction<Tactic> remainder(Products.Reach reach) {
    return fuel -> whereNeeded(branch -> Remainder.refute(branch, reach, fuel));
  }

  /** Takes the log of both sides of a goal that has a variable exponent, for other tactics. */
  public static Tactic afterLogs(Search search, long fuel) {
    Tactic attempt = firstOf(List.of(LOG), "by other means", fuel, search);
    return (branch, outer) -> Relations.inGoal(branch, Op.POWER) && attempt.advance(branch, outer);
  }

  public static Tactic convexity(Search afterwards, long fuel) {
    return whereNeeded(branch -> new Convexity(branch).refute(afterwards, fuel));
  }

  private static Tactic whereNeeded(Predicate<Branch> step) {
    return (branch, search) -> applies(branch) && step.test(branch);
  }

  private static Tactic adding(Consumer<Branch> step) {
    return whereNeeded(branch -> branch.isChangedBy(() -> step.accept(branch)));
  }

  private static boolean applies(Branch branch) {
    return !branch
            .atoms()
            .withHead(head -> GraphPoints.isTranscendental(head) || head == Op.SQRT)
            .isEmpty()
        && ExpGraph.isAvailable(branch.proof());
  }
}
