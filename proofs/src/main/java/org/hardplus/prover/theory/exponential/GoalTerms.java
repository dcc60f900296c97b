package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.theory.polynomial.Algebra;

/** Compares the terms of a goal that are products of exps and powers, one with another. */
final class GoalTerms {
  private static final int MAX_TERMS = 8;

  private final Branch branch;
  private final Atoms atoms;
  private final ExpGraph curve;

  GoalTerms(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
    this.curve = new ExpGraph(branch.proof());
  }

  /**
   * A denied goal says that its positive terms outweigh the others, so each is bounded by those.
   */
  void compare() {
    for (Constraint goal : Relations.goals(branch)) {
      if (Relations.mentions(branch, goal.value(), GraphPoints::isValue)
          && branch.firstTime("terms compared", goal.value())) {
        Polynomial cleared = new Algebra(branch, atom -> false).simplify(goal).value();
        if (cleared.size() <= MAX_TERMS) {
          List<GraphPoint> larger = points(Polynomials.positivePart(cleared.negate()));
          points(Polynomials.positivePart(cleared))
              .forEach(low -> larger.forEach(high -> compare(low, high)));
          compareBases(cleared);
        }
      }
    }
  }

  private List<GraphPoint> points(Polynomial side) {
    List<GraphPoint> points = new ArrayList<>();
    for (Monomial term : Polynomials.monomials(side)) {
      GraphPoint product = curve.origin();
      for (int atom : Polynomials.variables(term)) {
        Optional<GraphPoint> factor =
            GraphPoints.isValue(atoms.head(atom))
                ? GraphPoints.ofAtom(branch, atom)
                : Optional.empty();
        if (factor.isPresent()) {
          product =
              curve.times(product, curve.power(factor.get(), Polynomials.exponentOf(term, atom)));
        }
      }
      points.add(product);
    }
    return points;
  }

  private void compare(GraphPoint low, GraphPoint high) {
    Polynomial gap = high.log().subtract(low.log());
    if (!gap.isZero() && !branch.isClosed()) {
      Conditions.nonnegative(branch, gap)
          .ifPresent(order -> Conditions.add(branch, curve.compareValues(high, low, order)));
    }
  }

  private void compareBases(Polynomial goal) {
    List<List<Polynomial>> powers =
        Polynomials.variables(goal).stream()
            .filter(atom -> atoms.head(atom) == Op.POWER)
            .map(atoms::arguments)
            .toList();
    for (List<Polynomial> low : powers) {
      for (List<Polynomial> high : powers) {
        if (!low.equals(high) && low.get(1).equals(high.get(1)) && !branch.isClosed()) {
          for (Standard lemma :
              List.of(Standard.POWER_BASE_MONOTONE, Standard.POWER_BASE_ANTITONE)) {
            Conditions.lemma(branch, lemma, low.get(0), high.get(0), low.get(1))
                .ifPresent(bound -> Conditions.add(branch, bound));
          }
        }
      }
    }
  }
}
