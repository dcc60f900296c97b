package org.hardplus.prover.counterexample;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hardplus.numeric.Matrices;
import org.hardplus.prover.counterexample.Landscape.Visit;

/**
 * A random descent that learns from its successes in which directions to step: the (1+1) evolution
 * strategy with covariance adaptation. It follows thin, bent regions in which moves of one cell
 * jam.
 */
final class Evolution {

  private static final double TARGET_SUCCESS = 2.0 / 11;
  private static final int REPAIRS = 2;

  private final Landscape landscape;
  private final Repair repair;
  private final Random random;
  private final List<Slot> cells;

  /** Turns independent normal numbers into a step. */
  private final double[][] shape;

  private Visit best;

  Evolution(Landscape landscape, Repair repair, Random random, Visit start) {
    this.landscape = landscape;
    this.repair = repair;
    this.random = random;
    this.best = start;
    this.cells = start.cells().stream().filter(cell -> !landscape.isWhole(cell)).toList();
    this.shape = new double[cells.size()][cells.size()];
    for (int i = 0; i < cells.size(); i++) {
      double value = Math.abs(start.point().get(cells.get(i)));
      shape[i][i] = value == 0 ? 1 : value;
    }
  }

  /** Stops once so many steps for each cell have gained nothing to speak of. */
  Visit run(int patience) {
    double stride = 0.3;
    double success = TARGET_SUCCESS;
    Visit milestone = best;
    for (int idle = 0; idle < patience * cells.size() && !best.isPlausible(); idle++) {
      boolean better = step(stride);
      success += ((better ? 1 : 0) - success) / 12;
      stride *= StrictMath.exp((success - TARGET_SUCCESS) / (1 + cells.size() / 2.0));
      if (best.gainsOn(milestone)) {
        milestone = best;
        idle = 0;
      }
    }
    return best;
  }

  private boolean step(double stride) {
    int count = cells.size();
    landscape.machine().spend(count * (count + 20));
    double[] normal = new double[count];
    Arrays.setAll(normal, i -> random.nextGaussian());
    double[] step = new double[count];
    TrialPoint next = best.copy();
    for (int i = 0; i < count; i++) {
      step[i] = Matrices.dot(shape[i], normal);
      next.set(
          cells.get(i), landscape.fit(cells.get(i), next.get(cells.get(i)) + stride * step[i]));
    }
    Visit visit = landscape.visit(next);
    if (visit.constraints() > 0 && !visit.isBetterThan(best)) {
      visit = repair.mend(next, List.of(), false, REPAIRS);
    }
    if (!visit.isBetterThan(best)) {
      return false;
    }
    best = visit;
    stretch(normal, step);
    return true;
  }

  /** The update of the covariance by one step, carried out on its factor. */
  private void stretch(double[] normal, double[] step) {
    double rate = 2.0 / (cells.size() * cells.size() + 6);
    double length = Matrices.dot(normal, normal);
    double along = (Math.sqrt(1 + rate * length / (1 - rate)) - 1) / length;
    for (int i = 0; i < step.length; i++) {
      for (int j = 0; j < step.length; j++) {
        shape[i][j] = Math.sqrt(1 - rate) * (shape[i][j] + along * step[i] * normal[j]);
      }
    }
  }
}
