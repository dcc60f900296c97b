package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;

/**
 * Writes each sum in terms of sums of single products, with constant factors outside. Identities
 * such as that of the variance then are identities of polynomials.
 */
public final class SummandExpansion {
  private static final int MAX_TERMS = 24;

  private SummandExpansion() {}

  public static void collect(LemmaInstances findings) {
    for (Series series : Series.unseen(findings.branch(), "expansion")) {
      if (series.isSum()) {
        Index index = new Index(findings.proof());
        Polynomial summand = index.summand(series);
        withExplicitLaws(findings, series, index);
        Polynomial simpler =
            Cancelling.simplify(findings.proof(), expandInner(findings.proof(), index, summand));
        if (simpler.equals(summand)
            || !findings.apply(
                Standard.SUM_CONGRUENT, series, series.summand(), index.function(simpler))) {
          expand(findings.branch(), series, index, summand);
        }
      }
    }
  }

  /** Puts in the formula that an assumption gives for the terms of a sequence. */
  private static void withExplicitLaws(LemmaInstances findings, Series series, Index index) {
    Term written = index.inside(series.term());
    Term body = written;
    for (Term law : Law.formulas(findings.branch(), index)) {
      if (law.is(Op.EQUAL)
          && law.argument(0).head() instanceof Head.Variable sequence
          && law.argument(0).arguments().equals(List.of(index.term()))
          && !law.body().mentions(sequence)) {
        body = Formulas.replaced(body, law.argument(0), law.body());
      }
    }
    if (!body.equals(written) && findings.branch().atoms().isGiven(series.atom())) {
      if (findings.apply(Standard.SUM_CONGRUENT, series, series.summand(), index.function(body))) {
        findings
            .branch()
            .atoms()
            .register(index.sum(series, findings.proof().atoms().polynomial(body)), Origin.GIVEN);
      }
    }
  }

  /** Expands the inner sums that depend on the outer index. */
  private static Polynomial expandInner(Proof proof, Index outer, Polynomial summand) {
    Polynomial result = summand;
    for (int atom : outer.varying(summand)) {
      if (proof.atoms().term(atom).is(Binder.Kind.SUM) && Polynomials.degreeIn(result, atom) == 1) {
        Series inner = Series.of(proof, atom);
        Index index = new Index(proof);
        List<Polynomial> parts = new ArrayList<>();
        index
            .collect(expandInner(proof, index, index.summand(inner)))
            .forEach(
                (product, factor) ->
                    parts.add(factor.multiply(index.sum(inner, Polynomials.of(product)))));
        Polynomial change = Polynomials.sum(parts).subtract(inner.value());
        result = result.add(Polynomials.coefficientOf(result, atom, 1).multiply(change));
      }
    }
    return result;
  }

  private static void expand(Branch branch, Series series, Index index, Polynomial summand) {
    Proof proof = branch.proof();
    Map<Monomial, Polynomial> parts = index.collect(summand);
    Optional<Fact> whole = branch.entails(series.wholeLimits());
    if (List.copyOf(parts.values()).equals(List.of(Polynomial.ONE))
        || parts.size() > MAX_TERMS
        || whole.isEmpty()
        || !proof.lemmas().has(Standard.SUM_LINEAR)) {
      return;
    }
    LinearSum sum = new LinearSum(proof, series, Polynomial.ZERO);
    parts.forEach((product, factor) -> sum.add(factor, index.function(Polynomials.of(product))));
    List<Constraint> equations = new ArrayList<>();
    for (Fact instance : sum.linearity()) {
      Fact equation = proof.logic(instance.formula().body(), instance, whole.get());
      equations.add(Constraint.of(proof, equation).orElseThrow());
    }
    Constraint expansion = Constraint.sum(equations);
    int generation = branch.atoms().generation(series.atom());
    branch.add(expansion, new Origin(Origin.Kind.MEANING, generation));
    branch.instances().pool().addParts(proof.atoms().term(expansion.value()), generation);
  }
}
