package org.hardplus.prover.theory.exponential;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.theory.polynomial.Algebra;
import org.hardplus.prover.theory.polynomial.SquaredSides;

/** Applies exp, log or squaring to both sides of relations. */
final class BothSides {
  private static final int MAX_WEIGHT_BITS = 4;
  private static final int MAX_SPLIT_TERMS = 3;
  private static final int MAX_DEGREE = 16;
  private static final int MAX_SQUARED_TERMS = 8;

  private final Branch branch;
  private final Atoms atoms;
  private final ExpGraph curve;

  BothSides(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
    this.curve = new ExpGraph(branch.proof());
  }

  /** Turns a sum of logarithms into a comparison of products. */
  void exponentiate() {
    transform(
        relation ->
            exponentiated(relation)
                .or(() -> withoutDenominators(relation).flatMap(this::exponentiated)));
  }

  private Optional<Constraint> withoutDenominators(Constraint relation) {
    return Relations.mentions(branch, relation.value(), head -> head == Op.DIVIDE)
            && Relations.mentions(branch, relation.value(), GraphPoints::isTranscendental)
        ? Optional.of(new Algebra(branch, atom -> false).simplify(relation))
        : Optional.empty();
  }

  /** Turns a comparison of products into a sum of logarithms. */
  void takeLogs() {
    Set<Integer> factors = new LinkedHashSet<>();
    GraphPoints.of(branch)
        .forEach(point -> factors.addAll(Relations.atomsOf(branch, point.value())));
    transform(
        relation ->
            Relations.mentions(branch, relation.value(), GraphPoints::isValue)
                    || factors.containsAll(Polynomials.variables(relation.value()))
                ? logarithm(relation)
                : Optional.empty());
  }

  /** Squares the goals with roots, twice if roots remain, and then the assumptions. */
  void square() {
    for (Constraint goal : Relations.goals(branch)) {
      squared(goal)
          .ifPresent(
              once -> {
                Relations.addGoal(branch, once);
                squared(once).ifPresent(twice -> Relations.addGoal(branch, twice));
              });
    }
    squareAssumptions();
  }

  void squareAssumptions() {
    if (branch.atoms().has(Op.SQRT)) {
      Relations.all(branch).stream()
          .filter(relation -> relation.isInequality() && relation.value().size() > 1)
          .filter(relation -> !isDerived(relation))
          .forEach(relation -> squared(relation).ifPresent(once -> Conditions.add(branch, once)));
    }
  }

  /** Brings in exp(a) and exp(b) for each exp(a + b) in a goal. */
  void splitExponents() {
    for (Constraint goal : Relations.goals(branch)) {
      for (int atom : Polynomials.variables(goal.value())) {
        Polynomial sum = atoms.head(atom) == Op.EXP ? atoms.argument(atom) : Polynomial.ZERO;
        for (int i = 0; i < sum.size() && sum.size() > 1 && sum.size() <= MAX_SPLIT_TERMS; i++) {
          GraphPoint part = curve.exp(Polynomials.term(sum, i));
          Conditions.add(branch, curve.positive(part));
        }
      }
    }
  }

  private void transform(Function<Constraint, Optional<Constraint>> rule) {
    List<Constraint> relations = Relations.all(branch);
    List<Constraint> goals = Relations.goals(branch);
    for (Constraint goal : goals) {
      rule.apply(goal)
          .ifPresent(
              result -> {
                Convexity.passOver(branch, goal);
                Relations.addGoal(branch, result);
              });
    }
    for (Constraint relation : relations) {
      if (!branch.isClosed() && !isDerived(relation)) {
        rule.apply(relation).ifPresent(result -> Conditions.add(branch, result));
      }
    }
  }

  /** The laws, and the bounds of constants, would only come back in another form. */
  private boolean isDerived(Constraint relation) {
    return branch.hasMark("law " + relation.sign(), relation.value())
        || !atoms.term(relation.value()).hasVariables();
  }

