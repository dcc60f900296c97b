package org.hardplus.prover.theory.sums;

import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;

/** The binomial theorem, and the first two moments of its terms. */
public final class BinomialSums {
  /** Enough to see that exp(c*k) is a power. */
  private static final long TERMS_FUEL = 500_000;

  private BinomialSums() {}

  public static void collect(LemmaInstances findings) {
    for (Series series : Series.active(findings.branch())) {
      Optional<Term> binom =
          Formulas.findCall(series.term(), definition -> Notions.is(definition, "binom"));
      if (series.isSum()
          && binom.isPresent()
          && binom.get().argument(0).isClosed()
          && findings.branch().firstTime("binomial", series.value())) {
        Index index = new Index(findings.proof());
        Polynomial row = findings.proof().atoms().polynomial(binom.get().argument(0));
        if (series.last().subtract(row).isConstant() && series.first().isConstant()) {
          index.collect(index.summand(series)).keySet().stream()
              .map(
                  product ->
                      Polynomials.coefficientOf(
                          Polynomials.of(product),
                          index.atom(),
                          Polynomials.exponentOf(product, index.atom())))
              .distinct()
              .forEach(terms -> sum(findings, index, row, terms));
        }
      }
    }
  }

  /** Reads the terms as binom(n, k)*a^k*b^(n - k). */
  private static void sum(LemmaInstances findings, Index index, Polynomial row, Polynomial terms) {
    Atoms atoms = findings.proof().atoms();
    Polynomial falling = Polynomial.ONE;
    Polynomial rising = terms;
    for (int atom : index.varying(terms)) {
      if (atoms.head(atom) == Op.POWER
          && atoms.arguments(atom).get(1).equals(row.subtract(index.value()))) {
        falling = falling.multiply(atoms.argument(atom));
        rising = Polynomials.cofactor(rising, Monomial.of(atom));
      }
    }
    Factors factors = Factors.of(atoms, index, rising.monomial(0));
    if (Notions.is(atoms.term(factors.others()).head(), "binom")) {
      findings.applyWithin(
          TERMS_FUEL,
          Standard.BINOMIAL_SUM,
          atoms.term(row),
          atoms.term(factors.ratio()),
          atoms.term(falling),
          index.function(terms));
    }
  }
}
