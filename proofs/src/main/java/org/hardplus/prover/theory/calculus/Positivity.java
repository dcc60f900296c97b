package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Polynomials;

/**
 * Proves that a function of one variable is positive on an open range. Enclosures do where it is
 * clear of zero. Next to an end where it touches zero, is singular or has no bound, it is divided
 * by something that makes its derivative simpler, and the derivative's sign is proved in turn.
 */
final class Positivity implements PositivityProver {
  private static final int BOXES_PER_FUNCTION = 6;
  private static final int MANY_BOXES = 150;
  private static final int MAX_DEPTH = 60;
  private static final int MAX_ATTEMPTS = 3;

  private record Question(Polynomial f, OpenInterval range) {}

  /** A quotient of the function on a part of the range, and a multiple of its derivative. */
  private record Quotient(
      Polynomial dividend,
      Reducer.Divisor divisor,
      Polynomial function,
      OpenInterval range,
      Polynomial slope) {}

  private final RealLine line;
  private final Boxes boxes;
  private final Reducer reducer;
  private final Monotony monotony;
  private final Substitutions substitutions;
  private final Map<Question, Optional<Constraint>> answers = new HashMap<>();
  private final Map<Question, Chart> charts = new HashMap<>();
  private int depth;

  Positivity(RealLine line) {
    this.line = line;
    this.boxes = new Boxes(line);
    this.reducer = new Reducer(line, this);
    this.monotony = new Monotony(line, this);
    this.substitutions = new Substitutions(line, this, reducer);
  }

  Reducer reducer() {
    return reducer;
  }

  Chart chart(Polynomial f, OpenInterval range) {
    return charts.computeIfAbsent(new Question(f, range), key -> new Chart(line, f, range));
  }

  @Override
  public Optional<Constraint> positive(Polynomial f, OpenInterval range) {
    Question question = new Question(f, line.varies(f) ? range : OpenInterval.LINE);
    Optional<Constraint> answer = answers.get(question);
    if (answer == null && depth < MAX_DEPTH) {
      answers.put(question, Optional.empty());
      depth++;
      try {
        answer = line.varies(f) ? prove(f, range) : boxes.constant(f);
      } finally {
        depth--;
      }
      answers.put(question, answer);
    }
    return answer == null ? Optional.empty() : answer;
  }

  private Optional<Constraint> prove(Polynomial f, OpenInterval range) {
    Optional<Constraint> direct = Bernstein.positive(line, f, range);
    if (direct.isPresent() || !chart(f, range).allows(1)) {
      return direct;
    }
    boolean clear = isClear(f, range, Side.LOW) && isClear(f, range, Side.HIGH);
    Optional<Constraint> enclosed =
        clear ? boxes.positive(f, range, boxesBeforeDerivatives(f)) : Optional.empty();
    if (enclosed.isPresent()) {
      return enclosed;
    }
    Reduction reduced = reducer.reduce(f, range);
    Optional<Constraint> shown =
        reduced.value().equals(f) ? analyse(f, range) : reduced.by(g -> positive(g, range));
    return shown.or(() -> clear ? boxes.positive(f, range, MANY_BOXES) : Optional.empty());
  }

  /** The more functions there are, the less a derivative simplifies. */
  private int boxesBeforeDerivatives(Polynomial f) {
    long functions = line.curves().atomsIn(f).stream().filter(reducer::isTranscendental).count();
    return BOXES_PER_FUNCTION * (int) Math.min(1 + functions, 6);
  }

  /** Whether the function is positive at this end itself. */
  private boolean isClear(Polynomial f, OpenInterval range, Side side) {
    Place end = range.end(side);
    if (!end.isFinite()) {
      return false;
    }
    return line.value(f, end.value()).sign() > 0
        || Evaluations.shows(
            line.at(line.relation(f, Sign.POSITIVE), end.term()),
            Map.of(),
            2 * Boxes.BITS,
            line.proof().fuel());
  }

  private Optional<Constraint> analyse(Polynomial f, OpenInterval range) {
    if (!line.isSmooth(f)) {
      return Optional.empty();
    }
    for (Chart.Zero zero : chart(f, range).zeros()) {
      if (new ExactZeros(line, reducer).exact(f, zero).isPresent()) {
        return Optional.empty();
      }
    }
    boolean polynomial =
        Polynomials.variables(f).size() == 1 && Polynomials.degreeIn(f, line.atom()) > 0;
    if (polynomial && range.low().rational().isPresent() && range.high().rational().isPresent()) {
      return split(f, range, List.of(range.middle()));
    }
    Optional<Side> hard =
        Stream.of(Side.values()).filter(side -> !isClear(f, range, side)).findFirst();
    return reducer
        .logarithms(f, range)
        .flatMap(logs -> logs.by(g -> positive(g, range)))
        .or(() -> hard.isEmpty() ? betweenClearEnds(f, range) : fromHardEnd(f, range, hard.get()));
  }

  /** The simplest derivative comes first. */
  private List<Quotient> quotients(Polynomial f, OpenInterval range, Side side) {
    List<Quotient> quotients = new ArrayList<>();
    for (Reducer.Divisor divisor : reducer.divisors(f)) {
      OpenInterval part =
          divisor.coefficient().isConstant()
              ? range
              : chart(divisor.coefficient(), range).run(range, side);
      reducer
          .divide(f, divisor, part)
          .ifPresent(
              h ->
                  quotients.add(
                      new Quotient(
                          f,
                          divisor,
                          h.value(),
                          part,
                          reducer.reduce(line.slope(h.value()), part).value())));
    }
    quotients.sort(Comparator.comparingLong(quotient -> reducer.difficulty(quotient.slope())));
    return quotients;
  }

