package org.hardplus.prover.schedule;

import static org.hardplus.prover.schedule.Plan.View.ALL_FACTS;
import static org.hardplus.prover.schedule.Plan.View.LATE_LEMMAS;
import static org.hardplus.prover.schedule.Plan.View.NEAR_FACTS;
import static org.hardplus.prover.schedule.Plan.View.UNFOLDED;
import static org.hardplus.prover.schedule.Schedule.Effort.DEEP;
import static org.hardplus.prover.schedule.Schedule.Effort.QUICK;
import static org.hardplus.prover.schedule.Schedule.Effort.THOROUGH;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.prover.proof.Fuel;

/**
 * The order of all methods, and their budgets of fuel. From the top: a claim without a script goes
 * through the {@link Round rounds}, a round through the {@link #MOVES moves}, a move through its
 * plans, and a plan through the rows of {@link Tactics}, on each case that it meets.
 */
public final class Schedule {
  /** How far a search for a point goes: fuel for floating point and for algebra, and guesses. */
  public enum Depth {
    /** A few milliseconds, and only points that evaluation decides. */
    GLANCE(25_000, 0, 0),
    SEARCH(450_000, 100_000, 6),
    LONG_SEARCH(3_000_000, 2_000_000, 6),
    LAST_RESORT(15_000_000, 12_000_000, 12);

    public final long numericFuel;
    public final long algebraicFuel;
    public final int guesses;

    Depth(long numericFuel, long algebraicFuel, int guesses) {
      this.numericFuel = numericFuel;
      this.algebraicFuel = algebraicFuel;
      this.guesses = guesses;
    }
  }

  /**
   * A search for a counterexample, and then a pass over the moves. A method that succeeds mostly
   * needs a small part of its budget, and one that fails uses all of it, so the early rounds divide
   * every budget by their haste.
   */
  public enum Round {
    GLANCE(Depth.GLANCE, 12, 2_500_000),
    BRIEF(Depth.SEARCH, 6, 5_000_000),
    LONG(Depth.LONG_SEARCH, 2, 20_000_000),
    FULL(Depth.LONG_SEARCH, 1, 45_000_000);

    public final Depth refuting;
    private final int haste;
    private final long units;

    Round(Depth refuting, int haste, long units) {
      this.refuting = refuting;
      this.haste = haste;
      this.units = units;
    }

    /** What the first move that succeeds gives. */
    public <T> Optional<T> run(Fuel fuel, Function<Move, Optional<T>> attempt) {
      Stream<Move> moves =
          MOVES.stream().filter(turn -> turn.from().compareTo(this) <= 0).map(Turn::move);
      return fuel.within(
          units,
          () ->
              fuel.hurried(haste, () -> moves.map(attempt).flatMap(Optional::stream).findFirst()));
    }
  }

  /** The columns of the rows below. A routine search has none of them but the first. */
  public enum Effort {
    ROUTINE,
    QUICK,
    THOROUGH,
    DEEP
  }

  private record Turn(Round from, Move move) {}

  public static final long INDUCTION_FUEL = 8_000_000;
  public static final long DERIVING_FUEL = 6_000_000;
  public static final long LEMMA_FUEL = 5_000_000;

  /** For each list of plans, on what evaluation leaves undecided at a point. */
  public static final long AT_POINT_FUEL = 500_000;

  /** Likewise where a series or a law for all vectors has to be shown at the point. */
  public static final long AT_MINIATURE_FUEL = 1_500_000;

  /** For each list of plans, on whether the assumptions contradict each other. */
  public static final long VACUITY_FUEL = 3_000_000;

  /** For the side conditions of an induction. */
  public static final List<Plan> GLANCE = List.of(plan(Effort.ROUTINE, 100, ALL_FACTS));

  /** For the conditions of the rules that strip a goal. */
  public static final List<Plan> EVIDENT = List.of(plan(Effort.ROUTINE, 50, UNFOLDED));

  public static final List<Plan> SIDE_CONDITION =
      List.of(plan(QUICK, 1_200, NEAR_FACTS, UNFOLDED), plan(QUICK, 1_200, UNFOLDED));

  /** For the range of an integer that is to be enumerated. */
  public static final List<Plan> FOR_BOUNDS = List.of(plan(QUICK, 900, UNFOLDED));

  public static final long STRIPPING_FUEL = 30_000_000;

  /** Past this, the prover prepares to say what is left of a goal. */
  public static final long HARD_GOAL_FUEL = 8_000_000;

  public static final List<Plan> FIRST = List.of(plan(QUICK, 3_000, ALL_FACTS, UNFOLDED));
  public static final List<Plan> THEN =
      List.of(
          plan(THOROUGH, 5_000, NEAR_FACTS, UNFOLDED, LATE_LEMMAS),
          plan(THOROUGH, 12_000, ALL_FACTS, UNFOLDED, LATE_LEMMAS));
  public static final List<Plan> LAST =
      List.of(
          plan(DEEP, 12_000, NEAR_FACTS, UNFOLDED, LATE_LEMMAS),
          plan(DEEP, 40_000, ALL_FACTS, UNFOLDED, LATE_LEMMAS));

  /** Each is tried with every choice of earlier claims before the next. */
  public static final List<Plan> WITH_LEMMAS =
      List.of(plan(QUICK, 1_000, ALL_FACTS), plan(QUICK, 2_000, ALL_FACTS, UNFOLDED));

  /** For a step of a script, whose author says what is needed. */
  public static final List<Plan> SCRIPTED =
      List.of(
          plan(QUICK, 3_000),
          plan(QUICK, 1_000, NEAR_FACTS),
          plan(QUICK, 3_000, ALL_FACTS),
          plan(QUICK, 3_000, UNFOLDED),
          plan(THOROUGH, 12_000, LATE_LEMMAS),
          plan(THOROUGH, 12_000, UNFOLDED, LATE_LEMMAS));

  /** Those that are cheap even on a false step. */
  public static final List<Plan> SCRIPTED_FIRST =
      SCRIPTED.stream().filter(plan -> plan.effort() == QUICK).toList();

  private static final List<Turn> MOVES =
      List.of(
          new Turn(Round.GLANCE, new Move.Strip(FIRST, true)),
          new Turn(Round.GLANCE, new Move.Direct(FIRST)),
          new Turn(Round.GLANCE, new Move.Derive(FIRST)),
          new Turn(Round.GLANCE, new Move.Induct(FIRST, false)),
          new Turn(Round.GLANCE, new Move.Strip(FIRST, false)),
          new Turn(Round.BRIEF, new Move.Direct(THEN)),
          new Turn(Round.BRIEF, new Move.Enumerate()),
          new Turn(Round.GLANCE, new Move.WithLemmas(false)),
          new Turn(Round.BRIEF, new Move.Strip(THEN, false)),
          new Turn(Round.BRIEF, new Move.Induct(FIRST, true)),
          new Turn(Round.BRIEF, new Move.Induct(THEN, false)),
          new Turn(Round.LONG, new Move.Evaluate()),
          new Turn(Round.LONG, new Move.WithLemmas(true)),
          new Turn(Round.LONG, new Move.Direct(LAST)),
          new Turn(Round.LONG, new Move.Induct(LAST, false)));

  private Schedule() {}

  private static Plan plan(Effort effort, int thousands, Plan.View... view) {
    return new Plan(Set.of(view), effort, 1_000L * thousands);
  }
}
