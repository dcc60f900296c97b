package org.hardplus.prover.theory.exponential;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;

/** Cuts off a model that puts a point off the graph of exp, by tangents and bounds at numbers. */
final class ModelCuts {
  private static final int MAX_ROUNDS = 8;
  private static final int BITS = 32;
  private static final long WORK = 100_000;
  private static final double LARGEST_LOG = 200;
  private static final double TOLERANCE = 1e-6;
  private static final MathContext SHORT = new MathContext(4);

  private final Branch branch;
  private final ExpGraph curve;

  private ModelCuts(Branch branch) {
    this.branch = branch;
    this.curve = new ExpGraph(branch.proof());
  }

  /** Works on a copy, so that cuts which lead nowhere do not burden the polynomial methods. */
  static boolean advance(Branch branch) {
    return branch.firstTime("model cuts")
        && branch.closeWith(
            branch.suppose(Terms.TRUE, Origin.GIVEN, copy -> new ModelCuts(copy).refute()));
  }

  private Optional<Fact> refute() {
    List<GraphPoint> points =
        GraphPoints.of(branch).stream()
            .filter(point -> ExpTangents.isVariable(branch, point))
            .toList();
    int before = -1;
    for (int round = 0; round < MAX_ROUNDS && before != branch.changes(); round++) {
      before = branch.changes();
      for (GraphPoint point : points) {
        if (!branch.isClosed()) {
          cut(point);
          Search.saturate(branch);
        }
      }
    }
    return branch.contradiction();
  }

  private void cut(GraphPoint point) {
    Rational log = branch.arithmetic().value(point.log()).standard();
    Rational value = branch.arithmetic().value(point.value()).standard();
    double logOfValue = value.signum() > 0 ? StrictMath.log(Doubles.near(value)) : -LARGEST_LOG;
    if (Math.abs(Doubles.near(log)) > LARGEST_LOG || Math.abs(logOfValue) > LARGEST_LOG) {
      return;
    }
    if (logOfValue < Doubles.near(log) - TOLERANCE) {
      boolean byValue = value.signum() > 0 && GraphPoints.isLogarithm(branch, point);
      addTangent(point, byValue ? logOfValue : Doubles.near(log));
      addTangent(point, Doubles.near(log));
    } else if (logOfValue > Doubles.near(log) + TOLERANCE) {
      GraphPoint atLog = curve.exp(Polynomial.constant(log));
      GraphPoint atValue = curve.log(Constraint.plain(Polynomial.constant(value)));
      branch
          .entails(atLog.log().subtract(point.log()), Sign.NONNEGATIVE)
          .ifPresent(below -> Conditions.add(branch, curve.compareValues(atLog, point, below)));
      branch
          .entails(point.value().subtract(atValue.value()), Sign.NONNEGATIVE)
          .ifPresent(above -> Conditions.add(branch, curve.compareLogs(point, atValue, above)));
    }
  }

  /** The tangent at a short number near this log, with a rational just below its slope. */
  private void addTangent(GraphPoint point, double near) {
    Proof proof = branch.proof();
    Rational log = Rational.of(new BigDecimal(near, SHORT));
    Term exp = Op.EXP.of(Terms.number(log));
    Optional<Rational> slope = Evaluations.enclose(exp, BITS, WORK).map(Interval::lower);
    if (slope.isEmpty()) {
      return;
    }
    Polynomial least = Polynomial.constant(slope.get());
    Term bound = Op.AT_LEAST.of(exp, Terms.number(slope.get()));
    Constraint below =
        Constraint.given(
            proof.atoms().polynomial(exp).subtract(least),
            Sign.NONNEGATIVE,
            () -> proof.evaluated(bound, BITS));
    curve
        .lemma(
            Standard.EXP_VALUE_ABOVE_LINE,
            List.of(point.log(), point.value(), Polynomial.constant(log), least),
            point.equation(),
            below)
        .ifPresent(tangent -> Conditions.add(branch, tangent));
  }
}
