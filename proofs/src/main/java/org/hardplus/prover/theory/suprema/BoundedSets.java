package org.hardplus.prover.theory.suprema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Majorants;
import org.hardplus.prover.search.NamedWitnesses;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Refutes that a set has no supremum, by a member and a generous bound.
 *
 * @param fuel for the member, and for each bound that is tried
 */
public record BoundedSets(long fuel) implements Tactic {
  @Override
  public boolean advance(Branch branch, Search search) {
    for (Fact missing : ValueSet.existence(branch, false)) {
      Optional<ValueSet> values = ValueSet.of(branch.proof(), missing.formula().body().body());
      if (values.isPresent()
          && branch.proof().lemmas().has(Standard.SUP_MISSING)
          && branch.firstTime("bounded", values.get().value())
          && refute(branch, search, values.get(), missing)) {
        return true;
      }
    }
    return false;
  }

  private boolean refute(Branch branch, Search search, ValueSet values, Fact missing) {
    Proof proof = branch.proof();
    Optional<Fact> inhabited = search.prove(branch, values.isInhabited(), fuel);
    if (inhabited.isEmpty()) {
      return false;
    }
    NamedWitnesses.Choice member = branch.choices().choose(inhabited.get(), 0);
    Term point = member.variable().term();
    List<Term> parts = new ArrayList<>(List.of(values.set().body().argument(0)));
    ValueSet.existence(branch, true)
        .forEach(exists -> parts.add(Op.SUP.of(exists.formula().body())));
    for (Term bound : Majorants.of(branch, parts)) {
      Fact instance = values.lemma(Standard.SUP_MISSING, values.termAt(point), bound);
      Fact beyond =
          proof.logic(
              instance.formula().body(),
              instance,
              missing,
              values.membership(point),
              member.property());
      Function<Branch, Optional<Fact>> refuter =
          child -> {
            values.open(child, beyond, Origin.GOAL);
            return search.refute(child);
          };
      if (branch.closeWith(branch.fuel().within(fuel, () -> branch.prove(Terms.FALSE, refuter)))) {
        return true;
      }
    }
    return false;
  }
}
