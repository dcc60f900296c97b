package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Search;

/**
 * Replaces every convex or concave atom of a goal by its tangent at one common place. That is the
 * proof of the inequalities of Jensen, Young, Gibbs and Bernoulli, and of the log-sum inequality.
 */
final class Convexity {
  private static final int MAX_PLACES = 24;
  private static final int MAX_TRIED = 12;
  private static final int MAX_ASSUMED = 4;

  /** Where the tangents touch: it gives each atom its {@linkplain AtomBounds bounds}. */
  private interface Place {
    List<Constraint> bounds(int atom);
  }

  private final Branch branch;
  private final Atoms atoms;
  private final ExpGraph curve;
  private final AtomBounds bounds;

  Convexity(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
    this.curve = new ExpGraph(branch.proof());
    this.bounds = new AtomBounds(branch);
  }

  /** Hands the result for each place to the search, on a copy of the branch. */
  boolean refute(Search search, long fuel) {
    for (Constraint goal : Relations.goals(branch)) {
      if (!Relations.mentions(branch, goal.value(), GraphPoints::isTranscendental)
          || !passOver(branch, goal)) {
        continue;
      }
      for (Constraint bounded : candidates(goal)) {
        if (branch.firstTime("bounded", bounded.value())
            && Attempts.closes(branch, fuel, search, copy -> Relations.addGoal(copy, bounded))) {
          return true;
        }
      }
    }
    return branch.isClosed();
  }

  /** At the right place most terms cancel, so the shortest results come first. */
  private List<Constraint> candidates(Constraint goal) {
    Map<Polynomial, Constraint> results = new LinkedHashMap<>();
    for (Place place : places(goal)) {
      Constraint bounded = bounded(goal, place);
      results.putIfAbsent(bounded.value(), bounded);
    }
    withOrigin(goal).forEach(bounded -> results.putIfAbsent(bounded.value(), bounded));
    results.remove(goal.value());
    return results.values().stream()
        .sorted(
            Comparator.<Constraint>comparingInt(result -> transcendentalAtoms(result).size())
                .thenComparingInt(result -> result.value().size()))
        .limit(MAX_TRIED)
        .toList();
  }

  private List<Integer> transcendentalAtoms(Constraint relation) {
    return Polynomials.variables(relation.value()).stream()
        .filter(atom -> GraphPoints.isTranscendental(atoms.head(atom)))
        .toList();
  }

  /** Reads the terms without exp as a multiple of exp(0), as in a chord that starts at 0. */
  private List<Constraint> withOrigin(Constraint goal) {
    Polynomial free = Polynomials.freeOf(goal.value(), transcendentalAtoms(goal)::contains);
    List<Constraint> results = new ArrayList<>();
    Optional<Constraint> weight =
        branch.entails(free.negate(), Sign.NONNEGATIVE).filter(known -> !known.value().isZero());
    for (int other : transcendentalAtoms(goal)) {
      if (weight.isPresent() && GraphPoints.isValue(atoms.head(other))) {
        GraphPoints.ofAtom(branch, other)
            .ifPresent(
                base ->
                    results.add(
                        bounded(goal, atom -> bounds.onCurve(base, atom))
                            .plus(curve.tangent(base, curve.origin()).times(weight.get()))));
      }
    }
    return results;
  }

  /** Marks a goal as dealt with. Returns whether it was not yet. */
  static boolean passOver(Branch branch, Constraint goal) {
    return branch.firstTime("convexity", goal.value());
  }

