package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.WeightedSum;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.theory.polynomial.Algebra;

/** Writes values of exp as monomials in one another, where their logs are linearly dependent. */
final class Monomials {
  private static final Rational MAX_WEIGHT = Rational.of(32);
  private static final Rational MAX_CONSTANT_WEIGHT = Rational.of(16);

  private final Branch branch;
  private final ExpGraph curve;
  private final List<GraphPoint> points;
  private final Algebra algebra;

  Monomials(Branch branch, List<GraphPoint> points) {
    this.branch = branch;
    this.curve = new ExpGraph(branch.proof());
    this.points = points;
    this.algebra = new Algebra(branch, atom -> branch.proof().atoms().head(atom) != Op.EXP);
  }

  /** Solves each dependency for one value if it can, and takes that value out of the others. */
  void relate() {
    List<Polynomial> logs = new ArrayList<>();
    for (GraphPoint point : points) {
      logs.add(cancelled(algebra.substitute(Constraint.plain(point.log())).value()));
    }
    List<WeightedSum> left = Dependencies.among(logs, branch.fuel());
    while (!left.isEmpty()) {
      WeightedSum next =
          left.stream().filter(law -> solvable(law).isPresent()).findFirst().orElse(left.get(0));
      left.remove(next);
      Optional<Integer> solved = solvable(next);
      solved.ifPresent(
          input ->
              left.replaceAll(
                  law -> law.minus(next, law.weight(input).divide(next.weight(input)))));
      if (inputs(next).stream().allMatch(i -> next.weight(i).abs().compareTo(MAX_WEIGHT) <= 0)
          && !inputs(next).stream().allMatch(this::isLogarithm)) {
        equate(next, solved);
      }
    }
    relateConstants();
  }

  private static List<Integer> inputs(WeightedSum law) {
    return List.copyOf(Polynomials.variables(law.weights()));
  }

  private boolean isLogarithm(int input) {
    return GraphPoints.isLogarithm(branch, points.get(input));
  }

  /** Prefers the value whose solution has the fewest factors in its denominator. */
  private Optional<Integer> solvable(WeightedSum law) {
    return inputs(law).stream()
        .filter(input -> law.weight(input).abs().equals(Rational.ONE))
        .filter(input -> !isLogarithm(input) || inputs(law).stream().allMatch(this::isLogarithm))
        .min(
            Comparator.<Integer>comparingLong(
                    input ->
                        inputs(law).stream()
                            .filter(i -> law.weight(i).signum() == law.weight(input).signum())
                            .count())
                .thenComparing(Comparator.reverseOrder()));
  }

  private void equate(WeightedSum law, Optional<Integer> solved) {
    Rational side = solved.map(law::weight).orElse(Rational.ONE);
    GraphPoint left = curve.origin();
    GraphPoint right = law.value().isZero() ? left : curve.exp(law.value().scale(side));
    for (int input : inputs(law)) {
      int weight = law.weight(input).multiply(side).intValueExact();
      if (solved.map(chosen -> chosen == input).orElse(weight > 0)) {
        left = curve.times(left, curve.power(points.get(input), weight));
      } else {
        right = curve.times(right, curve.power(points.get(input), -weight));
      }
    }
    equate(left, right);
    if (solved.isEmpty() && inputs(law).size() == 2) {
      addCommonRoot(law);
    }
  }

  /** Brings in exp(x) where there are only exp(2*x) and exp(3*x). */
  private void addCommonRoot(WeightedSum law) {
    Rational first = law.weight(inputs(law).get(0)).abs();
    Rational second = law.weight(inputs(law).get(1)).abs();
    if (!first.equals(Rational.ONE) && !second.equals(Rational.ONE)) {
      GraphPoint root = curve.exp(points.get(inputs(law).get(0)).log().scale(second.reciprocal()));
      if (!GraphPoints.isFamiliar(branch, root.value())) {
        branch.add(curve.positive(root), Origin.GIVEN);
      }
    }
  }

  /** Writes exp(1) and exp(3/2) as powers of exp(1/2). */
  private void relateConstants() {
    List<GraphPoint> constants =
        points.stream().filter(point -> point.log().isConstant() && !point.isOrigin()).toList();
    if (constants.size() < 2) {
      return;
    }
    Rational scale =
        Polynomials.content(constants.stream().map(point -> point.log().constantTerm()).toList())
            .reciprocal();
    GraphPoint unit = curve.exp(Polynomial.constant(scale.reciprocal()));
    for (GraphPoint point : constants) {
      Rational weight = point.log().constantTerm().multiply(scale);
      if (weight.abs().compareTo(MAX_CONSTANT_WEIGHT) <= 0) {
        equate(point, curve.power(unit, weight.intValueExact()));
      }
    }
  }

  private void equate(GraphPoint left, GraphPoint right) {
    if (!left.value().equals(right.value())
        && branch.firstTime("equated", left.value().subtract(right.value()))) {
      algebra
          .vanishes(left.log().subtract(right.log()))
          .ifPresent(zero -> Conditions.add(branch, curve.compareValues(left, right, zero)));
    }
  }

  /** Strikes x against 1/x. It only guides: each law is shown from the branch. */
  private Polynomial cancelled(Polynomial value) {
    Atoms atoms = branch.proof().atoms();
    Polynomial result = value;
    for (int atom : Polynomials.variables(value)) {
      if (atoms.head(atom) == Op.DIVIDE) {
        Polynomial unit = atoms.inverseLaw(atom);
        Polynomial times =
            Polynomials.quotient(result, unit, Polynomials.leading(unit), branch.fuel());
        result = result.subtract(times.multiply(unit));
      }
    }
    return result;
  }
}
