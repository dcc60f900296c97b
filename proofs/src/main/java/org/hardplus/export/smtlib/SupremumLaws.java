package org.hardplus.export.smtlib;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.numeric.Extremum;

/** What defines a supremum, or the greatest of a range, in formulas that have neither. */
record SupremumLaws(Extremum extremum) {
  private static final Head.Variable BOUND = new Head.Variable("bound#", 0);

  /** That there are values and, unless a range has them, that they are bounded above. */
  Term exists() {
    Term inhabited = quantified(Binder.Kind.EXISTS, value -> Terms.TRUE);
    return binder().ranged()
        ? inhabited
        : Op.AND.of(inhabited, overBounds(Binder.Kind.EXISTS, this::isBound));
  }

  /** That the number is the supremum if there is one. Some number always meets this. */
  Term defining(Term number) {
    Term least =
        binder().ranged()
            ? quantified(Binder.Kind.EXISTS, value -> Op.EQUAL.of(value, number))
            : overBounds(
                Binder.Kind.FORALL,
                bound -> Op.IMPLIES.of(isBound(bound), Op.AT_MOST.of(number, bound)));

    return Op.IMPLIES.of(exists(), Op.AND.of(isBound(number), least));
  }

  private Binder binder() {
    return (Binder) extremum.binding().head();
  }

  private Term isBound(Term bound) {
    return quantified(Binder.Kind.FORALL, value -> Op.AT_MOST.of(value, bound));
  }

  private static Term overBounds(Binder.Kind kind, UnaryOperator<Term> said) {
    return Terms.bind(Binder.typed(kind, "bound", Type.REAL), BOUND, said.apply(BOUND.term()));
  }

  private Term quantified(Binder.Kind kind, UnaryOperator<Term> ofValue) {
    Term body = extremum.binding().body();
    Term guard = Extremum.guard(body);
    Term said = ofValue.apply(Extremum.value(body));
    List<Term> arguments = new ArrayList<>(extremum.binding().arguments());
    arguments.set(
        arguments.size() - 1,
        kind.isExistential() ? Terms.all(List.of(guard, said)) : Terms.implies(guard, said));
    return Term.of(
        new Binder(kind, binder().name(), binder().type(), binder().ranged()), arguments);
  }
}
