package org.hardplus.prover.proof;

import java.util.Set;
import org.hardplus.checker.rules.Sequent;
import org.hardplus.checker.term.Term;

/** A step of a {@link Proof} and what it shows. */
public record Fact(int step, Sequent shown) {
  public Term formula() {
    return shown.formula();
  }

  public Set<Term> assumptions() {
    return shown.assumptions();
  }

  public boolean restsOn(Term assumption) {
    return assumptions().contains(assumption);
  }

  /** Within one proof, the step decides the rest. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Fact that && step == that.step && shown.equals(that.shown);
  }

  @Override
  public int hashCode() {
    return step;
  }

  @Override
  public String toString() {
    return formula().toString();
  }
}
