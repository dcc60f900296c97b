package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/**
 * Jensen's inequality: bounds a weighted sum of exponentials or logarithms by a tangent, at the
 * points at which the function occurs outside the sums.
 */
public final class Jensen {
  private static final int MAX_POINTS = 3;

  private Jensen() {}

  public static void collect(LemmaInstances findings) {
    Branch branch = findings.branch();
    Atoms atoms = branch.proof().atoms();
    for (Series series : Series.unseen(branch, "tangents")) {
      if (!series.isSum()
          || series.body().size() != 1
          || branch.atoms().generation(series.atom()) > 0) {
        continue;
      }
      Index index = new Index(branch.proof());
      Polynomial summand = index.summand(series);
      for (int atom : index.varying(summand)) {
        Polynomial weight = Polynomials.coefficientOf(summand, atom, 1);
        if (weight.isZero() || !index.collect(summand).containsValue(Polynomial.ONE)) {
          continue;
        }
        if (atoms.head(atom) == Op.EXP) {
          Term argument = index.function(atoms.argument(atom));
          for (Term point : pointsOfExp(branch)) {
            findings.apply(
                Standard.SUM_EXP_ABOVE_TANGENT, series, point, index.function(weight), argument);
          }
        } else if (atoms.head(atom) == Op.LOG) {
          boundLogarithms(findings, index, series, weight, atoms.term(atom).body());
        }
      }
    }
  }

  private static List<Term> pointsOfExp(Branch branch) {
    List<Term> points = new ArrayList<>(outer(branch, Op.EXP).stream().map(Term::body).toList());
    points.addAll(outer(branch, Op.LOG));
    return points.isEmpty() ? List.of(Terms.ZERO) : points;
  }

  private static void boundLogarithms(
      LemmaInstances findings, Index index, Series series, Polynomial weight, Term argument) {
    Proof proof = findings.proof();
    List<Term> points = outer(findings.branch(), Op.LOG).stream().map(Term::body).toList();
    for (Op op : List.of(Op.MULTIPLY, Op.DIVIDE)) {
      Polynomial linear = proof.atoms().polynomial(op.of(proof.atoms().term(weight), argument));
      Polynomial simple = Cancelling.simplify(proof, linear);
      if (!isKnown(findings.branch(), index, series, simple)) {
        continue;
      }
      for (Term point : points.isEmpty() ? List.of(Terms.ONE) : points) {
        findings.apply(
            op == Op.MULTIPLY ? Standard.SUM_LOG_BELOW_TANGENT : Standard.SUM_LOG_ABOVE_TANGENT,
            series,
            point,
            index.function(weight),
            index.function(argument),
            index.function(simple));
      }
    }
  }

  /** Whether the branch speaks of the sums of all these terms, without which a bound is no use. */
  private static boolean isKnown(Branch branch, Index index, Series range, Polynomial terms) {
    return index.collect(terms).keySet().stream()
        .filter(term -> term.degree() > 0)
        .map(term -> index.sum(range, Polynomials.of(term)))
        .allMatch(sum -> branch.atoms().contains(Polynomials.asVariable(sum).orElseThrow()));
  }

  private static List<Term> outer(Branch branch, Op function) {
    return branch.atoms().given().stream()
        .filter(term -> term.is(function))
        .limit(MAX_POINTS)
        .toList();
  }
}
