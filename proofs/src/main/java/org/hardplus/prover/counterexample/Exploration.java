package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Parameter;
import org.hardplus.prover.counterexample.Landscape.Visit;
import org.hardplus.prover.proof.Fuel;

/** The search for solutions of one problem: small points first, then repairs and descents. */
final class Exploration {
  private static final int SMALL_POINTS = 120;
  private static final int EARLY_ROUNDS = 10;
  private static final int FEW_CELLS = 12;
  private static final int REPAIRS = 24;
  private static final int SHORT_RANGE = 12;
  private static final int MIDDLE_RANGE = 400;
  private static final int LONG_RANGE = 40_000;
  private static final int FAR_PERIOD = 64;
  private static final int DECIMAL_PERIOD = 32;
  private static final int DECIMAL_VALUES = 60;
  private static final int FAR_CHECKS = 20;
  private static final double FURTHEST_CHECK = 1e8;
  private static final int TIES_CHECKED = 3;

  /** A solution with no more bits in a cell than this is not worth bettering. */
  private static final double PLAIN_BITS = 3;

  private static final int SOLUTIONS_COMPARED = 4;

  private final Landscape landscape;
  private final ExactPoints exact;
  private final Fuel fuel;
  private final Random random;
  private final Repair repair;
  private final StartingPoints starts;
  private final boolean sampled;
  private final long shrinkingFuel;
  private final List<Visit> solutions = new ArrayList<>();
  private final List<Visit> undecided = new ArrayList<>();
  private int round;
  private boolean onlyLongRanges;
  private int tiesLeft = TIES_CHECKED;

  Exploration(Problem problem, Fuel fuel, long seed, long shrinkingFuel) {
    this.shrinkingFuel = shrinkingFuel;
    this.landscape = new Landscape(problem, fuel);
    this.exact = new ExactPoints(problem, fuel);
    this.fuel = fuel;
    this.random = new Random(seed);
    this.repair = new Repair(landscape, random, Repair.Aim.NEAREST);
    this.starts = new StartingPoints(landscape, random, exact.constants());
    this.sampled = problem.has(Problem::isUnbounded);
  }

  /** For a problem that has no short sums. */
  Exploration withLongRanges() {
    onlyLongRanges = true;
    return this;
  }

  /** Searches for about so much fuel. Simplifying what it finds may take more. */
  void run(long units) {
    long end = fuel.spent() + units;
    while (fuel.spent() < end && !isDone()) {
      long left = end - fuel.spent();
      Optional<Visit> found =
          fuel.within(round == 0 ? left / 3 : Math.min(left, units / 2), this::next);
      round++;
      found.ifPresent(this::examine);
      if (!solutions.isEmpty()) {
        end = Math.min(end, fuel.spent() + units / 8);
      }
    }
  }

  private boolean isDone() {
    return solutions.size() >= SOLUTIONS_COMPARED
        || (sampled && undecided.size() >= SOLUTIONS_COMPARED)
        || (round > 0 && landscape.variables().isEmpty())
        || solutions.stream().anyMatch(each -> Shrinking.complexity(each) <= plainBits(each));
  }

  private static double plainBits(Visit visit) {
    return visit.cells().stream().mapToDouble(cell -> cell.isEntry() ? 5 : PLAIN_BITS).sum();
  }

  private Optional<Visit> next() {
    PointEvaluator machine = landscape.machine();
    machine.relative = round % 2 == 0;
    machine.forgivesOverflow = round % FAR_PERIOD == EARLY_ROUNDS;
    machine.decimalsLeft = round % DECIMAL_PERIOD == EARLY_ROUNDS ? DECIMAL_VALUES : 0;
    machine.longestRange = round % 4 == 0 || onlyLongRanges ? MIDDLE_RANGE : SHORT_RANGE;
    if (round == 0) {
      return starts.small(SMALL_POINTS).stream()
          .map(landscape::visit)
          .filter(this::isWorthExamining)
          .findFirst();
    }
    return machine.forgivesOverflow ? farOut() : fromRandomStart();
  }

