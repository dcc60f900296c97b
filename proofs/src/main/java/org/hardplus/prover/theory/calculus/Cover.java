package org.hardplus.prover.theory.calculus;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.numeric.Estimate;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;

/**
 * Refutes constraints on one variable. It cuts the line into open ranges and points, so that on
 * each of them one constraint fails throughout.
 */
final class Cover {
  private static final int MAX_DEPTH = 24;
  private static final int MAX_APPROACHES = 20;

  private final RealLine line;
  private final Proof proof;
  private final Positivity positivity;
  private final Reducer reducer;
  private final ExactZeros landmarks;
  private OptionalDouble lastWitness = OptionalDouble.empty();

  Cover(RealLine line) {
    this.line = line;
    this.proof = line.proof();
    this.positivity = new Positivity(line);
    this.reducer = positivity.reducer();
    this.landmarks = new ExactZeros(line, reducer);
  }

  /** The number, if any, at which the last search saw every constraint met. */
  OptionalDouble lastWitness() {
    return lastWitness;
  }

  private boolean meets(Constraint constraint, double x) {
    Estimate value = line.value(constraint.value(), x);
    return constraint.sign() == Sign.POSITIVE
        ? value.sign() > 0
        : value.sign() > 0 || !constraint.isInequality() || isIdentity(constraint);
  }

  /** A constraint that no sample can tell from zero is a law, and says nothing of the variable. */
  private boolean isIdentity(Constraint constraint) {
    return positivity.chart(constraint.value(), OpenInterval.LINE).signNear(Side.LOW) == 0;
  }

  /** The constraints are inequalities and disequalities, the simplest first. */
  Optional<Supplier<Fact>> refute(List<Constraint> constraints, OpenInterval range, int depth) {
    lastWitness =
        DoubleStream.of(range.samples())
            .filter(x -> constraints.stream().allMatch(constraint -> meets(constraint, x)))
            .findFirst();
    if (depth > MAX_DEPTH || lastWitness.isPresent()) {
      return Optional.empty();
    }
    List<Constraint> inequalities = constraints.stream().filter(Constraint::isInequality).toList();
    for (Constraint constraint : inequalities) {
      Chart chart = positivity.chart(constraint.value(), range);
      if (chart.allows(-1)
          && (chart.signNear(Side.LOW) < 0 || constraint.sign() == Sign.POSITIVE)) {
        Optional<Place> cut =
            kink(constraint.value(), range).or(() -> exactZero(constraint.value(), range));
        Optional<Supplier<Fact>> falsehood =
            cut.isPresent()
                ? split(constraints, range, cut.get(), depth)
                : violated(constraint, range);
        if (falsehood.isPresent() || cut.isPresent()) {
          return falsehood;
        }
        if (!line.isSmooth(constraint.value())) {
          return new PiecewiseCases(line)
              .byCases(constraint, constraints, rest -> refute(rest, range, depth + 1));
        }
      }
    }
    return inequalities.stream()
        .filter(constraint -> !positivity.chart(constraint.value(), range).allows(1))
        .flatMap(constraint -> boundary(constraint, inequalities, range).stream())
        .findFirst()
        .flatMap(cut -> split(constraints, range, cut, depth));
  }

  private Optional<Supplier<Fact>> violated(Constraint constraint, OpenInterval range) {
    Polynomial opposite = constraint.value().negate();
    return (constraint.sign() == Sign.POSITIVE
            ? reducer.vanishing(opposite, range)
            : Optional.<Constraint>empty())
        .or(() -> positivity.positive(opposite, range))
        .map(shown -> () -> shown.plus(constraint).contradiction(proof));
  }

  private Optional<Place> exactZero(Polynomial f, OpenInterval range) {
    return positivity.chart(f, range).zeros().stream()
        .flatMap(zero -> landmarks.exact(f, zero).stream())
        .filter(point -> range.contains(point.value()))
        .findFirst();
  }

