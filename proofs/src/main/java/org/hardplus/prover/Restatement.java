package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.script.Context;

/**
 * A goal and its context in a form that is easier to search.
 *
 * @param known facts that follow from the first context, marked as assumed where they replace an
 *     assumption
 * @param back gives the first goal from this one
 */
record Restatement(Term goal, Context known, UnaryOperator<Fact> back) {
  /** The prover gets the facts as assumptions, so that it sees nothing of what they replace. */
  Optional<Fact> show(Proof proof, BiFunction<Term, Context, Optional<Fact>> prover) {
    Context context =
        new Context(
            known.entries().stream()
                .map(
                    entry ->
                        new Context.Entry(
                            entry.name(), proof.assume(entry.fact().formula()), entry.assumed()))
                .toList());
    return prover.apply(goal, context).map(shown -> discharged(proof, shown)).map(back);
  }

  private Fact discharged(Proof proof, Fact shown) {
    List<Fact> used = known.facts().stream().filter(fact -> shown.restsOn(fact.formula())).toList();
    List<Fact> premises = new ArrayList<>(used);
    premises.add(proof.discharge(shown, used.stream().map(Fact::formula).distinct().toList()));
    return proof.logic(shown.formula(), premises);
  }
}
