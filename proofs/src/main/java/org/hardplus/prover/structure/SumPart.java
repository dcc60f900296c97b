package org.hardplus.prover.structure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** A summand of a goal that is a weight times a sum. */
record SumPart(WrittenProduct weight, Term sum) {
  /**
   * A sum of ones among the factors, or else the largest sum. Sums over coordinates are left whole
   * for the methods for vectors, unless one in the goal is more than an inner product.
   */
  static Optional<SumPart> of(Proof proof, WrittenProduct product, Comparison goal) {
    boolean anySum =
        goal.factors().stream()
            .anyMatch(sum -> proof.isOverCoordinates(sum) && Stripping.hasStructure(sum.body()));
    return product.factors().stream()
        .filter(
            factor -> factor.is(Binder.Kind.SUM) && (anySum || !proof.isOverCoordinates(factor)))
        .min(
            Comparator.comparing((Term sum) -> !sum.body().equals(Terms.ONE))
                .thenComparingInt(sum -> -sum.size()))
        .map(sum -> new SumPart(product.without(sum), sum));
  }

  /** All of them as sums, if they run over one range. */
  static Optional<List<SumPart>> overOneRange(
      Proof proof, List<WrittenProduct> parts, Comparison goal) {
    List<SumPart> sums = parts.stream().flatMap(part -> of(proof, part, goal).stream()).toList();
    return !sums.isEmpty()
            && sums.size() == parts.size()
            && sums.stream().allMatch(each -> each.hasRangeOf(proof.atoms(), sums.get(0).sum()))
        ? Optional.of(sums)
        : Optional.empty();
  }

  Term first() {
    return sum.argument(0);
  }

  Term last() {
    return sum.argument(1);
  }

  Term summand() {
    return Formulas.summand(sum);
  }

  /** The weight times the term at this index. */
  WrittenProduct at(Term index) {
    return weight.times(WrittenProduct.of(Substitution.instantiate(sum.body(), List.of(index))));
  }

  Head.Variable freshIndex(Proof proof) {
    return proof.fresh(((Binder) sum.head()).name(), 0);
  }

  boolean hasRangeOf(Atoms atoms, Term other) {
    return atoms.polynomial(first()).equals(atoms.polynomial(other.argument(0)))
        && atoms.polynomial(last()).equals(atoms.polynomial(other.argument(1)));
  }

  /** A sum or a {@code forall} over the same range. */
  Term over(Binder.Kind kind, Head.Variable index, Term body) {
    return Terms.bind(
        Binder.ranged(kind, ((Binder) sum.head()).name()), index, body, first(), last());
  }
}