  private List<Place> places(Constraint goal) {
    List<Place> places = new ArrayList<>();
    places.add(atom -> bounds.onCurve(curve.origin(), atom));
    places.add(atom -> bounds.ofPower(Polynomial.ONE, atom));
    meanBase(goal).ifPresent(mean -> places.add(atom -> bounds.ofPower(mean, atom)));
    List<Place> unlikely = new ArrayList<>();
    for (int other : Relations.atomsOf(branch, goal.value())) {
      Head head = atoms.head(other);
      if (head == Op.POWER) {

        places.add(atom -> bounds.ofPower(atoms.argument(other), atom));
        unlikely.add(atom -> bounds.onRay(atoms.argument(other), atom));
      } else if (head == Op.SOFT) {
        places.add(atom -> bounds.ofSoft(other, atom));
      }
      Optional<GraphPoint> point =
          GraphPoints.isTranscendental(head) ? GraphPoints.ofAtom(branch, other) : Optional.empty();
      point.ifPresent(base -> places.add(atom -> bounds.onCurve(base, atom)));
      point
          .filter(base -> head == Op.LOG || Polynomials.degreeIn(goal.value(), other) == 0)
          .ifPresent(base -> unlikely.add(atom -> bounds.onCurve(curve.inverse(base), atom)));
    }
    Polynomial mean = Polynomials.positivePart(goal.value());
    if (Relations.mentions(branch, goal.value(), head -> head == Op.POWER || head == Op.EXP)) {
      Polynomial product = mean.size() == 1 ? mean : largestTerm(mean);
      branch
          .entails(product, Sign.POSITIVE)
          .map(new LogOfProduct(branch)::of)
          .ifPresent(base -> places.add(1, atom -> bounds.asValue(base, atom)));
    }
    places.addAll(unlikely);
    for (GraphPoint base : assumedPoints(goal)) {
      places.add(atom -> bounds.onCurve(base, atom));
    }
    return places.subList(0, Math.min(places.size(), MAX_PLACES));
  }

  /**
   * The arguments of the logs that only assumptions have, and twice them: a tangent there uses up
   * half of a linear term and leaves the rest for the assumption.
   */
  private List<GraphPoint> assumedPoints(Constraint goal) {
    List<GraphPoint> points = new ArrayList<>();
    for (int atom : branch.atoms().of(Op.LOG)) {
      if (Polynomials.degreeIn(goal.value(), atom) == 0
          && atoms.term(atom).hasVariables()
          && branch.atoms().isGiven(atom)
          && points.size() < MAX_ASSUMED) {
        GraphPoints.ofAtom(branch, atom)
            .ifPresent(
                point -> {
                  GraphPoint two = curve.log(Constraint.plain(Polynomial.constant(Rational.TWO)));
                  points.addAll(List.of(point, curve.times(two, point)));
                });
      }
    }
    return points;
  }

  /** The mean of the bases of the powers that have the same weight in the goal. */
  private Optional<Polynomial> meanBase(Constraint goal) {
    Map<Polynomial, List<Polynomial>> byWeight = new LinkedHashMap<>();
    for (int atom : Polynomials.variables(goal.value())) {
      if (atoms.head(atom) == Op.POWER) {
        byWeight
            .computeIfAbsent(
                Polynomials.coefficientOf(goal.value(), atom, 1), key -> new ArrayList<>())
            .add(atoms.argument(atom));
      }
    }
    return byWeight.values().stream()
        .filter(bases -> bases.size() > 1)
        .findFirst()
        .map(bases -> Polynomials.sum(bases).scale(Rational.of(1, bases.size())));
  }

  /** The term with the most powers in it: the geometric mean in a comparison of means. */
  private Polynomial largestTerm(Polynomial sum) {
    return Polynomials.monomials(sum).stream()
        .max(
            Comparator.comparingLong(
                monomial ->
                    Polynomials.variables(monomial).stream()
                        .filter(atom -> GraphPoints.isTranscendental(atoms.head(atom)))
                        .count()))
        .map(monomial -> Polynomial.of(monomial, Polynomials.coefficientOf(sum, monomial)))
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
  private Optional<Constraint> weighted(Constraint goal, int atom, List<Constraint> offered) {
    if (Polynomials.degreeIn(goal.value(), atom) != 1) {
      return Optional.empty();
    }
    Polynomial weight = Polynomials.coefficientOf(goal.value(), atom, 1);
    for (Constraint bound : offered) {
      boolean upper = Polynomials.coefficientOf(bound.value(), Monomial.of(atom)).signum() < 0;
      Optional<Constraint> factor =
          Conditions.nonnegative(branch, upper ? weight : weight.negate());
      if (factor.isPresent()) {
        return factor.map(bound::times);
      }
    }
    return Optional.empty();
  }
}
