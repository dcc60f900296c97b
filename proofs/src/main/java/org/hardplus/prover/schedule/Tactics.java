package org.hardplus.prover.schedule;

import static org.hardplus.prover.schedule.Row.OFF;
import static org.hardplus.prover.schedule.Row.around;
import static org.hardplus.prover.schedule.Row.row;
import static org.hardplus.prover.schedule.Row.together;
import static org.hardplus.prover.schedule.Schedule.Effort.QUICK;
import static org.hardplus.prover.theory.polynomial.PolynomialTactics.products;
import static org.hardplus.prover.theory.polynomial.PolynomialTactics.squares;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.schedule.Schedule.Effort;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Strategy;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.calculus.CalculusTactics;
import org.hardplus.prover.theory.expectation.ExpectationTactics;
import org.hardplus.prover.theory.expectation.Moments;
import org.hardplus.prover.theory.exponential.ExponentialTactics;
import org.hardplus.prover.theory.integers.Floors;
import org.hardplus.prover.theory.integers.PowerRemainders;
import org.hardplus.prover.theory.integers.RecurrenceValues;
import org.hardplus.prover.theory.integers.Residues;
import org.hardplus.prover.theory.integers.SmallRanges;
import org.hardplus.prover.theory.integers.Surds;
import org.hardplus.prover.theory.optima.BestInstances;
import org.hardplus.prover.theory.optima.ConvexCombinations;
import org.hardplus.prover.theory.optima.FirstOrder;
import org.hardplus.prover.theory.polynomial.PolynomialTactics;
import org.hardplus.prover.theory.polynomial.Products.Reach;
import org.hardplus.prover.theory.series.Divergence;
import org.hardplus.prover.theory.series.PartialSums;
import org.hardplus.prover.theory.series.SeriesComparison;
import org.hardplus.prover.theory.series.SeriesFacts;
import org.hardplus.prover.theory.series.SeriesValues;
import org.hardplus.prover.theory.signs.SignTactics;
import org.hardplus.prover.theory.sums.BinomialSums;
import org.hardplus.prover.theory.sums.CauchySchwarz;
import org.hardplus.prover.theory.sums.ClosedForms;
import org.hardplus.prover.theory.sums.Comparisons;
import org.hardplus.prover.theory.sums.GoalForms;
import org.hardplus.prover.theory.sums.Jensen;
import org.hardplus.prover.theory.sums.LemmaInstances.Finder;
import org.hardplus.prover.theory.sums.Limits;
import org.hardplus.prover.theory.sums.Potentials;
import org.hardplus.prover.theory.sums.PowerBounds;
import org.hardplus.prover.theory.sums.Recurrences;
import org.hardplus.prover.theory.sums.Reindexing;
import org.hardplus.prover.theory.sums.Residuals;
import org.hardplus.prover.theory.sums.SummandExpansion;
import org.hardplus.prover.theory.sums.Summands;
import org.hardplus.prover.theory.sums.SummedLaws;
import org.hardplus.prover.theory.sums.Termwise;
import org.hardplus.prover.theory.sums.WholePowers;
import org.hardplus.prover.theory.suprema.BoundedSets;
import org.hardplus.prover.theory.suprema.NearSuprema;
import org.hardplus.prover.theory.suprema.Suprema;
import org.hardplus.prover.theory.vectors.EqualVectors;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.InnerProducts;
import org.hardplus.prover.theory.vectors.Linearity;
import org.hardplus.prover.theory.vectors.Norms;
import org.hardplus.prover.theory.vectors.PowerSteps;
import org.hardplus.prover.theory.vectors.VectorInstances;

/**
 * The tactics that a plan of the {@link Schedule} runs on each case, in order and with their fuel.
 */
final class Tactics {
  // The three numbers of a row are its fuel in thousands, at the quick, thorough and deep effort.

  /** What is linear besides a sum. */
  private static final Expansion.Operation LINEAR = Moments.LINEARITY;

  private static final List<Row> BEFORE_EVERY_SPLIT =
      List.of(
          effort -> Optional.of(Row.named(Method.LINEARITY, new Linearity(LINEAR))),
          effort -> Optional.of(Row.named(Method.EXISTING_MEANS, ExpectationTactics.EXISTENCE)),
          effort -> Optional.of(Row.named(Method.SUM_LIMITS, new Limits())),
          effort -> Optional.of(Row.named(Method.SUPREMA, new Suprema())),
          row(Method.POTENTIALS, Potentials::new, 3_000, 12_000, 30_000),
          row(Method.WHOLE_POWERS, new WholePowers()),
          row(Method.ELIMINATION, SignTactics::ofHighDegree, 400, 3_000, OFF));

