package org.hardplus.automation;

import static org.hardplus.automation.Plan.View.ALL_FACTS;
import static org.hardplus.automation.Plan.View.LATE_LEMMAS;
import static org.hardplus.automation.Plan.View.UNFOLDED;

import java.util.List;
import java.util.Set;
import org.hardplus.nonlinear.PolynomialTactics;
import org.hardplus.nonlinear.Products;
import org.hardplus.solver.Strategy;
import org.hardplus.solver.Tactic;
import org.hardplus.sums.Limits;
import org.hardplus.sums.Summands;
import org.hardplus.sums.Termwise;

/** The fixed order in which methods are tried. */
public final class Plans {
  private static final Tactic GUESS = (branch, search) -> branch.instances().guess(branch);

  public static final Strategy LINEAR =
      new Strategy(List.of(new Limits()), List.of(), List.of(), 0);

  public static final Strategy QUICK =
      new Strategy(
          List.of(new Limits()),
          List.of(
              PolynomialTactics.equations(),
              new Termwise(1_000_000),
              PolynomialTactics.products(Products.Reach.FAMILIAR, 150_000),
              new Summands()),
          List.of(GUESS, PolynomialTactics.products(Products.Reach.PAIRS, 300_000)),
          12);

  public static final Strategy THOROUGH =
      new Strategy(
          List.of(new Limits()),
          List.of(
              PolynomialTactics.equations(),
              new Termwise(4_000_000),
              PolynomialTactics.products(Products.Reach.PAIRS, 1_000_000),
              new Summands()),
          List.of(GUESS, PolynomialTactics.products(Products.Reach.WIDE, 4_000_000)),
          24);

  /** For a step of a script, whose author says what is needed. */
  public static final List<Plan> SCRIPTED =
      List.of(
          new Plan("named facts", Set.of(), QUICK, 3_000_000),
          new Plan("all facts", Set.of(ALL_FACTS), QUICK, 3_000_000),
          new Plan("unfolding", Set.of(UNFOLDED), QUICK, 3_000_000),
          new Plan("wider products", Set.of(LATE_LEMMAS), THOROUGH, 12_000_000),
          new Plan(
              "wider products, unfolding", Set.of(UNFOLDED, LATE_LEMMAS), THOROUGH, 12_000_000));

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
          new Plan(
              "wider products and further lemmas",
              Set.of(ALL_FACTS, UNFOLDED, LATE_LEMMAS),
              THOROUGH,
              30_000_000));

  /** For a claim without a script, together with an earlier claim. */
  public static final List<Plan> WITH_LEMMA =
      List.of(new Plan("earlier claims", Set.of(ALL_FACTS), QUICK, 1_000_000));

  public static final List<Plan> WITH_LEMMA_UNFOLDED =
      List.of(new Plan("earlier claims", Set.of(ALL_FACTS, UNFOLDED), QUICK, 2_000_000));

  /** For a glance at whether assumptions contradict each other. */
  public static final List<Plan> GLANCE =
      List.of(new Plan("linear arithmetic", Set.of(ALL_FACTS), LINEAR, 100_000));

  private Plans() {}
}
