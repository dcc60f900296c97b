package org.hardplus.prover.structure;

import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Reads the sign of a product off its factors, and that of a factor off its arguments. */
record SignRules(Situation situation) {
  private static final Rational MAX_EXPONENT = Rational.of(12);

  /**
   * Whether the formula gives a sign to a term of which a search would find out no more than these
   * rules.
   */
  static boolean covers(Term formula) {
    if (!formula.isRelation()
        || !formula.body().equals(Terms.ZERO)
        || !Stripping.hasStructure(formula)) {
      return false;
    }
    Term term = formula.argument(0);
    return WrittenProduct.of(term).single().isEmpty()
        || Stripping.canUnfold(term)
        || Stream.of(Op.DIVIDE, Op.SQRT).anyMatch(term::is);
  }

  /** That the term is positive, not negative or not zero, by the operation at its head. */
  Optional<Fact> show(Term term, Op relation) {
    WrittenProduct product = WrittenProduct.of(term);
    if (product.factors().isEmpty()) {
      return situation.routine(relation.of(term, Terms.ZERO));
    } else if (product.single().isEmpty()) {
      return product.coefficient().signum() < 0 && relation != Op.UNEQUAL
          ? Optional.empty()
          : Situation.all(
                  product.factors().stream()
                      .map(factor -> relation.of(factor, Terms.ZERO))
                      .toList(),
                  situation::show)
              .map(
                  signs ->
                      signs.stream()
                          .map(situation::constraint)
                          .reduce(Constraint::times)
                          .orElseThrow()
                          .fact(situation.proof()));
    }
    Term factor = product.single().get();
    if (factor.is(Op.POWER)) {
      return ofPower(factor.argument(0), factor.body(), relation);
    } else if (relation == Op.UNEQUAL) {
      return nonzero(factor);
    }
    boolean strict = relation == Op.GREATER;
    Optional<Fact> own =
        Formulas.isSeries(factor)
            ? ofSeries(factor, strict)
            : factor.head() instanceof Op op
                ? ofOperation(op, factor.body(), strict)
                : Optional.empty();
    return own.map(fact -> relaxed(fact, factor, relation));
  }

  private Optional<Fact> nonzero(Term factor) {
    return factor.is(Op.DIVIDE)
        ? situation.by(Standard.RECIPROCAL_NONZERO, factor.body())
        : factor.head() instanceof Head.Variable || factor.head() instanceof Named
            ? Optional.empty()
            : situation
                .show(Op.GREATER.of(factor, Terms.ZERO))
                .map(fact -> relaxed(fact, factor, Op.UNEQUAL));
  }

  private Optional<Fact> ofOperation(Op op, Term argument, boolean strict) {
    return switch (op) {
      case DIVIDE -> situation.by(Standard.RECIPROCAL_OF_POSITIVE, argument);
      case EXP -> situation.by(Standard.EXP_POSITIVE, argument);
      case SQRT ->
          strict
              ? situation.by(Standard.SQRT_POSITIVE, argument)
              : situation
                  .conclusion(situation.proof().lemmas().axiom("sqrt_square", argument))
                  .map(both -> situation.proof().logic(both.formula().argument(0), both));
      case ABS -> strict ? situation.by(Standard.ABS_POSITIVE, argument) : Optional.empty();
      default -> Optional.empty();
    };
  }

  private Optional<Fact> ofPower(Term base, Term exponent, Op relation) {
    Term power = Op.POWER.of(base, exponent);
    Optional<Integer> count =
        Terms.literal(exponent)
            .filter(
                value ->
                    value.isInteger() && value.signum() > 0 && value.compareTo(MAX_EXPONENT) <= 0)
            .map(Rational::intValueExact);
    if (count.isEmpty()) {
      return situation
          .by(Standard.POWER_POSITIVE, base, exponent)
          .map(fact -> relaxed(fact, power, relation))
          .or(
              () ->
                  relation == Op.AT_LEAST
                      ? situation.by(Standard.WHOLE_POWER_NONNEGATIVE, base, exponent)
                      : Optional.empty());
    }
    boolean even = count.get() % 2 == 0;
    Optional<Constraint> known =
        even && relation == Op.AT_LEAST
            ? Optional.of(Constraint.plain(situation.proof().atoms().polynomial(base)))
            : situation
                .show((even ? Op.UNEQUAL : relation).of(base, Terms.ZERO))
                .map(situation::constraint);
    return known.map(
        sign -> relaxed(sign.power(count.get()).fact(situation.proof()), power, relation));
  }

  private Optional<Fact> ofSeries(Term series, boolean strict) {
    Term[] parts = Formulas.limitsAndSummand(series);
    if (series.is(Binder.Kind.PROD)) {
      return situation.by(strict ? Standard.PROD_POSITIVE : Standard.PROD_NONNEGATIVE, parts);
    }
    return !strict
        ? situation.by(Standard.SUM_NONNEGATIVE, parts)
        : situation
            .by(Standard.SUM_POSITIVE_BY_TERM, parts[0], parts[1], parts[1], parts[2])
            .or(
                () ->
                    situation.by(
                        Standard.SUM_POSITIVE_BY_TERM, parts[0], parts[1], parts[0], parts[2]));
  }

  /** The fact gives the term this sign, or says that it is positive. */
  private Fact relaxed(Fact fact, Term term, Op relation) {
    Proof proof = situation.proof();
    Constraint known = situation.constraint(fact);
    if (known.sign() != Sign.POSITIVE || relation == Op.GREATER) {
      return fact;
    }
    return (relation == Op.AT_LEAST
            ? known.weakly(proof)
            : known.nonzero(proof, proof.atoms().polynomial(term)))
        .fact(proof);
  }
}