  /** An identity is the cheapest proof. */
  private static final List<Row> IDENTITIES =
      List.of(row(Method.EQUATIONS, PolynomialTactics::equations, 600, 600, 600));

  private static final List<Row> CONSTANTS =
      List.of(
          row(Method.SURDS, Surds::new, 600, 600, 1_200),
          row(Method.UNROLLING, RecurrenceValues::tactic, OFF, 12_000, 12_000));

  private static final List<Row> LIMITS =
      List.of(
          row(Method.SERIES_VALUES, SeriesFacts.tactic(SeriesValues::collect), 600, 600, 2_000),
          row(
              Method.SERIES_COMPARISON,
              SeriesFacts.tactic(SeriesComparison::collect),
              600,
              1_500,
              3_000),
          row(Method.NEAR_SUPREMA, new NearSuprema()),
          row(Method.BOUNDED_SETS, BoundedSets::new, 600, 2_000, 4_000),
          row(Method.BEST_INSTANCES, new BestInstances(true)),
          row(
              Method.CONVEX_COMBINATIONS,
              fuel -> new ConvexCombinations(LINEAR, fuel),
              200,
              600,
              2_000),
          row(Method.FIRST_ORDER, fuel -> new FirstOrder(LINEAR, fuel), 1_500, 3_000, 6_000));

  private static final List<Row> EXPECTATIONS =
      List.of(
          row(Method.INTEGRATED_FACTS, ExpectationTactics::monotonicity, 3_000, 6_000, 6_000),
          row(Method.EVENTS, ExpectationTactics::events, 3_000, 6_000, 12_000),
          row(Method.JENSEN_FOR_MEANS, ExpectationTactics::jensen, 1_000, 2_000, 2_000),
          row(Method.CHERNOFF, ExpectationTactics::chernoff, 3_000, 6_000, 6_000),
          row(Method.MARKOV, ExpectationTactics::markov, 3_000, 6_000, 12_000));

  /** These pay only where algebra on the moments has failed. */
  private static final List<Row> MOMENTS =
      List.of(
          row(Method.EACH_OUTCOME, ExpectationTactics::eachOutcome, 1_200, 6_000, 16_000),
          row(Method.COVARIANCES, ExpectationTactics::covariances, 3_000, 12_000, 30_000),
          row(
              Method.CAUCHY_SCHWARZ_FOR_MEANS,
              ExpectationTactics::cauchySchwarz,
              1_000,
              2_000,
              2_000),
          row(Method.SECOND_MOMENTS, ExpectationTactics::secondMoments, 1_000, 2_000, 2_000));

  private static final List<Row> VECTORS =
      List.of(
          row(Method.MATRIX_POWERS, new PowerSteps()),
          row(
              Method.VECTOR_INSTANCES,
              new VectorInstances(LINEAR, products(Reach.FAMILIAR).apply(150_000))),
          row(Method.EQUAL_VECTORS, new EqualVectors(LINEAR)),
          row(
              Method.INNER_PRODUCTS,
              fuel -> new InnerProducts(LINEAR, fuel),
              3_000,
              12_000,
              30_000),
          row(Method.NORMS, new Norms(LINEAR)));

  private static final List<Row> TERMWISE =
      List.of(
          together(new Finder(Method.BINOMIAL_SUMS, BinomialSums::collect)),
          row(Method.CANCELLING_SUMS, Residuals::new, 1_200, 1_200, 1_200),
          row(Method.TERMWISE, fuel -> new Termwise(fuel, GoalForms::promising), 1_000, OFF, OFF),
          row(Method.TERMWISE, fuel -> new Termwise(fuel, GoalForms::plain), OFF, 4_000, 4_000));

  private static final List<Row> LAWS =
      List.of(
          row(Method.SOFT_TAILS, ExponentialTactics.SOFT_TAILS),
          row(Method.EXP_LAWS, ExponentialTactics.LAWS),
          row(Method.MONOTONICITY, ExponentialTactics.MONOTONICITY));

