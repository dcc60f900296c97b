package org.hardplus.prover.theory.exponential;

import java.util.List;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Adds the tangents of exp: at 0, at the other points of the branch, and at those of the model. */
final class ExpTangents {
  private static final int MAX_PAIRED_POINTS = 6;

  private ExpTangents() {}

  static void atOrigin(Branch branch) {
    ExpGraph curve = new ExpGraph(branch.proof());
    for (GraphPoint point : GraphPoints.of(branch)) {
      if (isVariable(branch, point) && branch.firstTime("tangent at 0", point.log())) {
        addBothWays(branch, curve.origin(), point);
      }
    }
    boundSoft(branch);
  }

  /** Where soft stands against exp in a goal, its tails are what is asked about. */
  static void softTails(Branch branch) {
    if (Relations.inGoal(branch, Op.EXP)) {
      boundSoft(branch);
    }
  }

  private static void boundSoft(Branch branch) {
    ExpGraph curve = new ExpGraph(branch.proof());
    for (int atom : branch.atoms().of(Op.SOFT)) {
      for (Standard lemma : List.of(Standard.SOFT_BELOW_EXP, Standard.SOFT_NEAR_IDENTITY)) {
        curve
            .lemma(lemma, branch.proof().atoms().arguments(atom))
            .ifPresent(bound -> Conditions.add(branch, bound));
      }
    }
  }

  static void betweenPoints(Branch branch) {
    if (!branch.firstTime("tangents between points")) {
      return;
    }
    List<GraphPoint> points = GraphPoints.ofGoals(branch);
    for (int i = 0; i < Math.min(points.size(), MAX_PAIRED_POINTS); i++) {
      for (GraphPoint earlier : points.subList(0, i)) {
        if (isVariable(branch, earlier) || isVariable(branch, points.get(i))) {
          addBothWays(branch, earlier, points.get(i));
        }
      }
    }
  }

  static boolean isVariable(Branch branch, GraphPoint point) {
    return branch.proof().atoms().term(point.log()).hasVariables();
  }

  private static void addBothWays(Branch branch, GraphPoint first, GraphPoint second) {
    Conditions.add(branch, tangent(branch, first, second));
    Conditions.add(branch, tangent(branch, second, first));
  }

  /** Strict if the two points are known to differ. */
  static Constraint tangent(Branch branch, GraphPoint base, GraphPoint point) {
    ExpGraph curve = new ExpGraph(branch.proof());
    LinearArithmetic arithmetic = branch.arithmetic();
    return arithmetic
        .entailed(base.log().subtract(point.log()), Sign.NONZERO)
        .or(
            () ->
                arithmetic
                    .entailed(base.value().subtract(point.value()), Sign.NONZERO)
                    .map(apart -> curve.compareLogs(base, point, apart)))
        .flatMap(apart -> curve.law(Standard.EXP_VALUES_STRICT_TANGENT, base, point, apart))
        .orElseGet(() -> curve.tangent(base, point));
  }
}
