package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** The variables that a branch has named for what is said to exist. */
public final class NamedWitnesses {
  private record Witness(Fact existential, Head.Variable variable, Term property) {}

  /** A variable that stands for what is said to exist, and how late it came. */
  public record Choice(Head.Variable variable, Fact property, int generation) {}

  private final Proof proof;
  private final List<Witness> witnesses = new ArrayList<>();
  private final List<Choice> choices;

  NamedWitnesses(Proof proof, List<Choice> inherited) {
    this.proof = proof;
    this.choices = new ArrayList<>(inherited);
  }

  /** Names a witness of an existential fact, and leaves it to the caller to use its property. */
  public Choice choose(Fact existential, int generation) {
    Binder binder = (Binder) Formulas.core(existential.formula()).head();
    Head.Variable witness = proof.fresh(binder.name(), binder.type().sort());
    Term property = Formulas.at(existential.formula(), witness.term());
    witnesses.add(new Witness(existential, witness, property));
    return new Choice(witness, proof.assume(property), generation);
  }

  /** Offers a witness to the methods that try facts at each of {@link #offered}. */
  public void offer(Choice choice) {
    choices.add(choice);
  }

  /** Those of this branch and of the way to it. */
  public List<Choice> offered() {
    return List.copyOf(choices);
  }

  /** The fact, freed of the witnesses that were chosen on this branch. */
  Fact forgotten(Fact fact) {
    Fact freed = fact;
    for (int i = witnesses.size() - 1; i >= 0; i--) {
      Witness witness = witnesses.get(i);
      freed =
          proof.forgetWitness(freed, witness.existential(), witness.variable(), witness.property());
    }
    return freed;
  }
}
