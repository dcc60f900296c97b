package org.hardplus.checker.rules;

import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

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
        List.of(), term.isFormula() ? Terms.iff(term, unfolded) : Op.EQUAL.of(term, unfolded));
  }

  /** {@code if(P, a, b)} is a where P holds and b elsewhere. */
  static Sequent branches(Term term) {
    Rejection.unless(term.is(Op.IF), () -> term + " is not an if");
    Term first = Op.IMPLIES.of(term.argument(0), Op.EQUAL.of(term, term.argument(1)));
    Term second = Op.OR.of(term.argument(0), Op.EQUAL.of(term, term.argument(2)));
    return Sequent.from(List.of(), Op.AND.of(first, second));
  }

  /**
   * Given a = b, a formula with a in the hole implies the same formula with b there. Functions are
   * equal if they agree at all arguments.
   */
  static Sequent congruence(Sequent premise, Term hole, Term formula) {
    Head.Variable variable = Quantifiers.variable(hole);
    Term left = side(premise.formula(), 0).require(variable.sort());
    Term before = Substitution.replace(formula, variable, left);
    Term after = Substitution.replace(formula, variable, side(premise.formula(), 1));
    return Sequent.from(List.of(premise), Op.IMPLIES.of(before, after));
  }

  /** A binder refuses to make a function of a variable that has a range or a narrower type. */
  private static Term side(Term equation, int position) {
    if (equation.head() instanceof Binder binder && equation.is(Binder.Kind.FORALL)) {
      Binder function = Binder.typed(Binder.Kind.FUN, binder.name(), binder.type());
      return Term.of(function, List.of(side(equation.body(), position)));
    }
    Rejection.unless(equation.is(Op.EQUAL), () -> "the premise is not an equation: " + equation);
    return equation.argument(position);
  }
}
