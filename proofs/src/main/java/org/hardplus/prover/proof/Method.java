package org.hardplus.prover.proof;

/** The prover's methods, under the names by which reports and docs/prover.md know them. */
public enum Method {
  LINEAR("linear arithmetic and cases"),
  EVALUATION("evaluation"),
  COUNTEREXAMPLE("a search for a counterexample"),
  EXAMPLE("a search for an example"),
  INDUCTION("induction"),
  EARLIER_CLAIMS("earlier claims"),
  CITES("cited statements"),
  GUESSED_INSTANCES("guessed instances"),
  EQUATIONS("solving equations"),
  PRODUCTS("products of hypotheses"),
  WRITTEN_SIGNS("signs as written"),
  EXPANSION("expansion at bounds"),
  SQUARES("sums of squares"),
  ROOTS("signs in one variable"),
  ELIMINATION("elimination and subdivision"),
  ROOT_BOUNDS("bounds from roots"),
  LINEARITY("linearity"),
  VECTOR_INSTANCES("instances at vectors"),
  EQUAL_VECTORS("equal vectors"),
  NORMS("laws of norms"),
  INNER_PRODUCTS("squares of vectors"),
  POTENTIALS("potentials"),
  SUM_LIMITS("splitting the range of a sum"),
  CANCELLING_SUMS("cancelling sums"),
  TERMWISE("termwise comparison"),
  SUMMANDS("signs of summands"),
  REINDEXING("reindexing"),
  SUM_EXPANSION("expanding summands"),
  CLOSED_FORMS("closed forms of sums"),
  BINOMIAL_SUMS("binomial sums"),
  RECURRENCES("recurrences"),
  CAUCHY_SCHWARZ("Cauchy-Schwarz"),
  JENSEN("Jensen's inequality"),
  SUMMED_HYPOTHESES("summing a hypothesis"),
  SUM_BOUNDS("bounds on sums and products"),
  WHOLE_POWERS("laws of whole powers"),
  POWER_BOUNDS("bounds on whole powers"),
  SUPREMA("terms of a supremum"),
  NEAR_SUPREMA("terms near a supremum"),
  BOUNDED_SETS("existence of a supremum"),
  SERIES_VALUES("values of series"),
  SERIES_COMPARISON("comparing series"),
  PARTIAL_SUMS("partial sums"),
  DIVERGENCE("divergence"),
  BEST_INSTANCES("best instances"),
  FIRST_ORDER("small steps"),
  CONVEX_COMBINATIONS("convex combinations"),
  FLOORS("floors of quotients"),
  REMAINDERS("remainders"),
  SMALL_RANGES("small ranges of integers"),
  SOFT_TAILS("tails of softplus"),
  EXP_LAWS("laws of exp and log"),
  MONOTONICITY("monotonicity"),
  CONSTANTS("sharper constants"),
  ZERO_BASE("powers of zero"),
  BOTH_SIDES("a function of both sides"),
  GOAL_TERMS("comparing the goal's terms"),
  SQUARED_HYPOTHESES("squaring hypotheses"),
  REMAINDER("algebra on what is left"),
  TANGENTS("tangents of exp and log"),
  CONVEXITY("convexity"),
  ORIGIN_TANGENTS("tangents at the origin"),
  MODEL_TANGENTS("tangents at a trial point"),
  MUTUAL_TANGENTS("tangents between terms"),
  AFTER_LOGS("calculus after taking logs"),
  DERIVATIVES("derivatives in one variable"),
  BOXES("enclosures on boxes"),
  PARTIALS("partial derivatives");

  private final String words;

  Method(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
