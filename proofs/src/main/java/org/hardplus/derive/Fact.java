package org.hardplus.derive;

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

  @Override
  public String toString() {
    return formula().toString();
  }
}
