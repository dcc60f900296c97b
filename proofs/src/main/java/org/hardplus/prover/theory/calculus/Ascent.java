package org.hardplus.prover.theory.calculus;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;

/**
 * Shows the sign of a function with parameters on one side of an anchor, from its value there and
 * the sign of its derivative. What is left, and every side condition, goes to the general search.
 */
final class Ascent implements PositivityProver {
  private static final int MAX_ORDER = 4;
  private static final int MAX_DIVISORS = 2;
  private static final long CONDITION_FUEL = 250_000;
  private static final long FINAL_FUEL = 1_200_000;

  private final Branch branch;
  private final Search search;
  private final Proof proof;
  private final RealLine line;
  private final Place anchor;
  private final Side side;
  private final OpenInterval range;
  private final SamplePoints worlds;
  private final Reducer reducer;
  private final Map<Polynomial, Optional<Constraint>> positives = new HashMap<>();

  /** The branch has that the variable is on the inner side of the anchor. */
  Ascent(
      Branch branch, Search search, RealLine line, Place anchor, Side side, SamplePoints worlds) {
    this.branch = branch;
    this.search = search;
    this.proof = branch.proof();
    this.line = line;
    this.anchor = anchor;
    this.side = side;
    this.range = OpenInterval.LINE.upTo(side.other(), anchor);
    this.worlds = worlds.wherePositive(line.distance(range, side).value());
    this.reducer = new Reducer(line, this);
  }

  @Override
  public Optional<Constraint> positive(Polynomial f, OpenInterval unused) {
    return positives.computeIfAbsent(f, key -> bySearch(f, Sign.POSITIVE, CONDITION_FUEL));
  }

  private Optional<Constraint> bySearch(Polynomial f, Sign sign, long fuel) {
    if (f.isConstant()) {
      return Optional.of(Constraint.plain(f))
          .filter(c -> c.sign() == Sign.POSITIVE || (f.isZero() && sign != Sign.POSITIVE))
          .map(c -> sign == Sign.POSITIVE ? c : c.weakly(proof));
    }
    return isPlausible(f, sign) ? search.prove(branch, f, sign, fuel) : Optional.empty();
  }

  private boolean isPlausible(Polynomial f, Sign sign) {
    return sign == Sign.POSITIVE ? worlds.allowPositive(f) : worlds.allowNonnegative(f);
  }

  Optional<Constraint> atAnchor(Polynomial f, Sign sign) {
    Polynomial there = line.at(f, anchor.term());
    return (sign == Sign.POSITIVE
            ? Optional.<Constraint>empty()
            : reducer.vanishing(there, OpenInterval.LINE))
        .or(() -> bySearch(there, sign, FINAL_FUEL));
  }

  Optional<Constraint> show(Polynomial f, Sign sign, int order) {
    return isPlausible(f, sign)
        ? reducer.reduce(f, range).by(g -> showReduced(g, sign, order))
        : Optional.empty();
  }

  private Optional<Constraint> showReduced(Polynomial f, Sign sign, int order) {
    Optional<Constraint> square =
        sign == Sign.POSITIVE
            ? Optional.empty()
            : new PerfectSquares(line, reducer).recognise(f, range);
    boolean plain = Polynomials.variables(f).stream().noneMatch(reducer::isTranscendental);
    if (square.isPresent() || plain || order >= MAX_ORDER || !line.isSmooth(f)) {
      return square.or(() -> bySearch(f, sign, FINAL_FUEL));
    }
    return reducer.divisors(f).stream()
        .filter(
            divisor -> worlds.allowPositive(line.at(divisor.coefficient(), anchor.term()).pow(2)))
        .flatMap(divisor -> reducer.divide(f, divisor, range).stream())
        .filter(
            h ->
                isPlausible(line.inwardSlope(h.value(), side), sign)
                    && worlds.allowNonnegative(line.at(h.value(), anchor.term())))
        .sorted(Comparator.comparingLong(h -> difficulty(line.inwardSlope(h.value(), side))))
        .limit(MAX_DIVISORS)
        .flatMap(h -> h.by(g -> byMeanValue(g, sign, order)).stream())
        .findFirst()
        .or(() -> order == 0 ? Optional.empty() : bySearch(f, sign, FINAL_FUEL));
  }

  private long difficulty(Polynomial slope) {
    Polynomial reduced = reducer.reduce(slope, range).value();
    return new PerfectSquares(line, reducer).recognise(reduced, range).isPresent()
        ? 0
        : reducer.difficulty(reduced);
  }

  private Optional<Constraint> byMeanValue(Polynomial f, Sign sign, int order) {
    Fact theorem = line.meanValue(f, anchor, side);
    RealLine inner = new RealLine(proof);
    Term between = theorem.formula().argument(1);
    Term property = Formulas.at(between, inner.variable().term());
    Term inside = property.argument(0);
    Polynomial slope = line.at(line.inwardSlope(f, side), inner.variable().term());
    Optional<Constraint> start = atAnchor(f, Sign.NONNEGATIVE);
    Optional<Fact> smooth =
        start.flatMap(unused -> search.prove(branch, theorem.formula().argument(0), FINAL_FUEL));
    Function<Branch, Optional<Fact>> refuter =
        child -> {
          Term open = RealLine.inside(side, anchor, inner.variable().term());
          SamplePoints extended = worlds.with(inner.atom(), line.atom());
          return new Ascent(child, search, inner, anchor, side, extended)
              .show(slope, sign, order + 1)
              .map(
                  shown ->
                      line.read(proof.assume(Op.NOT.of(line.relation(slope, sign))))
                          .plus(shown)
                          .contradiction(proof))
              .map(
                  falsehood ->
                      falsehood.restsOn(open)
                          ? proof.logic(
                              Terms.FALSE, proof.absurd(falsehood, open), proof.assume(inside))
                          : falsehood);
        };
    return smooth
        .flatMap(unused -> branch.suppose(inside, Origin.GIVEN, refuter))
        .map(
            falsehood -> {
              Fact witness = proof.assume(property);
              Term flat = Op.NOT.of(line.relation(slope, sign));
              Fact rising =
                  proof.absurd(
                      proof.logic(Terms.FALSE, proof.absurd(falsehood, inside), witness), flat);
              Constraint rise =
                  line.read(proof.logic(property.argument(1), witness))
                      .scale(Rational.of(side.inward()));
              Constraint value =
                  rise.plus(line.read(rising).times(line.distance(range, side)))
                      .plus(start.orElseThrow());
              Fact exists = proof.logic(between, theorem, smooth.orElseThrow());
              Fact shown =
                  proof.forgetWitness(value.fact(proof), exists, inner.variable(), property);
              return line.following(f, sign, () -> List.of(shown));
            });
  }
}
