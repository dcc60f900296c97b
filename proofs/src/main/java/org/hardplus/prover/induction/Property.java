package org.hardplus.prover.induction;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;

/**
 * What an induction shows of its variable: for all values of the general variables, the conditions
 * imply the goal.
 */
record Property(List<Head.Variable> general, List<Term> conditions, Term goal) {
  Term formula() {
    Term formula = Terms.implies(Terms.all(conditions), goal);
    for (int i = general.size() - 1; i >= 0; i--) {
      formula = Terms.forall(general.get(i), formula);
    }
    return formula;
  }

  Property at(Head.Variable variable, Term value) {
    return new Property(
        general,
        conditions.stream().map(part -> Substitution.replace(part, variable, value)).toList(),
        Substitution.replace(goal, variable, value));
  }

  /** The formula, from a proof of the goal that may rest on the conditions. */
  Fact from(Proof proof, Fact shown) {
    Fact fact = proof.discharge(proof.logic(goal, shown), conditions);
    for (int i = general.size() - 1; i >= 0; i--) {
      fact = proof.generalize(fact, general.get(i));
    }
    return fact;
  }

  /** The goal, resting on the conditions, from the formula. */
  Fact use(Proof proof, Fact holds) {
    List<Fact> premises = new ArrayList<>(conditions.stream().map(proof::assume).toList());
    premises.add(
        general.isEmpty()
            ? holds
            : proof.instantiate(holds, general.stream().map(Head.Variable::term).toList()));
    return proof.logic(goal, premises);
  }
}
