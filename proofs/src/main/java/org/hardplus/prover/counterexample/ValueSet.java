package org.hardplus.prover.counterexample;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;

/**
 * The set of which {@code sup} or {@code max} is the least upper bound, at a free variable.
 *
 * @param guard what the variable meets, with its type or range
 */
public record ValueSet(Head.Variable variable, Term quantified, Term guard, Term value) {
  private static final Head.Variable MEMBER = new Head.Variable("?member", 0);

  /** Reads the set as the parser writes it. */
  public static Optional<ValueSet> of(Term set, Function<Sort, Head.Variable> fresh) {
    Term indicator = Substitution.apply(set, List.of(MEMBER.term()));
    if (!indicator.is(Op.IF)
        || !indicator.argument(0).is(Binder.Kind.EXISTS)
        || !indicator.arguments().subList(1, 3).equals(List.of(Terms.ONE, Terms.ZERO))) {
      return Optional.empty();
    }
    Term quantified = indicator.argument(0);
    Head.Variable variable = fresh.apply(((Binder) quantified.head()).type().sort());
    List<Term> parts = Formulas.conjuncts(Formulas.at(quantified, variable.term()));
    Term equation = parts.get(parts.size() - 1);
    Term guard = Terms.all(parts.subList(0, parts.size() - 1));
    return equation.is(Op.EQUAL)
            && equation.argument(0).equals(MEMBER.term())
            && !guard.mentions(MEMBER)
            && !equation.body().mentions(MEMBER)
        ? Optional.of(new ValueSet(variable, quantified, guard, equation.body()))
        : Optional.empty();
  }

  Binder binder() {
    return (Binder) quantified.head();
  }

  public Term guardAt(Term argument) {
    return Substitution.replace(guard, variable, argument);
  }

  public Term valueAt(Term argument) {
    return Substitution.replace(value, variable, argument);
  }

  /** That no member exceeds the bound. */
  public Term boundedBy(Term bound) {
    Binder all =
        new Binder(Binder.Kind.FORALL, binder().name(), binder().type(), binder().ranged());
    Term[] limits =
        quantified.arguments().subList(0, binder().ranged() ? 2 : 0).toArray(Term[]::new);
    return Terms.bind(all, variable, Terms.implies(guard, Op.AT_MOST.of(value, bound)), limits);
  }
}
