package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.numeric.Estimate;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;

/**
 * Refutes constraints on several bounded quantities by halving their box until one fails on each
 * part.
 */
final class BoxSubdivision {
  /** A literal bound on a leaf, and the fact that says so. */
  private record Bound(Rational value, Supplier<Fact> fact) {}

  private record Extent(Bound low, Bound high) {
    Interval interval() {
      return new Interval(low.value(), high.value());
    }
  }

  private final Branch branch;
  private final Proof proof;
  private final RealLine line;
  private final List<Constraint> constraints = new ArrayList<>();
  private int boxesLeft;

  BoxSubdivision(Branch branch, int boxes) {
    this.branch = branch;
    this.proof = branch.proof();
    this.line = new RealLine(proof);
    this.boxesLeft = boxes;
  }

  Optional<Fact> refute() {
    Map<Integer, Extent> box = new TreeMap<>();
    for (Constraint goal : branch.goals()) {
      SortedSet<Integer> leaves = line.curves().leaves(goal.value());
      Map<Integer, Extent> extents = new TreeMap<>();
      leaves.forEach(leaf -> extent(leaf).ifPresent(extent -> extents.put(leaf, extent)));
      if (extents.size() == leaves.size() && line.curves().isAnalytic(goal.value())) {
        box.putAll(extents);
      }
    }
    if (box.size() < 2) {
      return Optional.empty();
    }
    Stream.concat(branch.goals().stream(), branch.arithmetic().constraints().stream())
        .filter(
            c ->
                c.sign() != Sign.NONZERO
                    && box.keySet().containsAll(line.curves().leaves(c.value())))
        .forEach(constraints::add);
    return refute(box).map(Supplier::get);
  }

  private Optional<Extent> extent(int leaf) {
    return bound(leaf, Side.LOW)
        .flatMap(low -> bound(leaf, Side.HIGH).map(high -> new Extent(low, high)))
        .filter(extent -> extent.low().value().compareTo(extent.high().value()) <= 0);
  }

  /** The best of the stated bounds, on any leaf, that follows for this one. */
  private Optional<Bound> bound(int leaf, Side side) {
    Rational inward = Rational.of(side.inward());
    return branch.arithmetic().constraints().stream()
        .map(Constraint::value)
        .filter(f -> f.degree() == 1)
        .map(f -> f.constantTerm().divide(Polynomials.leadingCoefficient(f)).negate())
        .distinct()
        .sorted(Comparator.comparing(value -> value.multiply(inward).negate()))
        .flatMap(
            value ->
                branch
                    .entails(
                        Polynomial.variable(leaf)
                            .subtract(Polynomial.constant(value))
                            .scale(inward),
                        Sign.NONNEGATIVE)
                    .map(shown -> new Bound(value, () -> shown.weakly(proof).fact(proof)))
                    .stream())
        .findFirst();
  }

  private Optional<Supplier<Fact>> refute(Map<Integer, Extent> box) {
    Map<Integer, Estimate> centre = new HashMap<>();
    Map<Term, Interval> intervals = new LinkedHashMap<>();
    box.forEach(
        (leaf, extent) -> {
          centre.put(leaf, Estimate.of(Doubles.near(Place.middle(extent.interval()))));
          intervals.put(line.term(leaf), extent.interval());
        });
    List<Constraint> failing =
        constraints.stream()
            .filter(c -> SamplePoints.fails(c, line.curves().value(c.value(), centre)))
            .toList();
    for (Constraint constraint : failing) {
      Term denial = Terms.not(line.relation(constraint));
      if (Evaluations.shows(denial, intervals, Boxes.BITS, proof.fuel())) {
        return Optional.of(
            () -> {
              List<Fact> reasons =
                  new ArrayList<>(
                      List.of(Boxes.onBox(proof, denial, intervals), constraint.fact(proof)));
              box.values()
                  .forEach(
                      e -> reasons.addAll(List.of(e.low().fact().get(), e.high().fact().get())));
              return proof.logic(Terms.FALSE, reasons);
            });
      }
    }
    return failing.isEmpty() || --boxesLeft <= 0 ? Optional.empty() : halve(box);
  }

  private Optional<Supplier<Fact>> halve(Map<Integer, Extent> box) {
    Map.Entry<Integer, Extent> widest =
        Collections.max(
            box.entrySet(), Comparator.comparing(entry -> entry.getValue().interval().width()));
    Extent extent = widest.getValue();
    Rational cut = Place.middle(extent.interval());
    Term atMost = Op.AT_MOST.of(line.term(widest.getKey()), Terms.number(cut));
    Map<Integer, Extent> lower = new TreeMap<>(box);
    Map<Integer, Extent> upper = new TreeMap<>(box);
    lower.put(
        widest.getKey(), new Extent(extent.low(), new Bound(cut, () -> proof.assume(atMost))));
    Supplier<Fact> atLeast =
        () -> line.read(proof.assume(Terms.not(atMost))).weakly(proof).fact(proof);
    upper.put(widest.getKey(), new Extent(new Bound(cut, atLeast), extent.high()));
    return refute(lower)
        .flatMap(
            below ->
                refute(upper).map(above -> () -> line.either(atMost, below.get(), above.get())));
  }
}
