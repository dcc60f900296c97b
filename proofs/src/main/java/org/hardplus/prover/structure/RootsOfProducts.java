package org.hardplus.prover.structure;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Schedule;

/** Writes a root or a power of a product factor by factor, so that equal ones can cancel. */
record RootsOfProducts(Situation situation, Comparison goal) {
  Optional<Fact> split() {
    List<Term> roots =
        goal.factors().stream()
            .map(RootsOfProducts::core)
            .filter(RootsOfProducts::isRootOrPower)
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

  /** Wherever it stands, and also where an assumption gives the square a name. */
  Optional<Fact> withoutRootOfSquare() {
    return Formulas.findAll(goal.formula(), part -> part.is(Op.SQRT) && part.isClosed()).stream()
        .map(root -> root.argument(0))
        .flatMap(
            base ->
                isSquare(base)
                    ? rootOfSquare(base.argument(0)).stream()
                    : situation.known(
                        equation ->
                            equation.is(Op.EQUAL)
                                && equation.argument(0).equals(base)
                                && isSquare(equation.body())
                                && Formulas.find(equation.body(), base::equals).isEmpty()))
        .findFirst()
        .flatMap(equation -> situation.rewriting(goal.formula(), equation));
  }

  private static boolean isSquare(Term term) {
    return term.is(Op.POWER) && term.body().equals(Terms.number(2));
  }

  private Optional<Fact> rootOfSquare(Term base) {
    Term plain = Op.EQUAL.of(Op.SQRT.of(Op.POWER.of(base, Terms.number(2))), base);
    return situation
        .by(Standard.SQRT_OF_SQUARE, base)
        .map(
            size ->
                situation
                    .aside(Op.AT_LEAST.of(base, Terms.ZERO))
                    .flatMap(sign -> situation.from(List.of(size, sign), plain, Schedule.EVIDENT))
                    .orElse(size));
  }

  /** Without a reciprocal or a whole power around it. */
  private static Term core(Term factor) {
    return factor.is(Op.DIVIDE)
        ? core(factor.body())
        : factor.is(Op.POWER) && Stripping.isPolynomialStep(factor)
            ? core(factor.argument(0))
            : factor;
  }

  private static boolean isRootOrPower(Term term) {
    return term.is(Op.SQRT) || term.is(Op.POWER);
  }

  private static boolean spellsOut(Term equation, Term base) {
    return equation.is(Op.EQUAL)
        && equation.argument(0).equals(base)
        && (equation.body().is(Op.MULTIPLY) || equation.body().is(Op.DIVIDE))
        && Formulas.find(equation.body(), base::equals).isEmpty();
  }

  private Optional<Fact> law(Term root) {
    Term base = root.argument(0);
    if (root.is(Op.SQRT) && base.is(Op.POWER)) {
      return base.body().hasVariables()
          ? situation.by(Standard.SQRT_OF_POWER, base.argument(0), base.body())
          : Optional.empty();
    } else if (root.is(Op.POWER) && base.head() instanceof Head.Variable) {
      return situation.known(equation -> spellsOut(equation, base)).findFirst();
    }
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
