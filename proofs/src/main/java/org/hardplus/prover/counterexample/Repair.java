package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.prover.counterexample.Condition.Comparison;

/** Mends failing comparisons one by one, each by solving it for one cell. */
final class Repair {
  private static final int SECANT_STEPS = 6;
  private static final int WIDENINGS = 24;
  private static final int NARROWINGS = 70;
  private static final int CELLS_TRIED = 3;
  private static final double[] MARGINS = {1, 0.3, 1e-2, 1e-5, 1e-9};

  /** Counterexamples mostly lie on a boundary, where too much holds for a point to be typical. */
  enum Aim {
    NEAREST,
    TYPICAL
  }

  private record Probe(double at, double residual) {}

  private final Landscape landscape;
  private final Random random;
  private final Aim aim;

  Repair(Landscape landscape, Random random, Aim aim) {
    this.landscape = landscape;
    this.random = random;
    this.aim = aim;
  }

  /** Changes the point outside the cells that are held. A cell moves again only if it must. */
  Landscape.Visit mend(TrialPoint point, List<Slot> held, boolean aimToo, int rounds) {
    Set<Slot> moved = new HashSet<>();
    for (int round = 0; round < rounds; round++) {
      Optional<Comparison> failing = landscape.blame(point, aimToo, random);
      if (failing.isEmpty() || !mend(failing.get(), point, held, moved)) {
        break;
      }
    }
    return landscape.visit(point);
  }

  private boolean mend(Comparison comparison, TrialPoint point, List<Slot> held, Set<Slot> moved) {
    landscape.machine().load(point);
    double residual = comparison.residual();
    List<Slot> cells = new ArrayList<>(landscape.machine().cellsRead());
    cells.removeAll(held);
    // The left side of an equation is read last.
    Optional<Slot> subject =
        aim == Aim.TYPICAL
            ? cells.stream().filter(Slot::isEntry).reduce((earlier, later) -> later)
            : Optional.empty();
    Collections.shuffle(cells, random);
    if (random.nextBoolean()) {
      // A recurrence is met by setting its latest entry.
      cells.sort(Comparator.comparingDouble(cell -> cell.isEntry() ? -cell.arguments().get(0) : 1));
    }
    subject.ifPresent(first -> cells.sort(Comparator.comparing(cell -> !cell.equals(first))));
    cells.sort(Comparator.comparing(moved::contains));
    for (Slot cell : cells.subList(0, Math.min(CELLS_TRIED, cells.size()))) {
      Probe start = new Probe(point.get(cell), residual);
      Optional<Probe> solved = new Line(comparison, point, cell).solve(start);
      point.set(cell, solved.orElse(start).at());
      if (solved.isPresent()) {
        moved.add(cell);
        return true;
      }
    }
    return false;
  }

  /** One comparison as a function of one cell. */
  private final class Line {
    private final Comparison comparison;
    private final TrialPoint point;
    private final Slot cell;
    private final boolean whole;

    Line(Comparison comparison, TrialPoint point, Slot cell) {
      this.comparison = comparison;
      this.point = point;
      this.cell = cell;
      this.whole = landscape.isWhole(cell);
    }

    private Probe probe(double value) {
      double at = landscape.fit(cell, value);
      point.set(cell, at);
      landscape.machine().spend(8);
      return new Probe(at, comparison.residual());
    }

    private boolean passes(Probe probe) {
      return comparison.accepts(probe.residual());
    }

    Optional<Probe> solve(Probe start) {
      double unit = whole ? 1 : start.at() == 0 ? 0.5 : Math.abs(start.at()) / 4;
      double step = random.nextBoolean() ? unit : -unit;
      return bySecants(start, probe(start.at() + step))
          .or(() -> byWidening(start, step))
          .map(solved -> aim == Aim.TYPICAL && !whole ? inside(start, solved) : solved);
    }

    private Probe inside(Probe start, Probe boundary) {
      double size = Math.abs(boundary.at() == 0 ? start.at() : boundary.at());
      double inward = Math.signum(boundary.at() - start.at()) * size * random.nextDouble();
      return Optional.of(probe(boundary.at() + inward)).filter(this::passes).orElse(boundary);
    }

    private Optional<Probe> bySecants(Probe start, Probe near) {
      Probe before = start;
      Probe last = near;
      for (int i = 0; i < SECANT_STEPS; i++) {
        if (passes(last) || last.residual() * before.residual() < 0) {
          return narrow(before, last);
        }
        double root = secant(before, last);
        if (!Double.isFinite(root)) {
          break;
        } else if (last.residual() == 0) {
          double gap = last.at() - before.at();
          return Optional.of(probe(last.at() + (whole ? Math.signum(gap) : gap * margin())))
              .filter(this::passes);
        }
        before = last;
        last = probe(root);
      }
      return Optional.empty();
    }

    /** Looks both ways, ever further, for the other sign. */
    private Optional<Probe> byWidening(Probe start, double firstStep) {
      for (double direction : new double[] {firstStep, -firstStep}) {
        Probe last = start;
        double step = direction;
        for (int i = 0; i < WIDENINGS; i++) {
          Probe next = probe(start.at() + step);
          if (passes(next) || next.residual() * last.residual() < 0) {
            return narrow(last, next);
          } else if (next.at() == last.at() || (i > 3 && Double.isNaN(next.residual()))) {
            break;
          }
          last = next;
          step *= 2 + i * i / 4.0;
        }
      }
      return Optional.empty();
    }

    /** Closes in on the boundary between a value that fails and one on the other side. */
    private Optional<Probe> narrow(Probe failing, Probe beyond) {
      if (comparison.wanted() == Sign.NONZERO || Double.isNaN(failing.residual())) {
        return Optional.of(beyond).filter(this::passes);
      }
      Probe near = failing;
      Probe far = beyond;
      for (int i = 0;
          i < NARROWINGS && far.residual() != 0 && (whole || near.residual() != 0);
          i++) {
        Probe middle = probe(i % 2 == 0 ? secant(near, far) : (near.at() + far.at()) / 2);
        if (middle.at() == near.at()
            || middle.at() == far.at()
            || Double.isNaN(middle.residual())) {
          if (i % 2 == 1) {
            break;
          }
        } else if (passes(middle) || middle.residual() * near.residual() < 0) {
          far = middle;
        } else {
          near = middle;
        }
      }
      if (!whole && comparison.wanted() == Sign.POSITIVE) {
        Probe inside = probe(near.at() + (beyond.at() - near.at()) * margin());
        return Optional.of(passes(inside) ? inside : beyond);
      }
      return Optional.of(far).filter(this::passes);
    }

    private double margin() {
      return MARGINS[random.nextInt(MARGINS.length)];
    }
  }

  private static double secant(Probe first, Probe second) {
    double run = (second.at() - first.at()) / (second.residual() - first.residual());
    return Math.abs(first.residual()) < Math.abs(second.residual())
        ? first.at() - first.residual() * run
        : second.at() - second.residual() * run;
  }
}
