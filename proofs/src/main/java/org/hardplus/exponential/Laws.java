package org.hardplus.exponential;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.derive.Atoms;
import org.hardplus.derive.Constraint;
import org.hardplus.derive.Polynomials;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.nonlinear.Algebra;
import org.hardplus.solver.Branch;
import org.hardplus.solver.Origin;

/** Adds the equations between atoms: logs of products, and exp of sums. */
final class Laws {
  private static final int MAX_WEIGHT_BITS = 5;

  /** A point with the power to which a law raises it. */
  private record Factor(Point point, int weight) {}

  private final Branch branch;
  private final Curve curve;

  private Laws(Branch branch) {
    this.branch = branch;
    this.curve = new Curve(branch.proof());
  }

  static boolean advance(Branch branch) {
    if (!Conditions.isFresh(branch, "laws " + Points.hasWholePowers(branch))) {
      return false;
    }
    int before = branch.changes();
    List<Point> points = Points.of(branch);
    Laws laws = new Laws(branch);
    points.forEach(point -> laws.introduce(point, points.size() > 1));
    if (branch.changes() == before && !points.isEmpty()) {
      laws.relate(points);
    }
    return branch.changes() != before;
  }

  /** Brings the atoms of a point onto the branch, and expands a logarithm. */
  private void introduce(Point point, boolean hasCompany) {
    for (Polynomial coordinate : List.of(point.log(), point.value())) {
      if (!Polynomials.variables(coordinate).stream().allMatch(branch.atoms()::contains)) {
        branch.atoms().register(coordinate, Origin.GIVEN);
        branch.add(curve.positive(point), Origin.GIVEN);
      }
    }
    if (Points.isLogarithm(branch, point)
        && (hasCompany || point.value().size() == 1)
        && branch.firstTime("expanded", point.log(), Polynomials.constant(logCount()))) {
      Point expanded = new Logarithms(branch).of(curve.positive(point));
      boolean isSoft = !curve.call(Op.LOG, point.value()).equals(point.log());
      if (!isSoft && !expanded.log().equals(point.log())) {
        Conditions.add(
            branch, curve.compareLogs(point, expanded, Constraint.plain(Polynomial.ZERO)));
      }
    }
  }

  private int logCount() {
    return branch.atoms().withHead(head -> head == Op.LOG).size();
  }

  private void relate(List<Point> points) {
    if (points.stream().allMatch(point -> Points.isLogarithm(branch, point))) {
      return;
    }
    Atoms atoms = branch.proof().atoms();
    Algebra algebra = new Algebra(branch, atom -> atoms.head(atom) != Op.EXP);
    List<Polynomial> logs = new ArrayList<>();
    for (Point point : points) {
      logs.add(cancelled(algebra.substitute(Constraint.plain(point.log())).value()));
    }
    for (Dependencies.Dependency found : Dependencies.among(logs, branch.proof().fuel())) {
      if (found.weights().stream().allMatch(weight -> weight.bitLength() <= MAX_WEIGHT_BITS)) {
        List<Factor> factors = new ArrayList<>();
        for (int i = 0; i < found.weights().size(); i++) {
          if (found.weights().get(i).signum() != 0) {
            factors.add(new Factor(points.get(i), found.weights().get(i).intValueExact()));
          }
        }
        equate(factors, found.constant(), algebra);
      }
    }
    relateConstants(points, algebra);
  }

  /** Writes exp(1) and exp(3/2) as powers of exp(1/2). */
  private void relateConstants(List<Point> points, Algebra algebra) {
    List<Point> constants =
        points.stream().filter(point -> point.log().isConstant() && !point.isOrigin()).toList();
    if (constants.size() < 2) {
      return;
    }
    List<Polynomial> multiples = new ArrayList<>();
    constants.forEach(
        point -> multiples.add(point.log().multiply(Polynomial.variable(multiples.size()))));
    Rational scale = Polynomials.integralScale(Polynomial.sum(multiples));
    Point unit = curve.exp(Polynomial.constant(scale.reciprocal()));
    for (Point point : constants) {
      BigInteger weight = point.log().constantTerm().multiply(scale).numerator();
      if (weight.bitLength() < MAX_WEIGHT_BITS) {
        equate(point, curve.power(unit, weight.intValueExact()), algebra);
      }
    }
  }

  /** Solves for one value if it can, so that elimination removes that atom. */
  private void equate(List<Factor> factors, Rational constant, Algebra algebra) {
    List<Factor> values =
        factors.stream().filter(factor -> !Points.isLogarithm(branch, factor.point())).toList();
    if (values.isEmpty()) {
      return;
    }
    Optional<Factor> solved =
        values.stream().filter(factor -> Math.abs(factor.weight()) == 1).reduce((a, b) -> b);
    int side = solved.map(Factor::weight).orElse(1);
    Point left = curve.origin();
    Point right =
        constant.isZero()
            ? left
            : curve.exp(Polynomial.constant(constant.multiply(Rational.of(side))));
    for (Factor factor : factors) {
      int weight = side * factor.weight();
      if (solved.map(factor::equals).orElse(weight > 0)) {
        left = curve.times(left, curve.power(factor.point(), weight));
      } else {
        right = curve.times(right, curve.power(factor.point(), -weight));
      }
    }
    equate(left, right, algebra);
  }

  private void equate(Point left, Point right, Algebra algebra) {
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
        Polynomial unit =
            atoms
                .arguments(atom)
                .get(0)
                .multiply(Polynomial.variable(atom))
                .subtract(Polynomial.ONE);
        Polynomial times =
            Polynomials.quotient(result, unit, Polynomials.leading(unit), branch.proof().fuel());
        result = result.subtract(times.multiply(unit));
      }
    }
    return result;
  }
}