  /** A point where a part of the function changes its piece, has a pole or stops being defined. */
  private Optional<Place> kink(Polynomial f, OpenInterval range) {
    for (int atom : line.curves().atomsIn(f)) {
      if (reducer.isTranscendental(atom) && !line.is(atom, Op.EXP) && !line.is(atom, Op.SOFT)) {
        List<Polynomial> arguments = line.curves().arguments(atom);
        boolean compares = line.is(atom, Op.MIN) || line.is(atom, Op.MAX);
        Optional<Place> zero =
            exactZero(
                compares ? arguments.get(0).subtract(arguments.get(1)) : arguments.get(0), range);
        if (zero.isPresent()) {
          return zero;
        }
      }
    }
    return Optional.empty();
  }

  /** Where a constraint starts to fail, or a number near that at which another fails too. */
  private Optional<Place> boundary(
      Constraint constraint, List<Constraint> all, OpenInterval range) {
    Polynomial f = constraint.value();
    return kink(f, range)
        .or(() -> exactZero(f, range))
        .or(
            () ->
                positivity.chart(f, range).zeros().stream()
                    .filter(Chart.Zero::crosses)
                    .flatMap(zero -> overlap(constraint, zero, all, range).stream())
                    .findFirst());
  }

  private Optional<Place> overlap(
      Constraint constraint, Chart.Zero zero, List<Constraint> all, OpenInterval range) {
    Side failing = zero.signBefore() < 0 ? Side.LOW : Side.HIGH;
    double edge = zero.edge(failing);
    List<Constraint> others =
        all.stream()
            .filter(
                other ->
                    other != constraint && fails(other, zero.from()) && fails(other, zero.to()))
            .toList();
    double step = -failing.inward() * Math.max(Math.abs(edge), 1e-6) / 8;
    for (int i = 0; i < MAX_APPROACHES; i++, step /= 4) {
      Place cut = Place.between(edge + step / 2, edge + step);
      if (range.contains(cut.value())
          && fails(constraint, cut.value())
          && others.stream().anyMatch(other -> fails(other, cut.value()))) {
        return Optional.of(cut);
      }
    }
    return Optional.empty();
  }

  private boolean fails(Constraint constraint, double x) {
    return line.value(constraint.value(), x).sign() < 0;
  }

  private Optional<Supplier<Fact>> split(
      List<Constraint> constraints, OpenInterval range, Place cut, int depth) {
    Optional<BiFunction<Fact, Fact, Fact>> there =
        constraints.stream()
            .flatMap(constraint -> violatedAt(constraint, cut).stream())
            .findFirst();
    Optional<Supplier<Fact>> below =
        there.flatMap(unused -> refute(constraints, range.upTo(Side.LOW, cut), depth + 1));
    return below
        .flatMap(unused -> refute(constraints, range.upTo(Side.HIGH, cut), depth + 1))
        .map(
            above ->
                () ->
                    line.join(
                        Terms.FALSE,
                        cut,
                        below.orElseThrow().get(),
                        above.get(),
                        there.orElseThrow()));
  }

  private Optional<BiFunction<Fact, Fact, Fact>> violatedAt(Constraint constraint, Place point) {
    Polynomial value = line.at(constraint.value(), point.term());
    Estimate estimate = line.value(value, 0);
    Optional<Constraint> opposite;
    if (estimate.sign() > 0 || estimate.isUndefined()) {
      opposite = Optional.empty();
    } else if (constraint.sign() == Sign.NONZERO) {
      opposite = Optional.of(Constraint.plain(value)).filter(Constraint::isEquation);
    } else {
      opposite =
          constraint.sign() == Sign.POSITIVE
              ? reducer
                  .nonnegative(value.negate(), OpenInterval.LINE)
                  .map(shown -> shown.weakly(proof))
              : positivity.positive(value.negate(), OpenInterval.LINE);
    }
    Term denial = Terms.not(line.relation(constraint));
    return opposite.map(
        shown ->
            (notBelow, notAbove) ->
                proof.logic(
                    Terms.FALSE,
                    line.pinned(denial, point, shown.fact(proof), notBelow, notAbove),
                    constraint.fact(proof)));
  }
}
