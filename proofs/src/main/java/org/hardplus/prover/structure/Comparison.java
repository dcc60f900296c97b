package org.hardplus.prover.structure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/**
 * A relation with like terms cancelled, and each of the others on the side where its coefficient is
 * positive.
 *
 * @param relation one of &lt;=, &lt; and =
 */
record Comparison(List<WrittenProduct> lesser, Op relation, List<WrittenProduct> greater) {
  static Comparison of(Proof proof, Term formula) {
    Formulas.Gap gap = Formulas.gap(formula);
    Op relation =
        gap.sign() == Sign.ZERO ? Op.EQUAL : gap.sign() == Sign.POSITIVE ? Op.LESS : Op.AT_MOST;
    return of(proof, WrittenProduct.summands(gap.difference()), relation).unscaled();
  }

  /** That the sum of these is at least, above or equal to zero. */
  static Comparison of(Proof proof, List<WrittenProduct> gap, Op relation) {
    Map<Polynomial, WrittenProduct> merged = new LinkedHashMap<>();
    for (WrittenProduct part : gap) {
      merged.merge(
          proof.atoms().polynomial(part.only(factor -> true).term()),
          part,
          (first, second) ->
              new WrittenProduct(first.coefficient().add(second.coefficient()), first.factors()));
    }
    return new Comparison(
        merged.values().stream()
            .filter(part -> part.coefficient().signum() < 0)
            .map(part -> part.scale(Rational.MINUS_ONE))
            .toList(),
        relation,
        merged.values().stream().filter(part -> part.coefficient().signum() > 0).toList());
  }

  /** Without a coefficient that every summand has. */
  Comparison unscaled() {
    List<Rational> sizes = gap().stream().map(part -> part.coefficient().abs()).distinct().toList();
    return sizes.size() == 1 ? map(part -> part.scale(sizes.get(0).reciprocal())) : this;
  }

  Term formula() {
    return relation.of(WrittenProduct.sum(lesser), WrittenProduct.sum(greater));
  }

  /** The greater side less the other. */
  List<WrittenProduct> gap() {
    return Stream.concat(
            greater.stream(), lesser.stream().map(part -> part.scale(Rational.MINUS_ONE)))
        .toList();
  }

  List<Term> factors() {
    return gap().stream().flatMap(part -> part.factors().stream()).toList();
  }

  boolean isEquation() {
    return relation == Op.EQUAL;
  }

  boolean isOneOnOne() {
    return lesser.size() == 1 && greater.size() == 1;
  }

  Comparison map(UnaryOperator<WrittenProduct> change) {
    return new Comparison(
        lesser.stream().map(change).toList(), relation, greater.stream().map(change).toList());
  }
}
