package org.hardplus.prover.counterexample;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Floating-point values for the variables. A function gets each value when it is first read. */
final class Point {
  private final double[] numbers;
  private final Map<Cell, Double> entries;
  private final ToDoubleFunction<Cell> filler;

  Point(double[] numbers, ToDoubleFunction<Cell> filler) {
    this(numbers, new HashMap<>(), filler);
  }

  private Point(double[] numbers, Map<Cell, Double> entries, ToDoubleFunction<Cell> filler) {
    this.numbers = numbers;
    this.entries = entries;
    this.filler = filler;
  }

  double number(int variable) {
    return numbers[variable];
  }

  double get(Cell cell) {
    return cell.isEntry()
        ? entries.computeIfAbsent(cell, filler::applyAsDouble)
        : numbers[cell.variable()];
  }

  void set(Cell cell, double value) {
    if (cell.isEntry()) {
      entries.put(cell, value);
    } else {
      numbers[cell.variable()] = value;
    }
  }

  /** A copy that forgets the functions' values outside these cells. */
  Point keeping(List<Cell> cells) {
    Map<Cell, Double> kept = new HashMap<>();
    for (Cell cell : cells) {
      if (cell.isEntry()) {
        kept.put(cell, get(cell));
      }
    }
    return new Point(numbers.clone(), kept, filler);
  }
}
