package org.hardplus.prover.structure;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Standard;

/** Writes the root of a product as a product of roots, so that equal roots can cancel. */
record RootsOfProducts(Situation situation, Comparison goal) {
  Optional<Fact> split() {
    List<Term> roots =
        goal.factors().stream()
            .map(RootsOfProducts::core)
            .filter(RootsOfProducts::isRoot)
            .distinct()
            .toList();
    if (roots.size() < 2) {
      return Optional.empty();
    }
    Term formula = goal.formula();
    Optional<Fact> equation = roots.stream().flatMap(root -> law(root).stream()).findFirst();
    if (equation.isPresent()) {
      return situation.rewriting(formula, equation.get());
    }
    return Stream.concat(
            roots.stream().map(root -> root.argument(0)),
            goal.factors().stream().map(RootsOfProducts::core))
        .filter(Stripping::canUnfold)
        .findFirst()
        .flatMap(call -> situation.unfolding(formula, call, situation::show));
  }

  /** Without a reciprocal or a whole power around it. */
  private static Term core(Term factor) {
    return factor.is(Op.DIVIDE)
        ? core(factor.body())
        : factor.is(Op.POWER) && Stripping.isPolynomialStep(factor)
            ? core(factor.argument(0))
            : factor;
  }

  private static boolean isRoot(Term term) {
    return term.is(Op.SQRT)
        || (term.is(Op.POWER) && Terms.literal(Folding.of(term.body())).isPresent());
  }

  private Optional<Fact> law(Term root) {
    Term base = root.argument(0);
    boolean product = base.is(Op.MULTIPLY);
    if (!product && !base.is(Op.DIVIDE)) {
      return Optional.empty();
    }
    return root.is(Op.SQRT)
        ? situation.by(
            product ? Standard.SQRT_PRODUCT : Standard.SQRT_QUOTIENT, base.argument(0), base.body())
        : situation.by(
            product ? Standard.REAL_POWER_OF_PRODUCT : Standard.POWER_OF_QUOTIENT,
            base.argument(0),
            base.body(),
            root.body());
  }
}
