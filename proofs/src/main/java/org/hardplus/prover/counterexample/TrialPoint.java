package org.hardplus.prover.counterexample;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Floating-point values for the variables. A function gets each value when it is first read. */
final class TrialPoint {
  private final double[] numbers;
  private final Map<Slot, Double> entries;
  private final ToDoubleFunction<Slot> filler;

  TrialPoint(double[] numbers, ToDoubleFunction<Slot> filler) {
    this(numbers, new HashMap<>(), filler);
  }

  private TrialPoint(double[] numbers, Map<Slot, Double> entries, ToDoubleFunction<Slot> filler) {
    this.numbers = numbers;
    this.entries = entries;
    this.filler = filler;
  }

  double number(int variable) {
    return numbers[variable];
  }

  double get(Slot cell) {
    return cell.isEntry()
        ? entries.computeIfAbsent(cell, filler::applyAsDouble)
        : numbers[cell.variable()];
  }

  void set(Slot cell, double value) {
    if (cell.isEntry()) {
      entries.put(cell, value);
    } else {
      numbers[cell.variable()] = value;
    }
  }

  /** A copy that forgets the functions' values outside these cells. */
  TrialPoint keeping(List<Slot> cells) {
    Map<Slot, Double> kept = new HashMap<>();
    for (Slot cell : cells) {
      if (cell.isEntry()) {
        kept.put(cell, get(cell));
      }
    }
    return new TrialPoint(numbers.clone(), kept, filler);
  }
}
