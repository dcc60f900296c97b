package org.hardplus.checker.rules;

import java.util.List;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;

/** The rules that replace a term by an equal one. */
final class Equalities {
  private Equalities() {}

  /** A number or formula is the same with every call of a definition replaced by its body. */
  static Sequent unfold(Term term, Term call) {
    if (!(call.head() instanceof Definition definition)) {
      throw new Rejection(call + " is not a call of a definition");
    }
    Term unfolded = Substitution.unfold(term, definition);
    return Sequent.from(
        List.of(),
        term.isFormula()
            ? Op.AND.of(Op.IMPLIES.of(term, unfolded), Op.IMPLIES.of(unfolded, term))
            : Op.EQUAL.of(term, unfolded));
  }

  /** {@code if(P, a, b)} is a where P holds and b elsewhere. */
  static Sequent branches(Term term) {
    Rejection.unless(term.is(Op.IF), () -> term + " is not an if");
    Term condition = term.argument(0);
    return Sequent.from(
        List.of(),
        Op.AND.of(
            Op.IMPLIES.of(condition, Op.EQUAL.of(term, term.argument(1))),
            Op.OR.of(condition, Op.EQUAL.of(term, term.argument(2)))));
  }

  /** Given a = b, a formula with a in the hole implies the same formula with b there. */
  static Sequent congruence(Sequent premise, Term hole, Term formula) {
    Term equation = premise.formula();
    Rejection.unless(equation.is(Op.EQUAL), () -> "the premise is not an equation: " + equation);
    Head.Variable variable = Quantifiers.variable(hole.require(Sort.NUMBER));
    return Sequent.from(
        List.of(premise),
        Op.IMPLIES.of(
            Substitution.replace(formula, variable, equation.argument(0)),
            Substitution.replace(formula, variable, equation.argument(1))));
  }
}
