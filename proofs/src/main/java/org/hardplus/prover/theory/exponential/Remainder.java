package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.hardplus.checker.term.Head;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.theory.polynomial.Algebra;
import org.hardplus.prover.theory.polynomial.PolynomialTactics;
import org.hardplus.prover.theory.polynomial.Products;

/** Polynomial reasoning on the relations that speak of the same functions as the newest goal. */
final class Remainder {
  private Remainder() {}

  static boolean refute(Branch branch, Products.Reach reach, long units) {
    return PolynomialTactics.isFresh(branch, "remainder " + reach)
        && branch.closeWithin(
            units,
            () ->
                Products.refute(
                    new Algebra(branch).simplified(relevant(branch)), reach, branch.fuel()));
  }

  /** After taking logs the exps are of no more use, and after exponentiating the logs. */
  private static List<Constraint> relevant(Branch branch) {
    Polynomial goal =
        Relations.goals(branch).stream()
            .map(Constraint::value)
            .reduce(Polynomial.ZERO, (older, newer) -> newer);
    boolean values = Relations.mentions(branch, goal, GraphPoints::isValue);
    boolean logs = Relations.mentions(branch, goal, GraphPoints::isLog);
    Predicate<Head> foreign = values ? GraphPoints::isLog : GraphPoints::isValue;
    List<Constraint> relations = new ArrayList<>();
    for (Constraint relation : branch.arithmetic().constraints()) {
      if (values == logs || !Relations.mentions(branch, relation.value(), foreign)) {
        relations.add(relation);
      }
    }
    for (int atom : Relations.atomsOf(branch, goal)) {
      branch.arithmetic().signOf(Polynomial.variable(atom)).ifPresent(relations::add);
    }
    return relations;
  }
}
