package org.hardplus.prover.theory.sums;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/** Unrolls f(k + 1) <= r*f(k) + c, with r and c constant, between the indices on the branch. */
public final class Recurrences {
  private static final int MAX_PLACES = 4;

  private final LemmaInstances findings;
  private final Branch branch;
  private final Atoms atoms;
  private final Index index;

  private Recurrences(LemmaInstances findings) {
    this.findings = findings;
    this.branch = findings.branch();
    this.atoms = branch.proof().atoms();
    this.index = new Index(branch.proof());
  }

  public static void collect(LemmaInstances findings) {
    Branch branch = findings.branch();
    int laws = branch.instances().universals().size();
    if (laws > 0
        && !findings.isNested()
        && branch.firstTime("recurrences", Polynomials.constant(laws))) {
      Recurrences recurrences = new Recurrences(findings);
      Law.on(branch, recurrences.index).forEach(recurrences::unroll);
    }
  }

  private void unroll(Law law) {
    Fuel fuel = branch.fuel();
    Polynomial later = Law.laterTerms(branch.proof(), index, law.value());
    if (later.isZero()) {
      return;
    }
    Polynomial sequence = index.shifted(later, -1).negate();
    Polynomial bound = law.value().subtract(later);
    Map<Monomial, Polynomial> parts = index.collect(bound);
    // Further terms, such as a square that is taken away, may have a sign that helps.
    Polynomial own =
        Polynomials.sum(
            index.collect(sequence).keySet().stream()
                .map(
                    term ->
                        parts.getOrDefault(term, Polynomial.ZERO).multiply(Polynomials.of(term)))
                .toList());
    Powers.exactQuotient(own, sequence, fuel)
        .filter(ratio -> !index.varies(ratio))
        .filter(ratio -> !ratio.isZero() || Set.of(Monomial.ONE).containsAll(parts.keySet()))
        .ifPresent(
            ratio -> between(sequence, ratio, parts.getOrDefault(Monomial.ONE, Polynomial.ZERO)));
  }

  private void between(Polynomial sequence, Polynomial ratio, Polynomial constant) {
    List<Polynomial> places =
        index.places(sequence, branch.atoms().given()).stream().limit(MAX_PLACES).toList();
    for (Polynomial from : places) {
      for (Polynomial to : places) {
        if (!from.equals(to) && branch.entails(to.subtract(from), Sign.NONNEGATIVE).isPresent()) {
          apply(atoms.term(from), atoms.term(to), index.function(sequence), ratio, constant);
        }
      }
    }
  }

  private void apply(Term from, Term to, Term sequence, Polynomial ratio, Polynomial constant) {
    if (ratio.equals(Polynomial.ONE)) {
      findings.apply(Standard.RECURRENCE_ADDITIVE, from, to, atoms.term(constant), sequence);
    } else if (findings.establish(Op.AT_LEAST.of(atoms.term(ratio), Terms.ZERO))) {
      Polynomial gap = Polynomial.ONE.subtract(ratio);
      Term fixedPoint =
          Powers.exactQuotient(constant, gap, branch.fuel())
              .map(atoms::term)
              .orElseGet(() -> Op.DIVIDE.of(atoms.term(constant), atoms.term(gap)));
      findings.apply(
          Standard.RECURRENCE_GEOMETRIC, from, to, atoms.term(ratio), fixedPoint, sequence);
    }
  }
}
