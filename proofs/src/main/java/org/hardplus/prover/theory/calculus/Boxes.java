package org.hardplus.prover.theory.calculus;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** Shows signs by interval evaluation: of a constant, or on a bounded range cut into boxes. */
final class Boxes {
  static final int BITS = 64;
  static final long WORK = 200_000;

  private static final int FINE_BITS = 320;
  private static final int MAX_NARROWINGS = 24;

  private final RealLine line;
  private final Proof proof;

  Boxes(RealLine line) {
    this.line = line;
    this.proof = line.proof();
  }

  static Constraint evaluated(RealLine line, Polynomial constant, Sign sign, int bits) {
    Term formula = line.relation(constant, sign);
    return Constraint.given(constant, sign, () -> line.proof().evaluated(formula, bits));
  }

  Optional<Constraint> constant(Polynomial f) {
    if (f.isConstant() || line.value(f, 0).sign() < 0) {
      return Optional.of(Constraint.plain(f)).filter(Constraint::isInequality);
    }
    return Stream.of(BITS, FINE_BITS)
        .filter(
            bits ->
                Evaluations.shows(line.relation(f, Sign.POSITIVE), Map.of(), bits, proof.fuel()))
        .findFirst()
        .map(bits -> evaluated(line, f, Sign.POSITIVE, bits));
  }

  private boolean holds(Polynomial f, Interval box) {
    return Evaluations.shows(
        line.relation(f, Sign.POSITIVE), Map.of(line.variable().term(), box), BITS, proof.fuel());
  }

  /**
   * Those ends, inside the range, of a wide box around a place on which f is seen to be positive.
   */
  List<Place> around(Polynomial f, OpenInterval range, Chart.Zero place) {
    double reach = range.high().value() - range.low().value();
    for (int i = 0; i < MAX_NARROWINGS; i++) {
      reach /= 4;
      Rational left =
          Fractions.simplestWithin(place.from() - reach, place.from() - reach / 2)
              .max(outer(range, Side.LOW));
      Rational right =
          Fractions.simplestWithin(place.to() + reach / 2, place.to() + reach)
              .min(outer(range, Side.HIGH));
      if (holds(f, new Interval(left, right))) {
        return Stream.of(left, right)
            .map(Place::of)
            .filter(cut -> range.contains(cut.value()))
            .toList();
      }
    }
    return List.of();
  }

  /** Gives up if it takes more than so many boxes. */
  Optional<Constraint> positive(Polynomial f, OpenInterval range, int most) {
    if (!range.isBounded()
        || Stream.of(Side.values())
            .anyMatch(side -> line.value(f, range.end(side).value()).sign() < 0)) {
      return Optional.empty();
    }
    Rational low = outer(range, Side.LOW);
    Rational high = outer(range, Side.HIGH);
    List<Interval> boxes = new ArrayList<>();
    Deque<Interval> open = new ArrayDeque<>(List.of(new Interval(low, high)));
    while (!open.isEmpty()) {
      Interval box = open.pop();
      if (holds(f, box)) {
        boxes.add(box);
        continue;
      }
      Rational cut = Place.middle(box);
      if (boxes.size() + open.size() + 2 > most) {
        return Optional.empty();
      }
      open.push(new Interval(cut, box.upper()));
      open.push(new Interval(box.lower(), cut));
    }
    return within(range, Side.LOW, low)
        .flatMap(
            above ->
                within(range, Side.HIGH, high)
                    .map(
                        below ->
                            line.following(f, Sign.POSITIVE, () -> chain(f, boxes, above, below))));
  }

  private static Rational outer(OpenInterval range, Side side) {
    double end = range.end(side).value();
    double step = side.inward() * (range.high().value() - range.low().value()) / 1000;
    return range
        .end(side)
        .rational()
        .orElseGet(() -> Fractions.simplestWithin(end - step, end - 2 * step));
  }

  private Optional<Constraint> within(OpenInterval range, Side side, Rational bound) {
    Constraint distance = line.distance(range, side);
    Polynomial gap =
        line.polynomial(range.end(side).term())
            .subtract(Polynomial.constant(bound))
            .scale(Rational.of(side.inward()));
    return (gap.isZero() ? Optional.of(distance) : constant(gap).map(distance::plus))
        .map(shown -> shown.weakly(proof));
  }

  private List<Fact> chain(Polynomial f, List<Interval> boxes, Constraint above, Constraint below) {
    List<Fact> facts = new ArrayList<>(List.of(above.fact(proof), below.fact(proof)));
    Term t = line.variable().term();
    for (Interval box : boxes) {
      facts.add(onBox(proof, line.relation(f, Sign.POSITIVE), Map.of(t, box)));
      if (!box.equals(boxes.get(0))) {
        Term beyond = Op.NOT.of(Op.AT_MOST.of(t, Terms.number(box.lower())));
        facts.add(
            proof.discharge(
                line.read(proof.assume(beyond)).weakly(proof).fact(proof), List.of(beyond)));
      }
    }
    return facts;
  }

  /** That the formula holds if the terms are in their intervals. */
  static Fact onBox(Proof proof, Term formula, Map<Term, Interval> box) {
    List<Term> bounds = new ArrayList<>();
    box.forEach((term, side) -> bounds.add(Formulas.within(term, side)));
    List<Fact> premises = bounds.stream().map(proof::assume).toList();
    return proof.discharge(
        proof.apply(Rule.EVALUATE, premises, formula, Terms.number(BITS)), bounds);
  }
}
