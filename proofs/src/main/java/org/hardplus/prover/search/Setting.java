package org.hardplus.prover.search;

import java.util.List;
import java.util.function.Predicate;
import org.hardplus.checker.term.Definition;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.matching.Schema;

/**
 * What stays the same on all branches of one search.
 *
 * @param transparent the definitions that are replaced by their bodies; the rest are atoms
 * @param automatic the lemmas that apply wherever their triggers are met
 * @param forSigns a short search by algebra alone, for the signs that a law asks for
 */
public record Setting(
    Proof proof, Predicate<Definition> transparent, List<Schema> automatic, Search forSigns) {
  /** The fact with the transparent definitions replaced by their bodies. */
  public Fact unfolded(Fact fact) {
    return unfolded(fact, transparent);
  }

  Fact unfolded(Fact fact, Predicate<Definition> wanted) {
    return Formulas.findCall(fact.formula(), wanted)
        .map(call -> unfolded(proof.unfold(fact, call), wanted))
        .orElse(fact);
  }
}
