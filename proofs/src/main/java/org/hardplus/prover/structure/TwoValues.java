package org.hardplus.prover.structure;

import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;

/** Turns "each s(i) is 1 or -1" into an equation for the square, which sums can use. */
record TwoValues(Situation situation) {
  Stream<Fact> squares() {
    return situation
        .known(law -> law.is(Binder.Kind.FORALL))
        .map(Fact::formula)
        .flatMap(
            law ->
                Formulas.conjuncts(law.body()).stream()
                    .flatMap(part -> square(part).stream())
                    .map(square -> Formulas.withBody(law, square)))
        .flatMap(law -> situation.show(law).stream());
  }

  private static Optional<Term> square(Term choice) {
    if (!choice.is(Op.OR) || !choice.arguments().stream().allMatch(TwoValues::givesNumber)) {
      return Optional.empty();
    }
    Term value = choice.argument(0).argument(0);
    Term first = choice.argument(0).body();
    Term second = choice.body().body();
    Term line =
        Op.SUBTRACT.of(
            Op.MULTIPLY.of(Op.ADD.of(first, second), value), Op.MULTIPLY.of(first, second));
    return Optional.of(Op.EQUAL.of(Op.POWER.of(value, Terms.number(2)), line))
        .filter(any -> choice.body().argument(0).equals(value));
  }

  private static boolean givesNumber(Term formula) {
    return formula.is(Op.EQUAL) && formula.body().isClosed() && !formula.body().hasVariables();
  }
}
