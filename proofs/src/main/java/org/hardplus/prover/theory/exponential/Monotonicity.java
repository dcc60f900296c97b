package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/** Carries the order of two arguments over to the values of an increasing function, and back. */
final class Monotonicity {
  private static final int FEW_POINTS = 6;
  private static final long PAIRS_FUEL = 60_000;

  private Monotonicity() {}

  /** Uses the orders that follow linearly. */
  static void advance(Branch branch) {
    if (!branch.isFresh("monotonicity " + GraphPoints.hasWholePowers(branch))) {
      return;
    }
    ExpGraph curve = new ExpGraph(branch.proof());
    Fuel fuel = branch.fuel();
    long limit = fuel.spent() + PAIRS_FUEL;
    List<GraphPoint> points = new ArrayList<>(goalsFirst(branch));
    points.add(0, curve.origin());
    for (int i = 0; i < points.size(); i++) {
      for (int j = 0; j < i && !branch.isClosed() && fuel.spent() < limit; j++) {
        carry(branch, curve, points.get(i), points.get(j));
      }
    }
    compareArguments(branch, Op.SOFT, Standard.SOFT_LIPSCHITZ);
    compareArguments(branch, Op.SQRT, Standard.SQRT_INCREASING, Standard.SQRT_MONOTONE);
  }

  private static List<GraphPoint> goalsFirst(Branch branch) {
    List<GraphPoint> points = GraphPoints.of(branch);
    if (points.size() <= FEW_POINTS) {
      return points;
    }
    List<Polynomial> wanted = GraphPoints.ofGoals(branch).stream().map(GraphPoint::log).toList();
    return points.stream()
        .sorted(Comparator.comparing(point -> !wanted.contains(point.log())))
        .toList();
  }

  private static void carry(Branch branch, ExpGraph curve, GraphPoint a, GraphPoint b) {
    Polynomial logGap = a.log().subtract(b.log());
    Polynomial valueGap = a.value().subtract(b.value());
    if (branch.hasMark("ordered", logGap, valueGap)) {
      return;
    }
    Optional<Constraint> logs = order(branch, logGap);
    Optional<Constraint> values = order(branch, valueGap);
    logs.map(
            known ->
                known.value().equals(logGap)
                    ? curve.compareValues(a, b, known)
                    : curve.compareValues(b, a, known))
        .ifPresent(order -> Conditions.add(branch, order));
    values
        .map(
            known ->
                known.value().equals(valueGap)
                    ? curve.compareLogs(a, b, known)
                    : curve.compareLogs(b, a, known))
        .ifPresent(order -> Conditions.add(branch, order));
    if (Stream.concat(logs.stream(), values.stream())
        .anyMatch(known -> known.sign() != Sign.NONNEGATIVE)) {
      branch.firstTime("ordered", logGap, valueGap);
    }
  }

  private static Optional<Constraint> order(Branch branch, Polynomial gap) {
    return branch.arithmetic().signOf(gap).filter(known -> known.sign() != Sign.NONZERO);
  }

  /** Adds the first of the lemmas that applies, for each two arguments of the function. */
  private static void compareArguments(Branch branch, Op op, Standard... lemmas) {
    List<Polynomial> arguments =
        branch.atoms().of(op).stream()
            .map(branch.proof().atoms()::argument)
            .limit(2L * FEW_POINTS)
            .toList();
    for (Polynomial low : arguments) {
      for (Polynomial high : arguments) {
        if (!low.equals(high) && !branch.isClosed()) {
          Stream.of(lemmas)
              .flatMap(lemma -> Conditions.linearLemma(branch, lemma, low, high).stream())
              .findFirst()
              .ifPresent(bound -> Conditions.add(branch, bound));
        }
      }
    }
  }
}
