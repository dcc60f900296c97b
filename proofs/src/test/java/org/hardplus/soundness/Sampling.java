package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Points at which claims tend to break: small numbers, ties, and the neighbours of both. */
final class Sampling {
  private static final List<Fraction> NUDGES =
      List.of(Fraction.parse("1e-10"), Fraction.parse("-1e-10"));

  private Sampling() {}

  static Optional<Map<String, Fraction>> counterexample(Problem problem, int tries, Dice dice) {
    return points(problem.variables(), tries, dice).stream()
        .filter(point -> new Direct(point).status(problem).refutes())
        .findFirst();
  }

  static List<Map<String, Fraction>> points(List<Variable> variables, int tries, Dice dice) {
    List<Map<String, Fraction>> points = new ArrayList<>();
    for (int i = 0; i < tries; i++) {
      Map<String, Fraction> point = new LinkedHashMap<>();
      Fraction last = Fraction.ZERO;
      for (Variable variable : variables) {
        last = variable.holds(last) && dice.oneIn(6) ? last : value(variable, dice);
        point.put(variable.name(), last);
      }
      points.add(point);
    }
    return points.stream().distinct().toList();
  }

  private static Fraction value(Variable variable, Dice dice) {
    int reach = dice.pick(List.of(1, 2, 3, 3, 6, 40));
    Fraction whole = Fraction.of(dice.between(-reach, reach), 1);
    if (variable.kind() == Variable.Kind.RANGE) {
      return Fraction.of(dice.between(variable.least(), variable.greatest()), 1);
    } else if (variable.kind() == Variable.Kind.INT) {
      return whole;
    }
    int parts = dice.pick(List.of(1, 1, 2, 2, 3, 4, 10));
    Fraction simple = Fraction.of(dice.between(-reach * parts, reach * parts), parts);
    return dice.oneIn(8) ? simple.plus(dice.pick(NUDGES)) : simple;
  }
}
