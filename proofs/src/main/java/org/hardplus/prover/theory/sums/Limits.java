package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/** Relates sums and products that differ only in their limits, and writes out short ones. */
public final class Limits implements Tactic {
  private static final Rational MAX_TERMS = Rational.of(64);
  private static final Rational MAX_FACTORS = Rational.of(12);
  private static final String WRITTEN_OUT = "written out";
  private static final Rational MAX_SHIFT = Rational.of(3);

  @Override
  public boolean advance(Branch branch, Search search) {
    int before = branch.changes();
    List<Series> all = Series.on(branch);
    for (Series series : all) {
      if (series.isSum() && isSmall(series.length(), MAX_TERMS)) {
        writeOut(branch, series);
      } else if (isShort(branch, series)) {
        takeLast(branch, series);
      }
      for (Series other : all) {
        if (series != other
            && !branch.hasMark(WRITTEN_OUT, series.value())
            && series.isSum() == other.isSum()
            && series.body().equals(other.body())) {
          relate(branch, series, other);
        }
      }
    }
    return branch.changes() != before;
  }

  /** In one equation, so that the shorter sums do not come onto the branch. */
  private static void writeOut(Branch branch, Series series) {
    Proof proof = branch.proof();
    boolean evaluated = !series.term().hasVariables() && !isSmall(series.length(), MAX_FACTORS);
    if (evaluated || branch.hasMark(WRITTEN_OUT, series.value())) {
      return;
    }
    List<Constraint> equations = new ArrayList<>();
    int length = series.length().constantTerm().ceil().intValueExact();
    for (int taken = 0; taken <= length; taken++) {
      Term last = proof.atoms().term(series.last().subtract(Polynomials.constant(taken)));
      String axiom = taken < length ? "sum_last" : "sum_empty";
      Fact instance = proof.lemmas().axiom(axiom, series.from(), last, series.summand());
      Optional<Fact> applies = branch.entails(instance.formula().argument(0));
      if (applies.isEmpty()) {
        return;
      }
      Fact equation = proof.logic(instance.formula().body(), instance, applies.get());
      equations.add(Constraint.of(proof, equation).orElseThrow());
    }
    branch.firstTime(WRITTEN_OUT, series.value());
    branch.add(Constraint.sum(equations).fact(proof), origin(branch, series, 0));
  }

  private static boolean isShort(Branch branch, Series series) {
    Polynomial length = series.length();
    if (length.isConstant()) {
      return isSmall(length, MAX_FACTORS);
    }
    return !branch.hasMark("last", series.value())
        && branch.arithmetic().isAtMost(length, Rational.TWO)
        && !branch.arithmetic().isAtMost(length, Rational.ZERO);
  }

  private static boolean isSmall(Polynomial amount, Rational most) {
    return amount.isConstant()
        && amount.constantTerm().signum() > 0
        && amount.constantTerm().compareTo(most) <= 0;
  }

  private static void relate(Branch branch, Series whole, Series part) {

    Polynomial later = part.first().subtract(whole.first());
    Polynomial earlier = whole.last().subtract(part.last());
    if (isSmall(earlier, MAX_SHIFT) && later.isConstant()) {
      takeLast(branch, whole);
    } else if (isSmall(later, MAX_SHIFT) && earlier.isZero()) {
      if (branch.firstTime("first", whole.value())) {
        Standard lemma = whole.pick(Standard.SUM_FIRST, Standard.PROD_FIRST);
        branch.add(lemma, origin(branch, whole, 0), whole.partsAnd());
      }
    } else if ((later.isZero() || earlier.isZero())
        && branch.atoms().isGiven(whole.atom())
        && branch.atoms().isGiven(part.atom())) {
      boolean inside = branch.entails(later.add(earlier), Sign.NONNEGATIVE).isPresent();
      Polynomial cut = later.isZero() ? part.last() : part.first().subtract(Polynomial.ONE);
      if (inside && branch.firstTime("split", whole.value(), cut)) {
        Standard lemma = whole.pick(Standard.SUM_SPLIT, Standard.PROD_SPLIT);
        Term place = branch.proof().atoms().term(cut);
        branch.add(
            lemma, origin(branch, whole, 1), whole.from(), place, whole.to(), whole.summand());
      }
    }
  }

  static void takeLast(Branch branch, Series series) {
    if (branch.firstTime("last", series.value())) {
      Fact last = branch.proof().lemmas().axiom(series.kind() + "_last", series.partsAnd());
      branch.add(last, origin(branch, series, 0));
    }
  }

  private static Origin origin(Branch branch, Series series, int later) {
    return new Origin(Origin.Kind.MEANING, branch.atoms().generation(series.atom()) + later);
  }
}
