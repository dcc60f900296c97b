package org.hardplus.prover.theory.exponential;

import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;

/** Adds the equations between atoms: first the logs of products, then exp of sums. */
final class Laws {
  private final Branch branch;
  private final ExpGraph curve;

  private Laws(Branch branch) {
    this.branch = branch;
    this.curve = new ExpGraph(branch.proof());
  }

  static void advance(Branch branch) {
    if (!branch.isFresh("laws " + GraphPoints.hasWholePowers(branch))) {
      return;
    }
    int before = branch.changes();
    List<GraphPoint> points = GraphPoints.of(branch);
    Laws laws = new Laws(branch);
    long logarithms =
        points.stream().filter(point -> GraphPoints.isLogarithm(branch, point)).count();
    points.forEach(point -> laws.introduce(point, logarithms > 1));
    if (branch.changes() == before
        && !branch
            .atoms()
            .withHead(head -> GraphPoints.isValue(head) || head == Op.SOFT)
            .isEmpty()) {
      new Monomials(branch, points).relate();
    }
  }

  /** Brings the atoms of a point onto the branch, and expands a logarithm. */
  private void introduce(GraphPoint point, boolean hasCompany) {
    for (Polynomial coordinate : List.of(point.log(), point.value())) {
      if (!GraphPoints.isFamiliar(branch, coordinate)) {
        branch.atoms().register(coordinate, Origin.GIVEN);
        branch.add(curve.positive(point), Origin.GIVEN);
      }
    }
    if (GraphPoints.isLogarithm(branch, point)
        && (hasCompany || point.value().size() == 1)
        && branch.firstTime("expanded", point.log(), Polynomials.constant(logCount()))) {
      GraphPoint expanded = new LogOfProduct(branch).expanded(curve.positive(point));
      boolean isSoft = !branch.proof().atoms().call(Op.LOG, point.value()).equals(point.log());
      if (!isSoft && !expanded.log().equals(point.log())) {
        Conditions.add(
            branch, curve.compareLogs(point, expanded, Constraint.plain(Polynomial.ZERO)));
      }
    }
  }

  private int logCount() {
    return branch.atoms().of(Op.LOG).size();
  }
}
