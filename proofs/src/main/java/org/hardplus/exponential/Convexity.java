package org.hardplus.exponential;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.derive.Atoms;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.linear.Arithmetic;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Search;

/**
 * Replaces every convex or concave atom of a goal by its tangent at one common place. That is the
 * proof of the inequalities of Jensen, Young, Gibbs and Bernoulli, and of the log-sum inequality.
 */
final class Convexity {
  private static final int MAX_PLACES = 12;

  /** For an atom, inequalities in which it stands alone with the coefficient 1 or -1. */
  private interface Place {
    List<Constraint> bounds(int atom);
  }

  private final Branch branch;
  private final Atoms atoms;
  private final Curve curve;

  Convexity(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
    this.curve = new Curve(branch.proof());
  }

  /** Hands the result for each place to the search, on a copy of the branch. */
  boolean refute(Search search, long fuel) {
    for (Constraint goal : Relations.goals(branch)) {
      if (!Relations.mentions(branch, goal.value(), Points::isTranscendental)
          || !passOver(branch, goal)) {
        continue;
      }
      for (Place place : places(goal)) {
        Constraint bounded = bounded(goal, place);
        if (!bounded.value().equals(goal.value())
            && branch.firstTime("bounded", bounded.value())
            && Attempts.closes(branch, fuel, search, copy -> Relations.addGoal(copy, bounded))) {
          return true;
        }
      }
    }
    return branch.isClosed();
  }

  /** Marks a goal as dealt with. Returns whether it was not yet. */
  static boolean passOver(Branch branch, Constraint goal) {
    return branch.firstTime("convexity", goal.value());
  }

  /** Adds the tangent at 0 of each atom of a goal, times the weight that it has there. */
  boolean weighTangents() {
    int before = branch.changes();
    for (Constraint goal : Relations.goals(branch)) {
      for (int atom : Polynomials.variables(goal.value())) {
        if (Points.isLog(atoms.head(atom))
            && !Polynomials.coefficientOf(goal.value(), atom, 1).isConstant()) {
          weighted(goal, atom, onCurve(curve.origin(), atom))
              .ifPresent(bound -> Conditions.add(branch, bound));
        }
      }
    }
    return branch.changes() != before;
  }

  private List<Place> places(Constraint goal) {
    List<Place> places = new ArrayList<>();
    places.add(atom -> onCurve(curve.origin(), atom));
    List<Place> unlikely = new ArrayList<>();
    for (int other : Relations.atomsOf(branch, goal.value())) {
      Head head = atoms.head(other);
      if (head == Op.POWER) {
        places.add(atom -> ofPower(Polynomial.ONE, atom));
        places.add(
            atom -> atom == other ? List.of() : ofPower(atoms.arguments(other).get(0), atom));
        unlikely.add(
            atom -> atom == other ? List.of() : onRay(atoms.arguments(other).get(0), atom));
      } else if (head == Op.SOFT) {
        places.add(atom -> ofSoft(other, atom));
      }
      Optional<Point> point =
          Points.isTranscendental(head) ? Points.ofAtom(branch, other) : Optional.empty();
      point.ifPresent(base -> places.add(atom -> onCurve(base, atom)));
      point
          .filter(base -> head == Op.LOG || Polynomials.degreeIn(goal.value(), other) == 0)
          .ifPresent(base -> unlikely.add(atom -> onCurve(curve.inverse(base), atom)));
    }
    Polynomial mean = Relations.positivePart(goal.value());
    if (Relations.mentions(branch, goal.value(), head -> head == Op.POWER || head == Op.EXP)) {
      Polynomial product = mean.size() == 1 ? mean : largestTerm(mean);
      branch
          .arithmetic()
          .entailed(product, Sign.POSITIVE)
          .map(new Logarithms(branch)::of)
          .ifPresent(base -> places.add(1, atom -> asValue(base, atom)));
    }
    places.addAll(unlikely);
    return places.subList(0, Math.min(places.size(), MAX_PLACES));
  }

  /** The term with the most powers in it: the geometric mean in a comparison of means. */
  private Polynomial largestTerm(Polynomial sum) {
    return Polynomials.monomials(sum).stream()
        .max(
            Comparator.comparingLong(
                monomial ->
                    Polynomials.variables(monomial).stream()
                        .filter(atom -> Points.isTranscendental(atoms.head(atom)))
                        .count()))
        .map(monomial -> Polynomial.of(monomial, sum.coefficientOf(monomial)))
        .orElse(sum);
  }

  private Constraint bounded(Constraint goal, Place place) {
    Constraint result = goal;
    for (int atom : Polynomials.variables(goal.value())) {
      result = weighted(goal, atom, place.bounds(atom)).map(result::plus).orElse(result);
    }
    return result;
  }

