package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;

/**
 * Refutes a goal in several variables by moving one of them away from a place where the two sides
 * touch, such as x = y or x = 0, or away from one of its bounds.
 */
final class Partials {
  private static final String UNDER_WAY = "within partial derivatives";
  private static final int MAX_LEAVES = 6;
  private static final int MAX_ATTEMPTS = 5;

  private record Start(RealLine line, Polynomial anchor, boolean touches) {}

  private Partials() {}

  static Optional<Fact> refute(Branch branch, Search search, long fuel) {
    NormalForms curves = new NormalForms(branch.proof());
    Multiples multiples = new Multiples(branch);
    return branch.goals().stream()
        .filter(
            goal ->
                !branch.hasMark(UNDER_WAY)
                    && goal.isInequality()
                    && curves.isAnalytic(goal.value()))
        .flatMap(goal -> Stream.concat(Stream.of(goal), multiples.cleared(goal).stream()))
        .flatMap(
            goal ->
                branch
                    .fuel()
                    .within(fuel, () -> refute(branch, search, goal, curves, fuel))
                    .stream())
        .findFirst();
  }

  private static Optional<Fact> refute(
      Branch branch, Search search, Constraint goal, NormalForms curves, long fuel) {
    SortedSet<Integer> leaves = curves.leaves(goal.value());
    if (leaves.size() < 2 || leaves.size() > MAX_LEAVES) {
      return Optional.empty();
    }
    List<Constraint> hypotheses =
        branch.arithmetic().constraints().stream()
            .filter(
                c -> !curves.isAnalytic(c.value()) && leaves.containsAll(curves.leaves(c.value())))
            .toList();
    SamplePoints worlds = SamplePoints.of(curves, leaves, hypotheses);
    Polynomial f = goal.value().negate();
    if (worlds.points().isEmpty() || !worlds.allowNonnegative(f)) {
      return Optional.empty();
    }
    return starts(branch.proof(), f, hypotheses, worlds).stream()
        .limit(MAX_ATTEMPTS)
        .flatMap(
            start ->
                branch
                    .fuel()
                    .within(fuel / 2, () -> from(start, branch, search, goal, worlds))
                    .stream())
        .findFirst();
  }

  private static List<Start> starts(
      Proof proof, Polynomial f, List<Constraint> hypotheses, SamplePoints worlds) {
    SortedSet<Integer> leaves = worlds.curves().leaves(f);
    List<Start> starts = new ArrayList<>();
    for (int leaf : leaves) {
      if (!(proof.atoms().head(leaf) instanceof Head.Variable variable)
          || variable.sort().arity() > 0
          || leaves.stream()
              .anyMatch(other -> other != leaf && proof.atoms().term(other).mentions(variable))) {
        continue;
      }
      RealLine line = new RealLine(proof, variable);
      Set<Polynomial> bounds = new LinkedHashSet<>();
      for (Constraint hypothesis : hypotheses) {
        Powers.root(hypothesis.value(), leaf)
            .filter(root -> !line.varies(root))
            .ifPresent(bounds::add);
      }
      Set<Polynomial> anchors = new LinkedHashSet<>();
      leaves.stream()
          .filter(other -> other != leaf)
          .map(Polynomial::variable)
          .forEach(anchors::add);
      anchors.addAll(List.of(Polynomial.ZERO, Polynomial.ONE));
      anchors.addAll(bounds);
      for (Polynomial anchor : anchors) {
        Polynomial there = line.at(f, line.term(anchor));
        boolean touches = worlds.allowZero(there);
        if ((touches || (bounds.contains(anchor) && worlds.allowPositive(there)))
            && rises(line, f, anchor, worlds)) {
          starts.add(new Start(line, anchor, touches));
        }
      }
    }
    starts.sort(Comparator.comparing(start -> !start.touches()));
    return starts;
  }

  /** Whether the function is greater at each sample than halfway from there to the anchor. */
  private static boolean rises(
      RealLine line, Polynomial f, Polynomial anchor, SamplePoints worlds) {
    Polynomial halfway = anchor.add(line.identity()).scale(Rational.of(1, 2));
    return worlds.allowNonnegative(f.subtract(line.at(f, line.term(halfway))));
  }

  private static Optional<Fact> from(
      Start start, Branch branch, Search search, Constraint goal, SamplePoints worlds) {
    RealLine line = start.line();
    Proof proof = branch.proof();
    Place anchor = new Place(line.term(start.anchor()), 0);
    Term x = line.variable().term();
    Sign sign = goal.sign() == Sign.POSITIVE ? Sign.NONNEGATIVE : Sign.POSITIVE;
    Polynomial f = goal.value().negate();
    List<Fact> sides = new ArrayList<>();
    for (Side side : Side.values()) {
      Optional<Fact> falsehood =
          branch.suppose(
              RealLine.inside(side, anchor, x),
              Origin.GIVEN,
              child -> {
                child.firstTime(UNDER_WAY);
                return new Ascent(child, search, line, anchor, side, worlds)
                    .show(f, sign, 0)
                    .map(shown -> shown.plus(goal).contradiction(proof));
              });
      if (falsehood.isEmpty()) {
        return falsehood;
      }
      sides.add(falsehood.get());
    }
    Term notBelow = Terms.not(RealLine.inside(Side.HIGH, anchor, x));
    Term notAbove = Terms.not(RealLine.inside(Side.LOW, anchor, x));
    Function<Branch, Optional<Fact>> atAnchor =
        child -> {
          child.firstTime(UNDER_WAY);
          Term formula = line.relation(f, sign);
          return new Ascent(child, search, line, anchor, Side.LOW, worlds)
              .atAnchor(f, sign)
              .map(
                  there ->
                      line.pinned(
                          formula,
                          anchor,
                          there.fact(proof),
                          proof.assume(notBelow),
                          proof.assume(notAbove)))
              .map(shown -> proof.logic(Terms.FALSE, shown, goal.fact(proof)));
        };
    return branch
        .suppose(notBelow, Origin.GIVEN, child -> child.suppose(notAbove, Origin.GIVEN, atAnchor))
        .map(
            there ->
                line.join(Terms.FALSE, anchor, sides.get(1), sides.get(0), (low, high) -> there));
  }
}