  private static final List<Row> ALGEBRA =
      List.of(
          row(Method.DIFFERENCES, PolynomialTactics.differences(8), 3_000, 11_000, OFF),
          row(Method.PRODUCTS, products(Reach.FAMILIAR), 150, OFF, OFF),
          row(Method.WRITTEN_SIGNS, PolynomialTactics::written, OFF, 30, 30),
          row(Method.SQUARES, squares(0), OFF, 250, 250),
          row(Method.DIFFERENCES, PolynomialTactics.differences(3), OFF, 11_000, 36_000),
          row(Method.PRODUCTS, products(Reach.PAIRS), OFF, 1_000, 1_000));

  /** Opening sums up pays only after algebra has failed. */
  private static final List<Row> SUMS_AND_INTEGERS =
      List.of(
          row(Method.SUMMANDS, Summands::new, 60, 60, 60),
          together(new Finder(Method.REINDEXING, Reindexing::collect)),
          together(new Finder(Method.SUM_EXPANSION, SummandExpansion::collect)),
          together(
              new Finder(Method.CLOSED_FORMS, ClosedForms::collect),
              new Finder(Method.RECURRENCES, Recurrences::collect)),
          together(
              new Finder(Method.CAUCHY_SCHWARZ, CauchySchwarz::collect),
              new Finder(Method.JENSEN, Jensen::collect),
              new Finder(Method.SUMMED_HYPOTHESES, SummedLaws::collect),
              new Finder(Method.SUM_BOUNDS, Comparisons::collect)),
          row(Method.TERMWISE, fuel -> new Termwise(fuel, GoalForms::rewritten), 400, 400, 400),
          together(new Finder(Method.POWER_BOUNDS, PowerBounds::collect)),
          row(Method.POWER_REMAINDERS, fuel -> new PowerRemainders(), OFF, Row.ON, Row.ON),
          row(Method.FLOORS, new Floors()),
          row(Method.REMAINDERS, new Residues()));

  /** Algebra first gets its turn on the values of series. */
  private static final List<Row> SERIES =
      List.of(
          row(Method.PARTIAL_SUMS, SeriesFacts.tactic(PartialSums::collect), 1_500, 4_000, 10_000),
          row(Method.DIVERGENCE, SeriesFacts.tactic(Divergence::collect), 100, 600, 2_000));

  private static final List<Row> SIGNS =
      List.of(
          row(Method.ROOTS, SignTactics::oneAtom, 300, 3_000, 20_000),
          row(Method.ELIMINATION, SignTactics::inFewVariables, OFF, 1_000, 3_000),
          around(
              Method.AFTER_LOGS,
              ExponentialTactics::afterLogs,
              Tactics::calculus,
              OFF,
              2_000,
              2_000));

  private static final List<Row> CALCULUS =
      List.of(
          row(Method.DERIVATIVES, CalculusTactics::oneVariable, OFF, 1_500, 12_000),
          row(Method.BOXES, CalculusTactics.boxes(60), OFF, 1_500, OFF),
          row(Method.BOXES, CalculusTactics.boxes(3_000), OFF, OFF, 12_000),
          row(Method.PARTIALS, CalculusTactics::partials, OFF, 3_000, 24_000));

  // The rest run when there is nothing left to split.

  private static final List<Row> GUESSES =
      List.of(
          row(Method.GUESSED_INSTANCES, (branch, search) -> branch.instances().guess(branch)),
          row(Method.BEST_INSTANCES, new BestInstances(false)),
          row(Method.CONSTANTS, ExponentialTactics.CONSTANTS),
          row(Method.ZERO_BASE, ExponentialTactics.ZERO_BASE),
          around(Method.BOTH_SIDES, ExponentialTactics::byOrder, Tactics::order, 200, 600, 2_000),
          around(
              Method.TANGENTS, ExponentialTactics::byTangents, Tactics::tangents, 200, 600, 2_000),
          // After the tangents, whose proofs are shorter to read.
          row(Method.DERIVATIVES, CalculusTactics::soleVariable, 300, OFF, OFF));

  private static final List<Row> LATE_ALGEBRA =
      List.of(
          row(Method.WRITTEN_SIGNS, PolynomialTactics::written, 30, OFF, OFF),
          row(Method.EXPANSION, PolynomialTactics::expansion, 30, OFF, OFF),
          row(Method.PRODUCTS, products(Reach.PAIRS), 25, OFF, OFF),
          row(Method.SQUARES, squares(0), 60, OFF, OFF),
          row(Method.SQUARES, squares(2), OFF, 1_500, OFF),
          row(Method.SQUARES, squares(4), OFF, OFF, 10_000),
          row(Method.PRODUCTS, products(Reach.PAIRS), 300, OFF, OFF),
          row(Method.PRODUCTS, products(Reach.WIDE), OFF, 4_000, 4_000));

