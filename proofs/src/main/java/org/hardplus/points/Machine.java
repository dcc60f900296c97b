package org.hardplus.points;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.hardplus.derive.Fuel;

/** The state in which compiled terms are evaluated. */
final class Machine {
  /** A difference below this part of its magnitude may be nothing but rounding. */
  static final double ROUNDING = 2e-15;

  private static final int OPERATIONS_PER_FUEL = 4;
  private static final int ENTRY_OPERATIONS = 30;

  private final Fuel fuel;
  private final Set<Cell> read = new LinkedHashSet<>();
  private final Cell[] numbers;
  private final boolean[] seen;
  private final List<Cell> readInOrder = new ArrayList<>();
  private Point point = new Point(new double[0], cell -> 0);

  /** The values of the bound variables, by the depth of their binders. */
  double[] indices = new double[0];

  /** The rounding error of the number last computed, in units of the relative precision. */
  double magnitude;

  /** Longer sums and ranges count as having no value. */
  int longestRange;

  /** Whether a miss is measured against the size of its terms, which keeps a descent off zero. */
  boolean relative;

  /** Whether a comparison of numbers past the range of doubles counts as a tie. */
  boolean forgivesOverflow;

  private boolean overflowed;

  Machine(int variables, Fuel fuel) {
    this.fuel = fuel;
    this.seen = new boolean[variables];
    this.numbers = IntStream.range(0, variables).mapToObj(Cell::of).toArray(Cell[]::new);
  }

  void load(Point next) {
    point = next;
    overflowed = false;
    read.clear();
    readInOrder.clear();
    Arrays.fill(seen, false);
  }

  /** The cells that were read since the point was loaded, in that order. */
  List<Cell> cellsRead() {
    return List.copyOf(readInOrder);
  }

  double number(int variable) {
    if (!seen[variable]) {
      seen[variable] = true;
      readInOrder.add(numbers[variable]);
    }
    return exactly(point.number(variable));
  }

  double entry(Cell cell) {
    spend(ENTRY_OPERATIONS);
    if (read.add(cell)) {
      readInOrder.add(cell);
    }
    return exactly(point.get(cell));
  }

  double exactly(double value) {
    return result(value, Math.abs(value));
  }

  double result(double value, double newMagnitude) {
    magnitude = newMagnitude;
    overflowed |= newMagnitude == Double.POSITIVE_INFINITY;
    return value;
  }

  double missWithoutValue() {
    return forgivesOverflow && overflowed ? Condition.TIE : Condition.NO_VALUE;
  }

  /** The number last computed, or the integer from which only rounding can have moved it. */
  double snapped(double value) {
    double whole = Math.rint(value);
    return Math.abs(value - whole) <= ROUNDING * magnitude ? whole + 0.0 : value;
  }

  boolean canRun(double first, double last) {
    return last - first < longestRange && Math.abs(first) < 1e15 && Math.abs(last) < 1e15;
  }

  void makeRoomFor(int depth) {
    indices = Arrays.copyOf(indices, Math.max(indices.length, depth + 1));
  }

  void spend(int operations) {
    fuel.spend(1 + operations / OPERATIONS_PER_FUEL);
  }
}
