package org.hardplus.prover.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.matching.Schemas;

/**
 * What a goal may be shown from.
 *
 * @param focus the facts that are most likely to be needed
 * @param rest the other facts that are known
 * @param unfold definitions that are always replaced by their bodies
 */
public record Premises(
    List<Fact> focus, List<Fact> rest, List<Schemas.Use> lemmas, Set<Definition> unfold) {
  public static Premises of(List<Fact> facts) {
    return new Premises(facts, List.of(), List.of(), Set.of());
  }

  /** The conjuncts that have no variable beyond the goal's, if that leaves any out. */
  Optional<Premises> near(Term goal, Proof proof) {
    Set<Head.Variable> wanted = goal.variables();
    List<Fact> near = new ArrayList<>();
    boolean fewer = false;
    for (Fact fact : Stream.concat(focus.stream(), rest.stream()).toList()) {
      for (Term part : Formulas.conjuncts(fact.formula())) {
        if (wanted.containsAll(part.variables())) {
          near.add(proof.logic(part, fact));
        } else {
          fewer = true;
        }
      }
    }
    return fewer && !wanted.isEmpty()
        ? Optional.of(new Premises(near, List.of(), lemmas, unfold))
        : Optional.empty();
  }

  Premises copy() {
    return new Premises(List.copyOf(focus), List.copyOf(rest), lemmas, unfold);
  }

  public Premises with(List<Schemas.Use> otherLemmas) {
    return new Premises(focus, rest, otherLemmas, unfold);
  }
}
