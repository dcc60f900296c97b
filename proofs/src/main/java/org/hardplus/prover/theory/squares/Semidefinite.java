package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hardplus.numeric.Matrices;
import org.hardplus.prover.proof.Fuel;

/**
 * Finds positive semidefinite matrices X, not all zero and of the largest rank, with A(X) = 0.
 *
 * <p>It minimises t subject to A(X) = t*A(I) and trace(X) = trace(I), so that X = I, t = 1 is a
 * centred start, by a primal-dual method with Mehrotra's corrector. The last block is t, and the
 * last equation is the trace.
 */
final class Semidefinite {
  static final int OPERATIONS_PER_UNIT = 50;
  private static final int MAX_ITERATIONS = 45;
  private static final double FINAL_GAP = 1e-12;
  private static final double USABLE_GAP = 1e-6;
  private static final double EARLIER_GAP_RATIO = 500;

  /**
   * @param earlier the iterate a few steps before, which shows what is tending to zero
   * @param definite whether the matrices are safely positive definite
   */
  record Solution(List<double[][]> matrices, List<double[][]> earlier, boolean definite) {}

  private record Iterate(List<double[][]> matrices, double gap) {}

  private final Fuel fuel;
  private final List<SparseBlock> blocks = new ArrayList<>();
  private final int trace;
  private final int order;
  private final double[][][] x;
  private final double[][][] slack;
  private final boolean[] dependent;
  private double lowerBound = -1;

  /** A change of the primal and the dual unknowns. */
  private final class Direction {
    private final double[][][] dx = new double[x.length][][];
    private final double[][][] ds = new double[x.length][][];
    private final double[] dy;

    /** The Newton step towards X + dX = target - X dS Z, where Z inverts the slack. */
    Direction(double[][] schur, double[][][] z, double[][][] target) {
      double[] right = new double[trace + 1];
      right[trace] = order;
      for (int b = 0; b < x.length; b++) {
        blocks.get(b).apply(-1, target[b], right);
      }
      dy = Matrices.solve(schur, right);
      double[] negated = Arrays.stream(dy).map(value -> -value).toArray();
      for (int b = 0; b < x.length; b++) {
        ds[b] = blocks.get(b).combine(negated);
        double[][] next =
            Matrices.plus(target[b], -1, Matrices.times(Matrices.times(x[b], ds[b]), z[b]));
        dx[b] = Matrices.plus(Matrices.symmetrised(next), -1, x[b]);
      }
    }
  }

  private Semidefinite(List<SparseBlock.Builder> builders, int equations, Fuel fuel) {
    this.fuel = fuel;
    this.trace = equations;
    this.order = builders.stream().mapToInt(SparseBlock.Builder::size).sum();
    double[] atIdentity = new double[equations + 1];
    for (SparseBlock.Builder builder : builders) {
      for (int i = 0; i < builder.size(); i++) {
        builder.add(trace, i, i, 1);
      }
      SparseBlock block = builder.build();
      block.apply(1, Matrices.identity(block.size()), atIdentity);
      blocks.add(block);
    }
    SparseBlock.Builder excess = new SparseBlock.Builder(1);
    for (int equation = 0; equation < equations; equation++) {
      excess.add(equation, 0, 0, -atIdentity[equation]);
    }
    blocks.add(excess.build());
    this.x = identities();
    this.slack = identities();
    this.dependent = new boolean[equations + 1];
  }

  /** Uses up the builders. Empty if there seems to be no solution. */
  static Optional<Solution> solve(List<SparseBlock.Builder> blocks, int equations, Fuel fuel) {
    return new Semidefinite(blocks, equations, fuel).run();
  }

  private double[][][] identities() {
    return blocks.stream().map(block -> Matrices.identity(block.size())).toArray(double[][][]::new);
  }