  private Optional<Constraint> fromHardEnd(Polynomial f, OpenInterval range, Side side) {
    return withoutSurplus(f, range, side)
        .or(() -> substitutions.removingRoots(f, range, side))
        .or(() -> monotoneNear(f, range, side))
        .or(() -> range.end(side).isFinite() ? Optional.empty() : fromInfinity(f, range, side));
  }

  /** Leaves out a part that is positive next to the end, if the rest is positive there too. */
  private Optional<Constraint> withoutSurplus(Polynomial f, OpenInterval range, Side side) {
    Map<Monomial, Polynomial> groups = Polynomials.collect(f, reducer::isTranscendental);
    groups.remove(Monomial.ONE);
    for (Map.Entry<Monomial, Polynomial> group : groups.entrySet()) {
      Polynomial part = group.getValue().multiply(Polynomials.of(group.getKey()));
      Polynomial rest = f.subtract(part);
      if (groups.size() > 1
          && chart(part, range).signNear(side) > 0
          && chart(rest, range).signNear(side) > 0) {
        OpenInterval shorter = chart(part, range).run(range, side);
        OpenInterval run = chart(rest, shorter).run(shorter, side);
        return positive(part, run)
            .flatMap(surplus -> positive(rest, run).map(surplus::plus))
            .flatMap(near -> extend(near, range, side, run.end(side.other())));
      }
    }
    return Optional.empty();
  }

  private Optional<Constraint> monotoneNear(Polynomial f, OpenInterval range, Side side) {
    int attempts = 0;
    for (Quotient quotient : quotients(f, range, side)) {
      Optional<Monotony.Anchor> anchor = anchorNear(quotient, side);
      if (anchor.isPresent() && attempts++ < MAX_ATTEMPTS) {
        Optional<Constraint> near = monotone(quotient, anchor.get());
        if (near.isPresent()) {
          return extend(near.get(), range, side, anchor.get().range().end(side.other()));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Constraint> fromInfinity(Polynomial f, OpenInterval range, Side side) {
    return range.end(side.other()).value() * side.inward() < 0
        ? substitutions.fromInfinity(f, range, side)
        : split(f, range, List.of(range.middle()));
  }

  /** Where the quotient is least, on a stretch next to this end on which it is monotone. */
  private Optional<Monotony.Anchor> anchorNear(Quotient quotient, Side side) {
    Chart slope = chart(quotient.slope(), quotient.range());
    OpenInterval run = slope.run(quotient.range(), side);
    if (slope.signNear(side) * side.inward() >= 0) {
      return anchor(quotient, run, side);
    }
    return anchor(quotient, run, side.other())
        .or(() -> anchor(quotient, run.upTo(side, run.middle()), side.other()));
  }

  private Optional<Monotony.Anchor> anchor(Quotient quotient, OpenInterval range, Side side) {
    return monotony.anchor(
        quotient.function(), range, side, start -> reducer.nonnegative(start, OpenInterval.LINE));
  }

  private Optional<Constraint> monotone(Quotient quotient, Monotony.Anchor anchor) {
    Polynomial slope = line.inwardSlope(anchor.function(), anchor.side());
    return (quotient.slope().isZero()
            ? reducer.vanishing(slope, anchor.range())
            : positive(slope, anchor.range()))
        .map(rising -> monotony.carry(anchor, rising))
        .filter(shown -> shown.sign() == Sign.POSITIVE)
        .flatMap(
            shown ->
                reducer
                    .divide(quotient.dividend(), quotient.divisor(), anchor.range())
                    .filter(h -> h.value().equals(shown.value()))
                    .map(h -> h.back().apply(shown)));
  }

  /** The function is monotone but for a box around each point where it turns. */
  private Optional<Constraint> betweenClearEnds(Polynomial f, OpenInterval range) {
    int attempts = 0;
    for (Quotient quotient : quotients(f, range, Side.LOW)) {
      boolean worthwhile =
          quotient.function().equals(f)
              || reducer.difficulty(quotient.slope()) < reducer.difficulty(f);
      if (!worthwhile || !quotient.range().equals(range) || attempts++ >= MAX_ATTEMPTS) {
        continue;
      }
      Chart slope = chart(quotient.slope(), range);
      if (!slope.zeros().isEmpty()) {
        List<Place> cuts = boxes.around(f, range, slope.zeros().get(0));
        return cuts.isEmpty() ? Optional.empty() : split(f, range, cuts);
      }
      Optional<Constraint> shown =
          anchor(quotient, range, slope.signNear(Side.LOW) < 0 ? Side.HIGH : Side.LOW)
              .flatMap(anchor -> monotone(quotient, anchor));
      if (shown.isPresent()) {
        return shown;
      }
    }
    return Optional.empty();
  }

  /** Proves each part between the cuts, which rise. */
  private Optional<Constraint> split(Polynomial f, OpenInterval range, List<Place> cuts) {
    if (cuts.isEmpty()) {
      return positive(f, range);
    }
    Place last = cuts.get(cuts.size() - 1);
    return range.contains(last.value())
        ? split(f, range.upTo(Side.LOW, last), cuts.subList(0, cuts.size() - 1))
            .flatMap(near -> extend(near, range, Side.LOW, last))
        : Optional.empty();
  }

  /** From the part between an end and a cut to the whole range. */
  private Optional<Constraint> extend(Constraint near, OpenInterval range, Side side, Place cut) {
    if (cut.equals(range.end(side.other()))) {
      return Optional.of(near);
    }
    Polynomial f = near.value();
    return positive(line.at(f, cut.term()), OpenInterval.LINE)
        .flatMap(
            there ->
                positive(f, range.upTo(side.other(), cut))
                    .map(
                        far ->
                            side == Side.LOW
                                ? line.join(cut, near, there, far)
                                : line.join(cut, far, there, near)));
  }
}
