package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.numeric.Estimate;
import org.hardplus.numeric.Matrices;
import org.hardplus.prover.counterexample.Condition.Comparison;

/**
 * Mends several comparisons at once by the shortest step that meets their linear parts. It reaches
 * the crossing of thin regions, where mending one comparison breaks the next.
 */
final class Newton {
  private static final int STEPS = 24;
  private static final double NUDGE = 1e-7;
  private static final double STRICT_MARGIN = 1e-12;
  private static final double DEPENDENT = 1e-5;

  /** A comparison, at these values of the bound variables. */
  private record Instance(Comparison comparison, List<Double> indices) {}

  private final Landscape landscape;
  private final PointEvaluator machine;
  private final TrialPoint point;
  private final List<Slot> cells;

  /** Those that have failed at some step, the latest first. */
  private final List<Instance> active = new ArrayList<>();

  Newton(Landscape landscape, Landscape.Visit start) {
    this.landscape = landscape;
    this.machine = landscape.machine();
    this.point = start.copy();
    this.cells = start.cells().stream().filter(cell -> !landscape.isWhole(cell)).toList();
  }

  Landscape.Visit run(Random random) {
    for (int i = 0; i < STEPS && !cells.isEmpty(); i++) {
      Optional<Comparison> failing = landscape.blame(point, true, random);
      if (failing.isEmpty()) {
        break;
      }
      Instance latest =
          new Instance(failing.get(), Arrays.stream(machine.indices).boxed().toList());
      active.remove(latest);
      active.add(0, latest);
      double[] step = step();
      double length = Math.sqrt(Matrices.dot(step, step));
      if (!(length > 0 && Double.isFinite(length))) {
        break;
      }
      for (int j = 0; j < step.length; j++) {
        Slot cell = cells.get(j);
        double move = step[j] * scale(cell) / Math.max(1, length);
        point.set(cell, landscape.fit(cell, point.get(cell) + move));
      }
    }
    return landscape.visit(point);
  }

  private double scale(Slot cell) {
    return Math.abs(point.get(cell)) + 0.5;
  }

  /** Each comparison is met in the directions that those before it leave free. */
  private double[] step() {
    double[] step = new double[cells.size()];
    List<double[]> taken = new ArrayList<>();
    for (Instance instance : active) {
      Arrays.setAll(machine.indices, instance.indices()::get);
      Comparison comparison = instance.comparison();
      double change = wantedChange(comparison);
      double[] slope = gradient(comparison.difference());
      double[] free = slope.clone();
      taken.forEach(unit -> Matrices.addTo(free, -Matrices.dot(free, unit), unit));
      double length = Math.sqrt(Matrices.dot(free, free));
      if (length > DEPENDENT * Math.sqrt(Matrices.dot(slope, slope))) {
        Arrays.setAll(free, j -> free[j] / length);
        Matrices.addTo(step, (change - Matrices.dot(slope, step)) / length, free);
        taken.add(free);
      }
      if (taken.size() == cells.size()) {
        break;
      }
    }
    return step;
  }

  /** A comparison that holds is kept where it is. */
  private double wantedChange(Comparison comparison) {
    Estimate difference = comparison.difference().get();
    double residual = Comparison.residual(difference);
    double margin = comparison.wanted() == Sign.ZERO ? 0 : STRICT_MARGIN * difference.magnitude();
    return comparison.accepts(residual) ? 0 : margin - residual;
  }

  private double[] gradient(Supplier<Estimate> quantity) {
    double here = quantity.get().orNaN();
    double[] gradient = new double[cells.size()];
    for (int j = 0; j < gradient.length; j++) {
      Slot cell = cells.get(j);
      double value = point.get(cell);
      point.set(cell, value + NUDGE * scale(cell));
      gradient[j] = (quantity.get().orNaN() - here) / NUDGE;
      point.set(cell, value);
    }
    return gradient;
  }
}
