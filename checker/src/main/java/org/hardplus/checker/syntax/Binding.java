package org.hardplus.checker.syntax;

import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;

/**
 * A variable that a text binds, and the values over which it runs.
 *
 * @param limits those of its range, if it has one; a series has only the first
 * @param guard what else its values meet
 */
record Binding(String name, Head.Variable variable, Shape shape, List<Term> limits, Term guard) {
  private static final Head.Variable VALUE = new Head.Variable("v#", 0);
  private static final Head.Variable LAST = new Head.Variable("N#", 0);

  /** No text can spell the variable's name, so binding it captures nothing else. */
  static Binding of(Token name, Shape shape, Term... limits) {
    Head.Variable variable = new Parameter(name.text() + "#" + name.offset(), shape).variable();
    return new Binding(name.text(), variable, shape, List.of(limits), Terms.TRUE);
  }

  Binding where(Term condition) {
    return new Binding(name, variable, shape, limits, Terms.all(List.of(guard, condition)));
  }

  Term bind(Binder.Kind kind, Term body) {
    Term guarded =
        guard.is(Op.TRUE) ? body : (kind.isExistential() ? Op.AND : Op.IMPLIES).of(guard, body);
    Binder binder = new Binder(kind, name, shape.type(), !limits.isEmpty());
    return Terms.bind(binder, variable, guarded, limits.toArray(Term[]::new));
  }

  Term series(Term summand) {
    Binder sum = Binder.ranged(Binder.Kind.SUM, name);
    Term partial = Terms.bind(sum, variable, summand, limits.get(0), LAST.term());
    return Prelude.call("limit_of", Terms.fun(LAST, partial));
  }

  /** That the numbers or vectors with this entry are independent. */
  Typed independent(Term entry) {
    Term family = Terms.fun(Background.OUTCOME, function(Typed.array(List.of(Terms.ONE), entry)));
    Term mean = Background.EXPECTATION.variable().term();
    Term finite = Background.FINITE.variable().term();
    return Typed.of(
        Prelude.call("are_independent", mean, finite, limits.get(0), limits.get(1), family));
  }

  /** Over a range it has to exist, and otherwise it is taken to. */
  Term supremum(Term number) {
    Term attained = bind(Binder.Kind.EXISTS, Op.EQUAL.of(VALUE.term(), number));
    Term values = Terms.fun(VALUE, Op.IF.of(attained, Terms.ONE, Terms.ZERO));
    return limits.isEmpty()
        ? Prelude.call("sup_of", values)
        : Prelude.call(
            "in_bounds", Op.SUP.of(values), Op.SUBTRACT.of(limits.get(1), limits.get(0)));
  }

  /** The function with this value, which is 0 where the guard or the range is not met. */
  Term function(Typed value) {
    Term k = variable.term();
    Binding cut = limits.isEmpty() ? this : where(Terms.inRange(k, limits.get(0), limits.get(1)));
    Binder binder = Binder.typed(Binder.Kind.FUN, name, Type.unrestricted(variable.sort()));
    return Terms.bind(binder, variable, guarded(cut.guard, value.term()));
  }

  static Term guarded(Term condition, Term value) {
    if (value.is(Binder.Kind.FUN)) {
      return Term.of(value.head(), List.of(guarded(condition, value.body())));
    }
    return condition.is(Op.TRUE) ? value : Op.IF.of(condition, value, Terms.ZERO);
  }
}
