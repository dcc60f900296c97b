package org.hardplus.automation;

import static org.hardplus.automation.Plan.View.ALL_FACTS;
import static org.hardplus.automation.Plan.View.LATE_LEMMAS;
import static org.hardplus.automation.Plan.View.NEAR_FACTS;
import static org.hardplus.automation.Plan.View.UNFOLDED;

import java.util.List;
import java.util.Set;
import org.hardplus.calculus.CalculusTactics;
import org.hardplus.exponential.ExponentialTactics;
import org.hardplus.nonlinear.PolynomialTactics;
import org.hardplus.signs.SignTactics;
import org.hardplus.solver.Effort;
import org.hardplus.solver.Strategy;
import org.hardplus.sums.SumTactics;

/** The fixed order in which methods are tried. */
public final class Plans {
  private static final String FEWER = "leaving out assumptions";
  private static final Strategy.Part GUESSED_INSTANCES =
      new Strategy.Part(
          List.of(), List.of(), List.of((branch, search) -> branch.instances().guess(branch)));

  public static final Strategy LINEAR = Strategy.of(List.of(SumTactics.routine()), 0);
  public static final Strategy QUICK = strategy(Effort.QUICK, 12);
  public static final Strategy THOROUGH = strategy(Effort.THOROUGH, 24);
  public static final Strategy DEEP = strategy(Effort.DEEP, 24);

  /** For a step of a script, whose author says what is needed. */
  public static final List<Plan> SCRIPTED =
      List.of(
          new Plan("named facts", Set.of(), QUICK, 3_000_000),
          new Plan(FEWER, Set.of(NEAR_FACTS), QUICK, 1_000_000),
          new Plan("all facts", Set.of(ALL_FACTS), QUICK, 3_000_000),
          new Plan("unfolding", Set.of(UNFOLDED), QUICK, 3_000_000),
          new Plan("wider products", Set.of(LATE_LEMMAS), THOROUGH, 12_000_000),
          new Plan(
              "wider products, unfolding", Set.of(UNFOLDED, LATE_LEMMAS), THOROUGH, 12_000_000));

  /** Those that are cheap even on a false step. */
  public static final List<Plan> SCRIPTED_FIRST =
      SCRIPTED.stream().filter(plan -> plan.strategy() == QUICK).toList();

  /** For a claim without a script, before any earlier claim is tried. */
  public static final List<Plan> UNAIDED_FIRST =
      List.of(
          new Plan(
              "linear arithmetic, cases and products of hypotheses",
              Set.of(ALL_FACTS, UNFOLDED),
              QUICK,
              3_000_000));

  public static final List<Plan> UNAIDED_THEN =
      List.of(
          new Plan(FEWER, Set.of(NEAR_FACTS, UNFOLDED, LATE_LEMMAS), THOROUGH, 5_000_000),
          new Plan(
              "wider products and further lemmas",
              Set.of(ALL_FACTS, UNFOLDED, LATE_LEMMAS),
              THOROUGH,
              12_000_000));

  public static final List<Plan> UNAIDED_LAST =
      List.of(
          new Plan(FEWER, Set.of(NEAR_FACTS, UNFOLDED, LATE_LEMMAS), DEEP, 12_000_000),
          new Plan(
              "sums of squares, subdivision and derivatives",
              Set.of(ALL_FACTS, UNFOLDED, LATE_LEMMAS),
              DEEP,
              40_000_000));

  /** For a claim without a script, together with an earlier claim. */
  public static final List<Plan> WITH_LEMMA =
      List.of(new Plan("earlier claims", Set.of(ALL_FACTS), QUICK, 1_000_000));

  public static final List<Plan> WITH_LEMMA_UNFOLDED =
      List.of(new Plan("earlier claims", Set.of(ALL_FACTS, UNFOLDED), QUICK, 2_000_000));

  /** For a glance at whether assumptions contradict each other. */
  public static final List<Plan> GLANCE =
      List.of(new Plan("linear arithmetic", Set.of(ALL_FACTS), LINEAR, 100_000));

  private Plans() {}

  private static Strategy strategy(Effort effort, int speculation) {
    return Strategy.of(
        List.of(
            GUESSED_INSTANCES,
            PolynomialTactics.early(),
            SumTactics.at(effort),
            ExponentialTactics.at(effort),
            PolynomialTactics.at(effort),
            SumTactics.late(),
            SignTactics.at(effort),
            effort == Effort.QUICK
                ? Strategy.Part.NONE
                : ExponentialTactics.afterLogs(CalculusTactics.at(effort)),
            CalculusTactics.at(effort)),
        speculation);
  }
}
