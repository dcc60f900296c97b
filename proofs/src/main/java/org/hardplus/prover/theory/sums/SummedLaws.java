package org.hardplus.prover.theory.sums;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/**
 * Adds up a universal fact over the range of a sum, with the weights that the sum gives its terms.
 * Whatever telescopes is taken out, as in the analysis of a descent method.
 */
public final class SummedLaws {
  private static final int MAX_FOR_ONE_SUM = 6;

  private SummedLaws() {}

  public static void collect(LemmaInstances findings) {
    Branch branch = findings.branch();
    List<Series> sums =
        Series.unseen(branch, "summed laws").stream()
            .filter(series -> series.isSum() && series.body().size() == 1)
            .filter(series -> branch.atoms().isGiven(series.atom()))
            .toList();
    if (sums.isEmpty()) {
      return;
    }
    Index index = new Index(branch.proof());
    List<Law> laws = Law.on(branch, index);
    for (Series series : sums) {
      Set<Polynomial> weighted = new LinkedHashSet<>();
      for (Monomial summand : index.collect(index.summand(series)).keySet()) {
        for (Law law : laws) {
          for (int shift : List.of(0, -1, 1)) {
            weigh(index, index.shifted(law.value(), shift), summand).ifPresent(weighted::add);
          }
        }
      }
      weighted.stream().limit(MAX_FOR_ONE_SUM).forEach(law -> addUp(findings, index, series, law));
    }
  }

  /** The multiple of the law in which the summand occurs. A mere sign is left to other methods. */
  private static Optional<Polynomial> weigh(Index index, Polynomial law, Monomial summand) {
    return index.collect(law).keySet().stream()
        .filter(term -> law.size() > 1 && !index.calls(Polynomials.of(term)).isEmpty())
        .filter(term -> Polynomials.divides(term, summand))
        .max(Comparator.comparingInt(Monomial::degree))
        .map(term -> law.multiply(Polynomials.of(Polynomials.quotient(summand, term))));
  }

  private static void addUp(LemmaInstances findings, Index index, Series range, Polynomial law) {
    Proof proof = findings.proof();
    if (!findings.branch().firstTime("summed", index.sum(range, law))) {
      return;
    }
    Polynomial later = Law.laterTerms(proof, index, law);
    if (later.isZero()) {
      findings.apply(Standard.SUM_NONNEGATIVE, range, index.function(law));
    } else {
      Polynomial potential = index.shifted(later, -1);
      Polynomial rest = Cancelling.simplify(proof, law.subtract(later).add(potential));
      findings.apply(
          Standard.SUM_ABOVE_TELESCOPE,
          range,
          index.function(rest),
          index.function(potential.negate()));
    }
  }
}
