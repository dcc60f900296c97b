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
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Carries the order of two arguments over to the values of an increasing function, and back. */
final class Monotonicity {
  private static final int FEW_POINTS = 6;
  private static final long PAIRS_FUEL = 60_000;

  private Monotonicity() {}

  /** Uses the orders that follow linearly. */
  static boolean advance(Branch branch) {
    if (!Conditions.isFresh(branch, "monotonicity " + GraphPoints.hasWholePowers(branch))) {
      return false;
    }
    int before = branch.changes();
    ExpGraph curve = new ExpGraph(branch.proof());
    Fuel fuel = branch.proof().fuel();
    long limit = fuel.spent() + PAIRS_FUEL;
    for (Pair pair : pairs(branch, goalsFirst(branch))) {
      if (!branch.isClosed()
          && fuel.spent() < limit
          && !branch.hasMark("ordered", pair.logGap(), pair.valueGap())) {
        carry(branch, curve, pair);
      }
    }
    compareArguments(branch, Op.SOFT, Standard.SOFT_LIPSCHITZ);
    compareRoots(branch);
    return branch.changes() != before;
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

  private record Pair(GraphPoint first, GraphPoint second) {
    Polynomial logGap() {
      return first.log().subtract(second.log());
    }

    Polynomial valueGap() {
      return first.value().subtract(second.value());
    }

    Pair reversed() {
      return new Pair(second, first);
    }
  }

  private static List<Pair> pairs(Branch branch, List<GraphPoint> others) {
    List<GraphPoint> points = new ArrayList<>(List.of(new ExpGraph(branch.proof()).origin()));
    points.addAll(others);
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      for (int j = 0; j < i; j++) {
        pairs.add(new Pair(points.get(i), points.get(j)));
      }
    }
    return pairs;
  }

  private static void carry(Branch branch, ExpGraph curve, Pair pair) {
    Optional<Constraint> logs = order(branch, pair.logGap());
    Optional<Constraint> values = order(branch, pair.valueGap());
    logs.ifPresent(
        known -> {
          Pair way = known.value().equals(pair.logGap()) ? pair : pair.reversed();
          Conditions.add(branch, curve.compareValues(way.first(), way.second(), known));
        });
    values.ifPresent(
        known -> {
          Pair way = known.value().equals(pair.valueGap()) ? pair : pair.reversed();
          Conditions.add(branch, curve.compareLogs(way.first(), way.second(), known));
        });
    if (Stream.concat(logs.stream(), values.stream())
        .anyMatch(known -> known.sign() != Sign.NONNEGATIVE)) {
      branch.firstTime("ordered", pair.logGap(), pair.valueGap());
    }
  }

  private static Optional<Constraint> order(Branch branch, Polynomial gap) {
    return branch.isClosed()
        ? Optional.empty()
        : branch.arithmetic().signOf(gap).filter(known -> known.sign() != Sign.NONZERO);
  }

  private static List<Polynomial> arguments(Branch branch, Op op) {
    return branch.atoms().withHead(head -> head == op).stream()
        .map(atom -> branch.proof().atoms().arguments(atom).get(0))
        .limit(2L * FEW_POINTS)
        .toList();
  }

  private static void compareArguments(Branch branch, Op op, Standard lemma) {
    ExpGraph curve = new ExpGraph(branch.proof());
    List<Polynomial> arguments = arguments(branch, op);
    for (Polynomial low : arguments) {
      for (Polynomial high : arguments) {
        if (!low.equals(high) && !branch.isClosed()) {
          branch
              .arithmetic()
              .entailed(high.subtract(low), Sign.NONNEGATIVE)
              .flatMap(ordered -> curve.lemma(lemma, List.of(low, high), ordered))
              .ifPresent(bound -> Conditions.add(branch, bound));
        }
      }
    }
  }

  private static void compareRoots(Branch branch) {
    List<Polynomial> arguments = arguments(branch, Op.SQRT);
    for (Polynomial low : arguments) {
      for (Polynomial high : arguments) {
        if (!low.equals(high) && !branch.isClosed()) {
          rootOrder(branch, low, high, Sign.POSITIVE, Standard.SQRT_INCREASING)
              .or(() -> rootOrder(branch, low, high, Sign.NONNEGATIVE, Standard.SQRT_MONOTONE))
              .ifPresent(bound -> Conditions.add(branch, bound));
        }
      }
    }
  }

  private static Optional<Constraint> rootOrder(
      Branch branch, Polynomial low, Polynomial high, Sign sign, Standard lemma) {
    LinearArithmetic arithmetic = branch.arithmetic();
    return arithmetic
        .entailed(high.subtract(low), sign)
        .flatMap(
            ordered ->
                arithmetic
                    .entailed(low, Sign.NONNEGATIVE)
                    .flatMap(
                        defined ->
                            new ExpGraph(branch.proof())
                                .lemma(lemma, List.of(low, high), defined, ordered)));
  }
}
