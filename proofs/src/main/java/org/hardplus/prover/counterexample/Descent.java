package org.hardplus.prover.counterexample;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hardplus.prover.counterexample.Landscape.Visit;

/**
 * A pattern search with a step of its own for each cell. Every move is followed by a repair, so the
 * search slides along the constraints, equations included.
 */
final class Descent {
  private static final int PATIENCE = 7;
  private static final int REPAIRS = 3;

  private final Landscape landscape;
  private final Repair repair;
  private final Random random;
  private final Map<Slot, Double> steps = new HashMap<>();
  private Visit best;

  Descent(Landscape landscape, Repair repair, Random random, Visit start) {
    this.landscape = landscape;
    this.repair = repair;
    this.random = random;
    this.best = start;
  }

  Visit run(int sweeps) {
    int idle = 0;
    for (int sweep = 0; sweep < sweeps && idle < PATIENCE && !best.isPlausible(); sweep++) {
      Visit before = best;
      for (Slot cell : before.cells()) {
        if (!best.isSolution()) {
          move(cell);
        }
      }
      Visit anchor = before;
      while (best.isBetterThan(anchor) && !best.isSolution() && goOnFrom(anchor)) {
        anchor = random.nextInt(4) == 0 ? best : anchor;
      }
      if (sweep % 4 == 3 && !best.isSolution()) {
        accept(repair.mend(best.copy(), List.of(), true, REPAIRS));
      }
      idle = best.gainsOn(before) ? 0 : idle + 1;
    }
    return best;
  }

  private void move(Slot cell) {
    double value = best.point().get(cell);
    double step = steps.getOrDefault(cell, value == 0 ? 0.25 : value * (0.2 + random.nextDouble()));
    if (landscape.isWhole(cell) && Math.abs(step) < 1) {
      step = Math.signum(step);
    }
    if (moveTo(cell, value + step)) {
      steps.put(cell, 2.5 * step);
    } else if (moveTo(cell, value - step)) {
      steps.put(cell, -2.5 * step);
    } else {
      steps.put(cell, step / 5);
    }
  }

  private boolean moveTo(Slot cell, double value) {
    return accept(settled(landscape.moved(best, cell, value), List.of(cell)));
  }

  /** Repeats the whole way from an earlier point, which follows a valley that runs askew. */
  private boolean goOnFrom(Visit earlier) {
    TrialPoint next = best.copy();
    for (Slot cell : best.cells()) {
      next.set(cell, landscape.fit(cell, 2 * next.get(cell) - earlier.point().get(cell)));
    }
    return accept(settled(next, List.of()));
  }

  private Visit settled(TrialPoint point, List<Slot> moved) {
    Visit visit = landscape.visit(point);
    if (visit.constraints() == 0 || (best.constraints() > 0 && visit.isBetterThan(best))) {
      return visit;
    }
    return repair.mend(point, random.nextInt(4) == 0 ? List.of() : moved, false, REPAIRS);
  }

  private boolean accept(Visit visit) {
    boolean better = visit.isBetterThan(best);
    best = better ? visit : best;
    return better;
  }
}