  private static final List<Row> CASES =
      List.of(
          row(Method.SMALL_RANGES, new SmallRanges()),
          row(Method.ELIMINATION, SignTactics::inFewVariables, 100, OFF, OFF),
          row(Method.ELIMINATION, SignTactics::system, OFF, 1_000, OFF),
          row(Method.ROOT_BOUNDS, SignTactics::hulls, OFF, 300, 2_000),
          row(Method.ELIMINATION, SignTactics::system, OFF, OFF, 16_000));

  // These run on a copy of a case, with exp or log applied to both sides of its goal.

  private static final List<Row> REMAINDER =
      List.of(
          row(Method.REMAINDER, ExponentialTactics.remainder(Reach.FAMILIAR), 40, OFF, OFF),
          row(Method.REMAINDER, ExponentialTactics.remainder(Reach.PAIRS), OFF, 120, 400));

  private static final List<Row> ORDER =
      List.of(
          row(Method.GOAL_TERMS, ExponentialTactics.GOAL_TERMS),
          row(Method.SQUARED_HYPOTHESES, ExponentialTactics.SQUARED_HYPOTHESES));

  private static final List<Row> TANGENTS =
      List.of(
          around(
              Method.CONVEXITY,
              ExponentialTactics::convexity,
              Tactics::afterConvexity,
              40,
              150,
              500),
          row(Method.ORIGIN_TANGENTS, ExponentialTactics.ORIGIN_TANGENTS),
          row(Method.MODEL_TANGENTS, ExponentialTactics.MODEL_TANGENTS));

  private static final List<Row> LATE_TANGENTS =
      List.of(row(Method.MUTUAL_TANGENTS, ExponentialTactics.MUTUAL_TANGENTS));

  private static final List<Row> AFTER_CONVEXITY =
      List.of(row(Method.REMAINDER, ExponentialTactics.remainder(Reach.PAIRS), OFF, 120, 400));

  /** How many speculative splits may lie on one path of a search on a copy. */
  private static final int FEW_SPLITS = 2;

  /** For the signs that a law asks for. */
  static final Search FOR_SIGNS =
      new Search(
          new Strategy(
              List.of(),
              Row.tactics(QUICK, List.of(IDENTITIES, ALGEBRA)),
              Row.tactics(QUICK, List.of(LATE_ALGEBRA)),
              FEW_SPLITS));

  private static final List<Search> SEARCHES =
      Arrays.stream(Effort.values()).map(Tactics::whole).toList();

  private Tactics() {}

  static Search search(Effort effort) {
    return SEARCHES.get(effort.ordinal());
  }

  private static Search whole(Effort effort) {
    List<Tactic> routine = Row.tactics(effort, List.of(BEFORE_EVERY_SPLIT));
    if (effort == Effort.ROUTINE) {
      return new Search(new Strategy(routine, List.of(), List.of(), 0));
    }
    return new Search(
        new Strategy(
            routine,
            Row.tactics(
                effort,
                List.of(
                    IDENTITIES,
                    CONSTANTS,
                    LIMITS,
                    EXPECTATIONS,
                    VECTORS,
                    TERMWISE,
                    LAWS,
                    ALGEBRA,
                    SERIES,
                    MOMENTS,
                    SUMS_AND_INTEGERS,
                    SIGNS,
                    CALCULUS)),
            Row.tactics(effort, List.of(GUESSES, LATE_ALGEBRA, CASES)),
            effort == QUICK ? 12 : 24));
  }

  private static Search order(Effort effort) {
    return onCopy(effort, List.of(IDENTITIES, LAWS, ORDER, REMAINDER), FEW_SPLITS);
  }

  private static Search tangents(Effort effort) {
    return onCopy(
        effort, List.of(IDENTITIES, LAWS, TANGENTS, REMAINDER, LATE_TANGENTS), FEW_SPLITS);
  }

  private static Search afterConvexity(Effort effort) {
    return onCopy(effort, List.of(IDENTITIES, LAWS, AFTER_CONVEXITY), FEW_SPLITS);
  }

  private static Search calculus(Effort effort) {
    return onCopy(effort, List.of(IDENTITIES, CALCULUS), 0);
  }

  private static Search onCopy(Effort effort, List<List<Row>> rows, int speculation) {
    return new Search(new Strategy(List.of(), Row.tactics(effort, rows), List.of(), speculation));
  }
}
