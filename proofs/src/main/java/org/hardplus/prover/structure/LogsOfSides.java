package org.hardplus.prover.structure;

import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Standard;

/**
 * Takes logs of two positive sides, which turns products over ranges and variable powers into sums.
 */
record LogsOfSides(Situation situation, Comparison goal) {
  Optional<Fact> ofBothSides() {
    Term formula = goal.formula();
    if (!goal.isOneOnOne() || goal.factors().stream().noneMatch(LogsOfSides::hasProduct)) {
      return Optional.empty();
    }
    return situation
        .by(Standard.ORDER_BY_LOGS, formula.argument(0), formula.body())
        .flatMap(
            order ->
                expanded(
                        goal.relation()
                            .of(Op.LOG.of(formula.argument(0)), Op.LOG.of(formula.body())))
                    .map(logs -> situation.proof().logic(formula, order, logs)));
  }

  private static boolean hasProduct(Term factor) {
    return factor.is(Binder.Kind.PROD)
        || ((factor.is(Op.POWER) || factor.is(Op.SQRT) || factor.is(Op.DIVIDE))
            && hasProduct(factor.argument(factor.is(Op.DIVIDE) ? 1 : 0)))
        || Notions.is(factor.head(), "factorial")
        || (isVariablePower(factor)
            && Formulas.find(factor.argument(0), LogsOfSides::isVariablePower).isPresent());
  }

  private static boolean isVariablePower(Term term) {
    return term.is(Op.POWER) && term.body().hasVariables();
  }

  /** Shows the relation once the laws of log have been used wherever they apply outside sums. */
  private Optional<Fact> expanded(Term relation) {
    Optional<Term> factorial =
        Formulas.find(relation, part -> Notions.is(part.head(), "factorial"));
    if (factorial.isPresent()) {
      return situation.unfolding(relation, factorial.get(), this::expanded);
    }
    for (Term log : Formulas.findAll(relation, part -> part.is(Op.LOG) && part.isClosed())) {
      Optional<Fact> law = law(log.body());
      if (law.isPresent()) {
        return situation.rewriting(
            relation,
            situation.proof().logic(Op.EQUAL.of(log, law.get().formula().body()), law.get()),
            this::expanded);
      }
    }
    return situation.show(relation);
  }

  private Optional<Fact> law(Term argument) {
    if (argument.is(Binder.Kind.PROD)) {
      return situation.by(Standard.LOG_OF_PROD, Formulas.limitsAndSummand(argument));
    }
    if (!(argument.head() instanceof Op op)) {
      return Optional.empty();
    }
    Term[] parts = argument.arguments().toArray(Term[]::new);
    boolean ofSum =
        Formulas.find(argument, part -> part.is(Binder.Kind.SUM)).isPresent()
            && Formulas.find(argument, part -> part.is(Binder.Kind.PROD) || part.is(Op.POWER))
                .isEmpty();
    return switch (op) {
      case MULTIPLY -> ofSum ? Optional.empty() : situation.by(Standard.LOG_PRODUCT, parts);
      case DIVIDE -> ofSum ? Optional.empty() : situation.by(Standard.LOG_QUOTIENT, parts);
      case POWER -> situation.by(Standard.LOG_OF_POWER, parts);
      case SQRT -> situation.by(Standard.LOG_OF_SQRT, parts);
      case EXP -> situation.by(Standard.LOG_EXP, parts);
      default -> Optional.empty();
    };
  }
}
