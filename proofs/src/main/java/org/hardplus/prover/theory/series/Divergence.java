package org.hardplus.prover.theory.series;

import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;

/** Refutes that a series converges, if its terms never shrink or fall no faster than 1/k. */
public final class Divergence {
  private static final long FACTOR = 1_000;

  private Divergence() {}

  public static void collect(SeriesFacts facts) {
    for (InfiniteSum series : facts.unseen("divergence")) {
      if (facts.converges(series)
          && facts.isExplicit(series)
          && !SeriesValues.isSummed(facts, series)) {
        refute(facts, series);
      }
    }
  }

  private static boolean refute(SeriesFacts facts, InfiniteSum series) {
    Polynomial start = series.start();
    Polynomial later = start.add(Polynomials.constant(3));
    Polynomial size = facts.atoms().call(Op.DIVIDE, facts.index().at(series.summand(), later));
    return facts.apply(
            Standard.SERIES_ABOVE_HARMONIC,
            start,
            later,
            size.scale(Rational.of(FACTOR)),
            series.summand())
        || facts.apply(Standard.SERIES_WITH_GROWING_TERMS, start, later, series.summand());
  }
}