  /** The multiple of one of the bounds that cancels the atom in the goal. */
  private Optional<Constraint> weighted(Constraint goal, int atom, List<Constraint> bounds) {
    if (Polynomials.degreeIn(goal.value(), atom) != 1) {
      return Optional.empty();
    }
    Polynomial weight = Polynomials.coefficientOf(goal.value(), atom, 1);
    for (Constraint bound : bounds) {
      boolean upper = bound.value().coefficientOf(Monomial.of(atom)).signum() < 0;
      Optional<Constraint> factor = nonnegative(upper ? weight : weight.negate());
      if (factor.isPresent()) {
        return factor.map(bound::times);
      }
    }
    return Optional.empty();
  }

  private Optional<Constraint> nonnegative(Polynomial weight) {
    return branch
        .arithmetic()
        .entailed(weight, Sign.POSITIVE)
        .or(() -> Conditions.show(branch, weight, Sign.NONNEGATIVE));
  }

  private List<Constraint> onCurve(Point base, int atom) {
    Optional<Point> found =
        Points.isTranscendental(atoms.head(atom)) ? Points.ofAtom(branch, atom) : Optional.empty();
    if (found.isEmpty()
        || found.get().log().equals(base.log())
        || !Tangents.isVariable(branch, found.get())) {
      return List.of();
    }
    Point point = found.get();
    return Points.isLogarithm(branch, point)
        ? Stream.of(
                curve.law("exp_values_log_tangent", base, point),
                curve.law("exp_values_log_tangent", point, base))
            .flatMap(Optional::stream)
            .toList()
        : List.of(Tangents.tangent(branch, base, point));
  }

  /** Reads the base of a power, too, as exp of its logarithm. */
  private List<Constraint> asValue(Point base, int atom) {
    Polynomial value = Polynomial.variable(atom);
    if (branch.atoms().contains(Polynomials.asVariable(curve.call(Op.LOG, value)).orElseThrow())) {
      return new Logarithms(branch)
          .ifPositive(value).map(point -> curve.tangent(base, point)).stream().toList();
    }
    return onCurve(base, atom);
  }

  private List<Constraint> ofSoft(int base, int atom) {
    return atoms.head(atom) != Op.SOFT || atom == base
        ? List.of()
        : curve
            .lemma(
                "soft_tangent", List.of(atoms.arguments(base).get(0), atoms.arguments(atom).get(0)))
            .stream()
            .toList();
  }

  /** The chord of x^r from 0 to a larger base, which shows a power to be sub- or superadditive. */
  private List<Constraint> onRay(Polynomial base, int atom) {
    if (atoms.head(atom) != Op.POWER) {
      return List.of();
    }
    Polynomial argument = atoms.arguments(atom).get(0);
    Polynomial exponent = atoms.arguments(atom).get(1);
    Arithmetic arithmetic = branch.arithmetic();
    Optional<Constraint> positive = arithmetic.entailed(argument, Sign.POSITIVE);
    Optional<Constraint> within = arithmetic.entailed(base.subtract(argument), Sign.NONNEGATIVE);
    if (positive.isEmpty() || within.isEmpty()) {
      return List.of();
    }
    List<Polynomial> values = List.of(argument, base, exponent);
    Polynomial excess = exponent.subtract(Polynomial.ONE);
    return Stream.of(
            arithmetic
                .entailed(excess, Sign.NONNEGATIVE)
                .flatMap(
                    large ->
                        curve.lemma(
                            "power_below_ray", values, positive.get(), within.get(), large)),
            arithmetic
                .entailed(excess.negate(), Sign.NONNEGATIVE)
                .flatMap(
                    small ->
                        curve.lemma(
                            "power_above_ray", values, positive.get(), within.get(), small)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The tangent of x^r as a function of x. */
  private List<Constraint> ofPower(Polynomial base, int atom) {
    if (atoms.head(atom) != Op.POWER) {
      return List.of();
    }
    Polynomial argument = atoms.arguments(atom).get(0);
    Polynomial exponent = atoms.arguments(atom).get(1);
    Optional<Constraint> from = Conditions.show(branch, base, Sign.POSITIVE);
    Optional<Constraint> to = Conditions.show(branch, argument, Sign.POSITIVE);
    if (from.isEmpty() || to.isEmpty()) {
      return List.of();
    }
    List<Polynomial> values = List.of(base, argument, exponent);
    Polynomial curvature = exponent.multiply(exponent.subtract(Polynomial.ONE));
    return Conditions.show(branch, curvature, Sign.NONNEGATIVE)
        .flatMap(convex -> curve.lemma("power_above_tangent", values, from.get(), to.get(), convex))
        .or(
            () ->
                Conditions.show(branch, curvature.negate(), Sign.NONNEGATIVE)
                    .flatMap(
                        concave ->
                            curve.lemma(
                                "power_below_tangent", values, from.get(), to.get(), concave)))
        .stream()
        .toList();
  }
}
