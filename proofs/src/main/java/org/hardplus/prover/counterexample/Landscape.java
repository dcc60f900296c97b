package org.hardplus.prover.counterexample;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Type;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.proof.Fuel;

/** A problem in floating point. Its last condition is the aim, and the others are constraints. */
final class Landscape {
  /** A point, the cells that matter at it, and how far it misses the constraints and the aim. */
  record Visit(TrialPoint point, List<Slot> cells, double constraints, double aim) {
    boolean isSolution() {
      return constraints + aim == 0;
    }

    /** Whether nothing fails but comparisons that are too close for doubles. */
    boolean isPlausible() {
      return constraints + aim < 1e6 * Condition.TIE;
    }

    boolean isBetterThan(Visit other) {
      return constraints < other.constraints
          || (constraints == other.constraints && aim < other.aim);
    }

    /** Whether it is better by enough to go on. */
    boolean gainsOn(Visit other) {
      return constraints < 0.99 * other.constraints || aim < 0.99 * other.aim;
    }

    TrialPoint copy() {
      return point.keeping(cells);
    }
  }

  private final List<Parameter> variables;
  private final PointEvaluator machine;
  private final Condition constraints;
  private final Condition aim;

  Landscape(Problem problem, Fuel fuel) {
    this.variables = problem.unknowns();
    this.machine = new PointEvaluator(problem.freeVariables(), fuel);
    ConditionCompiler compiler = new ConditionCompiler(machine);
    List<Condition> all =
        problem.conditions().stream().map(part -> compiler.condition(part, true, 0)).toList();
    int split = Math.max(0, all.size() - 1);
    this.constraints = ConditionCompiler.junction(true, all.subList(0, split));
    this.aim = ConditionCompiler.junction(true, all.subList(split, all.size()));
  }

  PointEvaluator machine() {
    return machine;
  }

  List<Parameter> variables() {
    return variables;
  }

  Visit visit(TrialPoint point) {
    machine.load(point);
    machine.spend(40);
    double missed = constraints.miss();
    double aimMissed = aim.miss();
    return new Visit(point, machine.cellsRead(), missed, aimMissed);
  }

  Optional<Condition.Comparison> blame(TrialPoint point, boolean aimToo, Random random) {
    machine.load(point);
    return constraints.blame(random).or(() -> aimToo ? aim.blame(random) : Optional.empty());
  }

  TrialPoint moved(Visit from, Slot cell, double value) {
    TrialPoint point = from.copy();
    point.set(cell, fit(cell, value));
    return point;
  }

  boolean isWhole(Slot cell) {
    return !variables.get(cell.variable()).type().result().equals(Type.REAL);
  }

  /** The nearest value that the cell's type allows. */
  double fit(Slot cell, double value) {
    Type type = variables.get(cell.variable()).type().result();
    double finite = Double.isNaN(value) ? 0 : Math.max(-1e300, Math.min(1e300, value));
    if (type instanceof Type.Range range) {
      finite =
          Math.max(Doubles.near(range.least()), Math.min(Doubles.near(range.greatest()), finite));
    }
    finite = type.equals(Type.NAT) ? Math.max(0, finite) : finite;
    // Adding zero turns -0.0 into 0.0.
    return (type.equals(Type.REAL) ? finite : Math.rint(finite)) + 0.0;
  }
}
