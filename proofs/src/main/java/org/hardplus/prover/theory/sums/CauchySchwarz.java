package org.hardplus.prover.theory.sums;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Finds sums of f, g and h over one range with h^2 = f*g. One of the three may be the sum of 1. */
public final class CauchySchwarz {
  private static final int MAX_SUMS = 10;

  private CauchySchwarz() {}

  public static void collect(LemmaInstances findings) {
    Series.ranges(Series.unseen(findings.branch(), "Cauchy-Schwarz"))
        .forEach(range -> onRange(findings, range));
  }

  private static void onRange(LemmaInstances findings, Series range) {
    Proof proof = findings.proof();
    Index index = new Index(proof);
    Set<Polynomial> distinct = new LinkedHashSet<>(List.of(Polynomial.ONE));
    Series.active(findings.branch()).stream()
        .filter(series -> series.isSum() && series.hasRangeOf(range))
        .map(index::summand)
        .filter(index::varies)
        .limit(MAX_SUMS)
        .forEach(distinct::add);
    List<Polynomial> summands = List.copyOf(distinct);
    List<Polynomial> squares =
        summands.stream().map(h -> Cancelling.simplify(proof, h.multiply(h))).toList();
    for (int i = 0; i < summands.size(); i++) {
      for (int j = 0; j < i; j++) {
        Polynomial product = Cancelling.simplify(proof, summands.get(i).multiply(summands.get(j)));
        for (int h = 0; h < summands.size(); h++) {
          if (h != i && h != j && squares.get(h).equals(product)) {
            apply(
                findings, index, range, List.of(summands.get(i), summands.get(j), summands.get(h)));
          }
        }
      }
    }
  }

  private static void apply(
      LemmaInstances findings, Index index, Series range, List<Polynomial> fgh) {
    Atoms atoms = findings.proof().atoms();
    Polynomial[] sums = fgh.stream().map(term -> index.sum(range, term)).toArray(Polynomial[]::new);
    Term[] functions = fgh.stream().map(index::function).toArray(Term[]::new);
    boolean rooted =
        Stream.of(sums[0], sums[1])
            .map(sum -> atoms.call(Op.SQRT, sum))
            .flatMap(root -> Polynomials.variables(root).stream())
            .anyMatch(findings.branch().atoms()::contains);
    if (findings.branch().firstTime("Cauchy-Schwarz of", sums)
        && findings.apply(Standard.CAUCHY_SCHWARZ_TERMWISE, range, functions)
        && rooted) {
      findings.apply(Standard.CAUCHY_SCHWARZ_ROOTS, range, functions);
    }
  }
}