  private Optional<Solution> run() {
    List<Iterate> history = new ArrayList<>();
    for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      double gap = gap(x, slack);
      history.add(new Iterate(shifted(0), gap));
      if (lowerBound > 1e-9) {
        return Optional.empty();
      }
      if (shifted(4).stream().allMatch(Matrices::isDefinite)) {
        return Optional.of(new Solution(shifted(1), List.of(), true));
      }
      if (gap < FINAL_GAP || !step(gap, iteration == 0)) {
        break;
      }
    }
    Iterate last = history.get(history.size() - 1);
    Iterate earlier = history.get(0);
    for (Iterate iterate : history) {
      earlier = iterate.gap() > EARLIER_GAP_RATIO * last.gap() ? iterate : earlier;
    }
    return last.gap() < USABLE_GAP
        ? Optional.of(new Solution(last.matrices(), earlier.matrices(), false))
        : Optional.empty();
  }

  /** X minus a multiple of t*I. With the multiple 1 it solves the equations. */
  private List<double[][]> shifted(double multiple) {
    double shift = multiple * x[x.length - 1][0][0];
    return Arrays.stream(x, 0, x.length - 1)
        .map(matrix -> Matrices.plus(matrix, -shift, Matrices.identity(matrix.length)))
        .toList();
  }

  private double gap(double[][][] primal, double[][][] dual) {
    double sum = 0;
    for (int b = 0; b < primal.length; b++) {
      sum += Matrices.inner(primal[b], dual[b]);
    }
    return sum / (order + 1);
  }

  /** Returns whether rounding errors still allowed a useful step. */
  private boolean step(double gap, boolean first) {
    double[][][] z = Arrays.stream(slack).map(Matrices::inverse).toArray(double[][][]::new);
    double[][] schur = schurFactor(z, first);
    double[][][] target = new double[x.length][][];
    Arrays.setAll(target, b -> new double[x[b].length][x[b].length]);
    Direction predictor = new Direction(schur, z, target);
    double ratio =
        gap(
                moved(x, reach(x, predictor.dx), predictor.dx),
                moved(slack, reach(slack, predictor.ds), predictor.ds))
            / gap;
    double centre = gap * Math.min(1, Math.max(0.05, ratio * ratio));
    for (int b = 0; b < x.length; b++) {
      double[][] secondOrder =
          Matrices.times(Matrices.times(predictor.dx[b], predictor.ds[b]), z[b]);
      target[b] = Matrices.plus(Matrices.plus(target[b], centre, z[b]), -1, secondOrder);
    }
    Direction corrector = new Direction(schur, z, target);
    double primalStep = reach(x, corrector.dx);
    double dualStep = reach(slack, corrector.ds);
    double[][][] nextX = moved(x, primalStep, corrector.dx);
    if (Math.min(primalStep, dualStep) == 0 || infeasibility(nextX) > Math.max(1e-8, 10 * gap)) {
      return false;
    }
    System.arraycopy(nextX, 0, x, 0, x.length);
    System.arraycopy(moved(slack, dualStep, corrector.ds), 0, slack, 0, x.length);
    lowerBound += dualStep * corrector.dy[trace];
    return true;
  }

  private double infeasibility(double[][][] primal) {
    double[] residual = new double[trace + 1];
    for (int b = 0; b < primal.length; b++) {
      blocks.get(b).apply(1, primal[b], residual);
    }
    return Math.sqrt(Matrices.dot(residual, residual, trace));
  }

  /** The first step is well conditioned, and so tells which equations follow from others. */
  private double[][] schurFactor(double[][][] z, boolean first) {
    int size = trace + 1;
    double[][] schur = new double[size][size];
    for (int b = 0; b < x.length; b++) {
      long width = x[b].length;
      long work = blocks.get(b).addSchur(x[b], z[b], schur) + 12 * width * width * (width + 8);
      fuel.spend(30 + work / OPERATIONS_PER_UNIT);
    }
    fuel.spend((long) size * size * (size / 6 + 6) / OPERATIONS_PER_UNIT);
    for (int i = 0; i < size; i++) {
      schur[i][i] = dependent[i] ? 0 : schur[i][i];
    }
    double[][] factor = Matrices.cholesky(schur, first ? 1e-12 : 1e-15);
    for (int i = 0; first && i < size; i++) {
      dependent[i] = factor[i][i] == 0;
    }
    return factor;
  }

  private static double[][][] moved(double[][][] from, double length, double[][][] direction) {
    double[][][] to = new double[from.length][][];
    Arrays.setAll(to, b -> Matrices.plus(from[b], length, direction[b]));
    return to;
  }

  /** A step of at most 1 that stays well inside the cone, or 0 if it would be very short. */
  private static double reach(double[][][] from, double[][][] direction) {
    double length = 1;
    for (int b = 0; b < from.length; b++) {
      while (!Matrices.isDefinite(Matrices.plus(from[b], length / 0.92, direction[b]))) {
        length *= 0.88;
        if (length < 0.005) {
          return 0;
        }
      }
    }
    return length;
  }
}