  private Optional<Constraint> exponentiated(Constraint relation) {
    Polynomial logs =
        Polynomials.part(
            relation.value(),
            term -> term.degree() == 1 && GraphPoints.isLog(atoms.head(term.variable(0))));
    if (logs.isZero()) {
      return Optional.empty();
    }
    Rational scale = Polynomials.integralScale(logs);
    Polynomial rest = relation.value().subtract(logs).scale(scale);
    if (Relations.mentions(branch, rest, GraphPoints::isTranscendental)) {
      return Optional.empty();
    }
    Polynomial above = Polynomials.positivePart(rest);
    GraphPoint left = above.equals(rest) && !rest.isZero() ? curve.exp(rest) : curve.origin();
    GraphPoint right = above.equals(rest) ? curve.origin() : curve.exp(rest.negate());
    for (int atom : Polynomials.variables(logs)) {
      BigInteger weight =
          Polynomials.coefficientOf(logs, Monomial.of(atom)).multiply(scale).numerator();
      Optional<GraphPoint> point = GraphPoints.ofAtom(branch, atom);
      if (point.isEmpty() || weight.bitLength() > MAX_WEIGHT_BITS) {
        return Optional.empty();
      }
      GraphPoint factor = curve.power(point.get(), weight.abs().intValueExact());
      left = weight.signum() > 0 ? curve.times(left, factor) : left;
      right = weight.signum() > 0 ? right : curve.times(right, factor);
    }
    return Optional.of(curve.compareValues(left, right, relation.scale(scale)))
        .filter(result -> result.value().degree() <= MAX_DEGREE);
  }

  private Optional<Constraint> logarithm(Constraint relation) {
    Polynomial value = relation.value();
    List<Polynomial> smallerSides = new ArrayList<>();
    for (int atom : Polynomials.variables(value)) {
      if (GraphPoints.isValue(atoms.head(atom)) && smallerSides.isEmpty()) {
        Polynomial without = Polynomials.coefficientOf(value, atom, 0);
        smallerSides.add(without.negate());
        smallerSides.add(without.subtract(value));
      }
    }
    smallerSides.add(Polynomials.positivePart(value.negate()));
    LogOfProduct logarithms = new LogOfProduct(branch);
    for (Polynomial smaller : smallerSides) {
      Optional<Constraint> positive = Conditions.show(branch, smaller, Sign.POSITIVE);
      if (positive.isPresent() && !relation.plus(positive.get()).isAbsurd()) {
        GraphPoint larger = logarithms.of(relation.plus(positive.get()));
        return Optional.of(curve.compareLogs(larger, logarithms.of(positive.get()), relation));
      }
    }
    return Optional.empty();
  }

  private Optional<Constraint> squared(Constraint relation) {
    Polynomial value = relation.value();
    if (value.size() > MAX_SQUARED_TERMS
        || Polynomials.variables(value).stream().noneMatch(atom -> atoms.head(atom) == Op.SQRT)) {
      return Optional.empty();
    }
    List<Polynomial> smallerSides = new ArrayList<>();
    Polynomial rootless = Polynomials.freeOf(value, atom -> atoms.head(atom) == Op.SQRT);
    Polynomial roots = value.subtract(rootless);
    if (Polynomials.positivePart(roots).equals(roots)) {
      smallerSides.add(rootless.negate());
    } else if (Polynomials.positivePart(roots).isZero()) {
      smallerSides.add(roots.negate());
    }
    smallerSides.add(Polynomials.positivePart(value.negate()));
    return smallerSides.stream()
        .flatMap(smaller -> Conditions.show(branch, smaller, Sign.NONNEGATIVE).stream())
        .findFirst()
        .map(
            smaller ->
                SquaredSides.withoutSquaredRoots(
                    branch, relation.times(relation.plus(smaller.scale(Rational.TWO)))));
  }
}
