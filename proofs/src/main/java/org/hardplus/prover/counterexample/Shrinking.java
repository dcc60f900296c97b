package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.prover.algebra.Convergents;
import org.hardplus.prover.counterexample.Landscape.Visit;
import org.hardplus.prover.proof.Fuel;

/** Makes a solution easier to check by hand: small integers, short fractions, few entries. */
final class Shrinking {
  private static final double[] PLAIN = {
    0, 1, -1, 2, 0.5, -2, -0.5, 3, 1.0 / 3, -3, 4, 0.25, 5, 1.5, 0.75, 0.8, 0.6
  };
  private static final double[] FACTORS = {2, 0.5, 10, 0.1, 1e3, 1e-3, 1e6, 1e-6};
  private static final double BITS_PER_ENTRY = 4;
  private static final int LISTING_OPERATIONS = 4_000;
  private static final int PASSES = 6;
  private static final int REPAIRS = 4;

  private final Landscape landscape;
  private final Repair repair;
  private final Predicate<Visit> solves;
  private Visit best;
  private double least;

  Shrinking(Landscape landscape, Repair repair, Predicate<Visit> solves, Visit start) {
    this.landscape = landscape;
    this.repair = repair;
    this.solves = solves;
    this.best = start;
    this.least = complexity(start);
  }

  static double complexity(Visit visit) {
    double bits = 0;
    for (Slot cell : visit.cells()) {
      bits +=
          Convergents.complexity(visit.point().get(cell)) + (cell.isEntry() ? BITS_PER_ENTRY : 0);
    }
    return bits;
  }

  /** The simplest solution that is reached with so much fuel. */
  Visit run(Fuel fuel, long units) {
    return fuel.within(units, () -> Optional.of(run())).orElseGet(() -> best);
  }

  private Visit run() {
    double before = Double.POSITIVE_INFINITY;
    for (int pass = 0; pass < PASSES && least < before; pass++) {
      before = least;
      List<Slot> cells = new ArrayList<>(best.cells());
      cells.sort(Comparator.comparing(cell -> cell.isEntry() || !landscape.isWhole(cell)));
      List<Slot> settled = new ArrayList<>();
      for (Slot cell : cells) {
        settled.add(cell);
        if (best.cells().contains(cell)) {
          simplify(cell, pass % 2 == 0 ? settled : List.of(cell));
        }
      }
    }
    return best;
  }

  private void simplify(Slot cell, List<Slot> held) {
    double current = best.point().get(cell);
    for (double value : simplerThan(current)) {
      if (landscape.fit(cell, value) == value && tryValue(cell, value, held)) {
        break;
      }
    }
    if (landscape.isWhole(cell)) {
      double failing = 0;
      double middle = Math.rint(best.point().get(cell) / 2);
      while (middle != failing
          && middle != best.point().get(cell)
          && landscape.fit(cell, middle) == middle) {
        failing = tryValue(cell, middle, held) ? failing : middle;
        middle = Math.rint((failing + best.point().get(cell)) / 2) + 0.0;
      }
    }
  }

  private List<Double> simplerThan(double value) {
    landscape.machine().spend(LISTING_OPERATIONS);
    double bound = Convergents.complexity(value);
    Set<Double> values = new LinkedHashSet<>();
    Arrays.stream(PLAIN).forEach(values::add);
    if (bound > 3) {
      for (Convergents.Fraction near : Convergents.convergents(value)) {
        values.add(near.value());
        values.add((near.numerator() + Math.signum(value)) / near.denominator());
        values.add(near.numerator() / (near.denominator() + 1) + 0.0);
      }
      for (int digits = 1; digits <= 3; digits++) {
        values.add(Convergents.rounded(value, digits).doubleValue());
      }
      for (double factor : FACTORS) {
        values.add(Math.rint(value * factor) + 0.0);
        values.add(Convergents.rounded(value * factor, 1).doubleValue());
      }
    }
    return values.stream()
        .filter(other -> Double.isFinite(other) && Convergents.complexity(other) < bound)
        .sorted(Comparator.comparingDouble(Convergents::complexity))
        .toList();
  }

  /** A repair leaves long fractions in the cells that it moves, where short ones may do. */
  private Visit rounded(Visit repaired, Slot changed) {
    Visit visit = repaired;
    for (Slot cell : repaired.isSolution() ? repaired.cells() : List.<Slot>of()) {
      double value = visit.point().get(cell);
      if (!cell.equals(changed) && value != best.point().get(cell)) {
        Visit current = visit;
        visit =
            simplerThan(value).stream()
                .map(other -> landscape.visit(landscape.moved(current, cell, other)))
                .filter(Visit::isSolution)
                .findFirst()
                .orElse(current);
      }
    }
    return visit;
  }

  private boolean tryValue(Slot cell, double value, List<Slot> held) {
    TrialPoint point = landscape.moved(best, cell, value);
    Visit visit = landscape.visit(point);
    if (!visit.isPlausible() || (best.isSolution() && !visit.isSolution())) {
      visit = rounded(repair.mend(point, held, true, REPAIRS), cell);
    }
    if (!visit.isPlausible() || complexity(visit) >= least || !solves.test(visit)) {
      return false;
    }
    best = visit;
    least = complexity(visit);
    return true;
  }
}
