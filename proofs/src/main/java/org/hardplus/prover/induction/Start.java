package org.hardplus.prover.induction;

import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Where an induction begins.
 *
 * @param bounds whether the variable is known not to lie beyond the start; if it is not, all that
 *     lies beyond is part of the base case
 */
record Start(Head.Variable variable, Term value, boolean downward, boolean bounds) {
  /** The value so many steps after the start. */
  Term after(Proof proof, int steps) {
    return moved(proof, value, steps);
  }

  /** The variable's value so many steps earlier. */
  Term earlier(Proof proof, int steps) {
    return moved(proof, variable.term(), -steps);
  }

  private Term moved(Proof proof, Term term, int steps) {
    Polynomial offset = Polynomials.constant(downward ? -steps : steps);
    return proof.atoms().term(proof.atoms().polynomial(term).add(offset));
  }

  /** That the variable is at the start or after it. */
  Term reached() {
    return (downward ? Op.AT_MOST : Op.AT_LEAST).of(variable.term(), value);
  }
}