  /** Doubles one variable again and again, with exact evaluation where the doubles overflow. */
  private Optional<Visit> farOut() {
    Visit visit = repair.mend(starts.next(), List.of(), false, REPAIRS);
    List<Slot> numbers = visit.cells().stream().filter(cell -> !cell.isEntry()).toList();
    if (numbers.isEmpty()) {
      return Optional.empty();
    }
    landscape.machine().longestRange =
        numbers.size() == visit.cells().size() ? LONG_RANGE : MIDDLE_RANGE;
    Slot cell = numbers.get(random.nextInt(numbers.size()));
    int checksLeft = FAR_CHECKS;
    double value = visit.point().get(cell) < 0 ? -4 : 4;
    for (;
        Math.abs(value) < 1e100 && checksLeft > 0;
        value *= Math.max(2, Math.floor(Math.abs(value) / 1e6))) {
      visit = repair.mend(landscape.moved(visit, cell, value), List.of(cell), false, REPAIRS);
      if (visit.isSolution()) {
        return Optional.of(visit);
      } else if (visit.isPlausible() && Math.abs(value) < FURTHEST_CHECK) {
        checksLeft--;
        if (exact.truth(visit) == Truth.TRUE) {
          return Optional.of(visit);
        }
      }
    }
    return Optional.empty();
  }

  /** The methods take turns. */
  private Optional<Visit> fromRandomStart() {
    tiesLeft += round % 16 == 0 ? 1 : 0;
    Visit visit = landscape.visit(starts.next());
    if (round % 3 == 2 && round > EARLY_ROUNDS && visit.cells().size() <= FEW_CELLS) {
      visit = new Newton(landscape, visit).run(random);
    }
    visit = repair.mend(visit.point(), List.of(), false, REPAIRS);
    if (!visit.isSolution()) {
      Visit mended = repair.mend(visit.copy(), List.of(), true, 4);
      visit = mended.isSolution() ? mended : visit;
    }
    return Optional.of(round % 3 == 0 ? descend(visit) : visit).filter(this::isWorthExamining);
  }

  private Visit descend(Visit start) {
    Visit visit = new Descent(landscape, repair, random, start).run(Math.min(10 + 2 * round, 150));
    return round > EARLY_ROUNDS && round % 9 != 0 && visit.cells().size() <= FEW_CELLS
        ? new Evolution(landscape, repair, random, visit).run(40)
        : visit;
  }

  /** A tie goes to exact evaluation, but only now and then, as an identity ties everywhere. */
  private boolean isWorthExamining(Visit visit) {
    if (visit.isSolution() || !visit.isPlausible() || tiesLeft == 0) {
      return visit.isSolution();
    }
    tiesLeft--;
    return exact.truth(visit) == Truth.TRUE;
  }

  /** What is not a solution in floating point has passed exact evaluation already. */
  private void examine(Visit found) {
    if (found.isSolution()) {
      Visit simple = shrink(found, Visit::isSolution);
      Truth truth = exact.truth(simple);
      if (truth == Truth.TRUE) {
        solutions.add(simple);
        return;
      } else if (simple.equals(found) || exact.truth(found) != Truth.TRUE) {
        if (truth == Truth.UNDECIDED) {
          undecided.add(simple);
        }
        return;
      }
    }
    solutions.add(shrink(found, visit -> exact.truth(visit) == Truth.TRUE));
  }

  private Visit shrink(Visit visit, Predicate<Visit> solves) {
    return new Shrinking(landscape, repair, solves, visit).run(fuel, shrinkingFuel);
  }

  /** The simplest point at which evaluation shows every condition. */
  Optional<Map<String, Certificate.Value>> solution(List<Parameter> wanted) {
    return simplestFirst(solutions, wanted).findFirst();
  }

  /** Points that look right, but at which some condition needs a proof. */
  Stream<Map<String, Certificate.Value>> guesses(List<Parameter> wanted) {
    return simplestFirst(undecided, wanted).distinct();
  }

  private Stream<Map<String, Certificate.Value>> simplestFirst(
      List<Visit> visits, List<Parameter> wanted) {
    return visits.stream()
        .sorted(Comparator.comparingDouble(Shrinking::complexity))
        .map(visit -> exact.point(visit, wanted));
  }
}
