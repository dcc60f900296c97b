package org.hardplus.prover.theory.sums;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/** Learns about sums and products from their terms: their signs, and which two are equal. */
public record Summands(long fuel) implements Tactic {

  @Override
  public boolean advance(Branch branch, Search search) {
    int before = branch.changes();
    List<Series> all = Series.active(branch);
    // Marked first, so that the searches for these facts do not start on the same sums again.
    List<Series> unsigned = Series.unseen(branch, "summands");
    for (Series series : unsigned) {
      addSign(branch, series.body().size() > 1 ? search : search.routineOnly(), series);
      for (Series other : all) {
        boolean comparable =
            other.isSum() == series.isSum()
                && other.hasRangeOf(series)
                && other.atom() != series.atom();
        if (comparable
            && !branch.isClosed()
            && branch.firstTime("same terms", series.value().multiply(other.value()))) {
          Standard lemma = series.pick(Standard.SUM_CONGRUENT, Standard.PROD_CONGRUENT);
          Term same = Op.EQUAL.of(series.term().body(), other.term().body());
          apply(branch, search.routineOnly(), series, lemma, same, other.summand());
        }
      }
    }
    return branch.changes() != before;
  }

  private void addSign(Branch branch, Search search, Series series) {
    Term body = series.term().body();
    if (branch.isClosed() || branch.entails(series.value(), Sign.POSITIVE).isPresent()) {
      return;
    }
    Standard weak = series.pick(Standard.SUM_NONNEGATIVE, Standard.PROD_NONNEGATIVE);
    Standard strict = series.pick(Standard.SUM_POSITIVE, Standard.PROD_POSITIVE);
    if (branch.entails(series.value(), Sign.NONNEGATIVE).isPresent()
        || apply(branch, search, series, weak, Op.AT_LEAST.of(body, Terms.ZERO))) {
      apply(branch, search, series, strict, Op.GREATER.of(body, Terms.ZERO));
    }
  }

  /** Adds a lemma about the series and further terms, if its condition holds at each index. */
  private boolean apply(
      Branch branch, Search search, Series series, Standard lemma, Term condition, Term... others) {

    if (branch.isClosed() || !branch.proof().lemmas().has(lemma)) {
      return false;
    }
    Optional<Fact> termwise =
        Series.proveAside(branch, series.throughout(condition), fuel, search::refute);
    if (termwise.isPresent()) {
      branch.note(termwise.get());
      branch.add(lemma, new Origin(Origin.Kind.AUTOMATIC, 1), series.partsAnd(others));
    }
    return termwise.isPresent();
  }
}
