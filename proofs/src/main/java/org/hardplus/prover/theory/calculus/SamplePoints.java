package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hardplus.exact.Polynomial;
import org.hardplus.numeric.Estimate;
import org.hardplus.prover.proof.Constraint;

/** Seeded random values of the leaves at which a branch's hypotheses hold. They guide a search. */
record SamplePoints(NormalForms curves, List<Map<Integer, Estimate>> points) {
  private static final int TRIES = 3_000;
  private static final int WANTED = 24;
  private static final double[] SCALES = {1, 1, 1, 3, 3, 10, 0.2};

  static SamplePoints of(
      NormalForms curves, SortedSet<Integer> leaves, List<Constraint> hypotheses) {
    Random random = new Random(1);
    List<Map<Integer, Estimate>> points = new ArrayList<>();
    for (int i = 0; i < TRIES && points.size() < WANTED; i++) {
      Map<Integer, Estimate> point = new TreeMap<>();
      for (int leaf : leaves) {
        double size = random.nextDouble() * SCALES[random.nextInt(SCALES.length)];
        point.put(leaf, Estimate.of(random.nextInt(3) == 0 ? -size : size));
      }
      Map<Integer, Estimate> values = new HashMap<>(point);
      if (hypotheses.stream().noneMatch(c -> fails(c, curves.value(c.value(), values)))) {
        points.add(point);
      }
    }
    return new SamplePoints(curves, points);
  }

  static boolean fails(Constraint constraint, Estimate value) {
    return value.isUndefined()
        || (constraint.isEquation()
            ? value.sign() != 0
            : constraint.isInequality() && value.sign() < 0);
  }

  private Stream<Estimate> values(Polynomial f) {
    return points.stream().map(point -> curves.value(f, new HashMap<>(point)));
  }

  boolean allowNonnegative(Polynomial f) {
    return values(f).noneMatch(value -> value.isUndefined() || value.sign() < 0);
  }

  boolean allowPositive(Polynomial f) {
    return allowNonnegative(f)
        && (points.isEmpty() || values(f).anyMatch(value -> value.sign() > 0));
  }

  boolean allowZero(Polynomial f) {
    return values(f)
        .allMatch(value -> value.sign() == 0 && !value.isUndefined() && !value.isUnknown());
  }

  SamplePoints wherePositive(Polynomial f) {
    return new SamplePoints(
        curves,
        points.stream().filter(point -> curves.value(f, new HashMap<>(point)).sign() > 0).toList());
  }

  /** With one more leaf, which has the value of an old one. */
  SamplePoints with(int leaf, int model) {
    List<Map<Integer, Estimate>> extended = new ArrayList<>();
    for (Map<Integer, Estimate> point : points) {
      Map<Integer, Estimate> copy = new TreeMap<>(point);
      copy.put(leaf, Objects.requireNonNull(point.get(model)));
      extended.add(copy);
    }
    return new SamplePoints(curves, extended);
  }
}
