package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;

/**
 * Halves a tower until on each part one constraint, or a weighted sum of two, has Bernstein
 * coefficients of the wrong sign only.
 */
final class RegionSubdivision {
  private static final int MAX_DEPTH = 70;
  private static final int MAX_PAIRS = 6;

  private final Proof proof;
  private final Fuel fuel;
  private final Systems systems;

  RegionSubdivision(Systems systems) {
    this.systems = systems;
    this.proof = systems.proof();
    this.fuel = proof.fuel();
  }

  Optional<Constraint> refute(Region tower, List<Constraint> system) {
    List<Constraint> inequalities = new ArrayList<>(Systems.inequalities(system));
    inequalities.sort(Comparator.comparingInt(each -> each.value().size()));
    return on(tower, inequalities, 0);
  }

  private Optional<Constraint> on(Region tower, List<Constraint> system, int depth) {
    Map<Integer, Rational> centre = tower.point(-1, Polynomial.ZERO, fuel);
    List<Constraint> violated = new ArrayList<>();
    for (Constraint constraint : system) {
      int sign = Powers.evaluate(constraint.value(), centre, fuel).signum();
      if (sign < 0 || (sign == 0 && Span.isStrict(constraint))) {
        violated.add(constraint);
      }
    }
    if (violated.isEmpty() || depth > MAX_DEPTH) {
      return Optional.empty();
    }
    for (Constraint constraint : violated) {
      if (isNowhere(1, tower, constraint)) {
        return close(tower, constraint, system);
      }
    }
    List<Constraint> undecided = new ArrayList<>(violated);
    List<Constraint> kept = new ArrayList<>();
    for (Constraint constraint : system) {
      boolean open = violated.contains(constraint) || !isNowhere(-1, tower, constraint);
      if (open && !violated.contains(constraint)) {
        undecided.add(constraint);
      }
      if (open || Span.isStrict(constraint)) {
        kept.add(constraint);
      }
    }
    Optional<Constraint> mixture = mixture(tower, violated.size(), undecided);
    if (mixture.isPresent()) {
      return close(tower, mixture.get(), kept);
    }
    int level = levelToCut(tower, violated, centre, depth);
    Region.Level cut = tower.levels().get(level);
    return SignCases.bySide(
        proof,
        Polynomial.variable(cut.range().atom()).subtract(cut.middle()),
        side -> on(tower.with(level, side), kept, depth + 1));
  }

  private boolean isNowhere(int signum, Region tower, Constraint constraint) {
    return tower.coefficients(List.of(constraint.value()), fuel).stream()
        .noneMatch(row -> row.get(0).signum() == signum);
  }

  private Optional<Constraint> mixture(Region tower, int violated, List<Constraint> undecided) {
    int tried = 0;
    for (int i = 0; i < violated; i++) {
      for (Constraint other : undecided.subList(i + 1, undecided.size())) {
        Constraint first = undecided.get(i);
        boolean sameEquation = other.isEquation() && other.value().equals(first.value().negate());
        Optional<Constraint> mixed =
            sameEquation || tried++ >= MAX_PAIRS ? Optional.empty() : mix(tower, first, other);
        if (mixed.isPresent()) {
          return mixed;
        }
      }
    }
    return Optional.empty();
  }

  /** The first plus a positive multiple of the second, if that has no positive coefficient. */
  private Optional<Constraint> mix(Region tower, Constraint first, Constraint second) {
    Rational least = Rational.ZERO;
    Rational most = null;
    for (List<Rational> row : tower.coefficients(List.of(first.value(), second.value()), fuel)) {
      int signum = row.get(1).signum();
      if (signum != 0) {
        Rational limit = row.get(0).divide(row.get(1)).negate();
        least = signum < 0 ? least.max(limit) : least;
        most = signum < 0 ? most : most == null ? limit : most.min(limit);
      }
      if ((signum == 0 && row.get(0).signum() > 0)
          || (most != null && (most.signum() <= 0 || most.compareTo(least) < 0))) {
        return Optional.empty();
      }
    }
    Rational weight = least.equals(most) ? least : Fractions.simplest(least, most);
    return Optional.of(first.plus(second.scale(weight))).filter(sum -> isNowhere(1, tower, sum));
  }

  /** Finishes with a constraint that is nowhere positive, though it may be zero on a face. */
  private Optional<Constraint> close(Region tower, Constraint wrong, List<Constraint> system) {
    Optional<Constraint> strict =
        Span.isStrict(wrong)
            ? Optional.of(wrong)
            : mix(tower, wrong, Constraint.plain(Polynomial.ONE));
    if (strict.isPresent()) {
      return Optional.of(Constraint.deferred(() -> against(tower, strict.get())));
    }
    Constraint sum = against(tower, wrong);
    if (sum.isAbsurd()) {
      return Optional.of(sum);
    }
    for (int i = 0; i < tower.levels().size(); i++) {
      Span range = tower.levels().get(i).range();
      for (Constraint bound : Arrays.asList(range.lower(), range.upper())) {
        if (bound != null && !Span.isStrict(bound)) {
          int level = i;
          List<Constraint> all = new ArrayList<>(system);
          all.addAll(tower.bounds());
          return Constraint.byContradiction(
                  proof,
                  bound.value(),
                  Sign.POSITIVE,
                  beyond -> systems.refute(SignCases.with(all, bound.zero(proof, beyond))))
              .flatMap(inside -> close(tower.with(level, inside), wrong, system));
        }
      }
    }
    return Optional.empty();
  }

  private Constraint against(Region tower, Constraint wrong) {
    return wrong.plus(tower.nonnegative(proof, wrong.value().negate(), fuel));
  }

  /** Mostly the level along which the violated constraints vary most, but the others get turns. */
  private int levelToCut(
      Region tower, List<Constraint> violated, Map<Integer, Rational> centre, int depth) {
    int count = tower.levels().size();
    double[] shares = new double[count];
    for (Constraint constraint : violated) {
      List<Rational> changes = new ArrayList<>();
      for (int level = 0; level < count; level++) {
        changes.add(variation(tower, level, constraint.value(), centre));
      }
      Rational total = changes.stream().reduce(Rational.ZERO, Rational::add);
      for (int level = 0; level < count && !total.isZero(); level++) {
        shares[level] += Doubles.near(changes.get(level).divide(total));
      }
    }
    List<Integer> ranked =
        IntStream.range(0, count)
            .boxed()
            .filter(level -> shares[level] > 1e-4)
            .sorted(Comparator.comparingDouble(level -> -shares[level]))
            .toList();
    return ranked.isEmpty()
        ? depth % count
        : ranked.get(depth % 4 == 3 ? (depth / 4 + 1) % ranked.size() : 0);
  }

  private Rational variation(
      Region tower, int level, Polynomial polynomial, Map<Integer, Rational> centre) {
    Span range = tower.levels().get(level).range();
    Polynomial middle = tower.levels().get(level).middle();
    Polynomial near = range.low().or(range::high).orElseThrow();
    Polynomial far =
        range
            .low()
            .flatMap(low -> range.high())
            .orElseGet(() -> middle.add(middle.subtract(near).scale(Rational.of(4))));
    Rational atCentre = Powers.evaluate(polynomial, centre, fuel);
    Rational sum = Rational.ZERO;
    for (Polynomial end : List.of(near, far)) {
      Rational there = Powers.evaluate(polynomial, tower.point(level, end, fuel), fuel);
      sum = sum.add(there.subtract(atCentre).abs());
    }
    return sum;
  }
}
