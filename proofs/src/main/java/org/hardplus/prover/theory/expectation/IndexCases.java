package org.hardplus.prover.theory.expectation;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;

/** The cases on whether two members of a random sequence are the same one. */
record IndexCases(GenericOutcome outcome, boolean independent) {
  /**
   * For two calls of one random sequence, the equation of their indices, with a variable on the
   * left. It is given only if it is open, and if something is assumed of two different members.
   */
  Optional<Term> undecided(Monomial product) {
    Branch branch = outcome.branch();
    if (product.size() < 2
        || !(independent
            || branch.instances().universals().stream()
                .map(Fact::formula)
                .anyMatch(this::isAboutPairs))) {
      return Optional.empty();
    }
    List<Term> calls =
        List.copyOf(
            Formulas.findAll(
                outcome.term(Polynomials.of(product)),
                part ->
                    part.isClosed()
                        && part.head() instanceof Head.Variable
                        && part.arguments().size() > 1
                        && part.argument(0).equals(outcome.variable().term())));
    for (Term call : calls) {
      for (Term other : calls) {
        Term index = call.argument(1);
        Term same =
            call.head().equals(other.head()) ? Op.EQUAL.of(index, other.argument(1)) : Terms.TRUE;
        if (same.is(Op.EQUAL)
            && index.head() instanceof Head.Variable variable
            && variable.sort().arity() == 0
            && !same.body().mentions(variable)
            && branch.entails(same).isEmpty()
            && branch.entails(Terms.not(same)).isEmpty()) {
          return Optional.of(same);
        }
      }
    }
    return Optional.empty();
  }

  private boolean isAboutPairs(Term universal) {
    return universal.mentions(outcome.space().mean())
        && !outcome.proof().isOverCoordinates(universal)
        && Formulas.find(
                universal.body(),
                part ->
                    part.is(Binder.Kind.FORALL)
                        && !outcome.proof().isOverCoordinates(part)
                        && part.mentions(outcome.space().mean()))
            .isPresent();
  }
}
