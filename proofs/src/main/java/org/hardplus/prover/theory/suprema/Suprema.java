package org.hardplus.prover.theory.suprema;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Adds that each supremum bounds its terms and that each maximum is one of them, and puts a term in
 * the place of a supremum that a denied goal needs to be large.
 */
public final class Suprema implements Tactic {
  /** A supremum that more rounds of instantiation led to is left alone. */
  private static final int LATEST_GENERATION = 2;

  private static final int MAX_POINTS = 8;
  private static final int MAX_LISTED = 16;

  @Override
  public boolean advance(Branch branch, Search search) {
    List<Fact> existing = ValueSet.existence(branch, true);
    if ((existing.isEmpty() && !branch.atoms().has(Op.SUP))
        || !branch.proof().lemmas().has(Standard.RANGE_MAX)) {
      return false;
    }
    int before = branch.changes();
    boolean asked = false;
    for (int atom : branch.atoms().of(Op.SUP)) {
      Optional<ValueSet> values = ValueSet.ofAtom(branch.proof(), atom);
      int generation = branch.atoms().generation(atom);
      if (values.isEmpty() || generation > LATEST_GENERATION) {
        continue;
      }
      if (values.get().binder().ranged()) {
        explainMaximum(branch, values.get(), generation);
      } else {
        // What the claim grants under a quantifier is instantiated where its term is met.
        asked |= branch.instances().pool().add(values.get().hasSupremum(), 0);
      }
    }
    for (Fact exists : existing) {
      ValueSet.of(branch.proof(), exists.formula().body())
          .ifPresent(values -> explainSupremum(branch, values, exists));
    }
    List.copyOf(branch.goals()).forEach(goal -> approach(branch, goal));
    return asked || branch.changes() != before;
  }

  private static void explainMaximum(Branch branch, ValueSet values, int generation) {
    Proof proof = branch.proof();
    Term from = values.quantifier().argument(0);
    Term to = values.quantifier().argument(1);
    Head.Variable index = new Head.Variable("#index", 0);
    Fact instance =
        proof
            .lemmas()
            .standard(Standard.RANGE_MAX, from, to, Terms.fun(index, values.termAt(index.term())))
            .orElseThrow();
    Optional<Fact> inhabited = branch.entails(instance.formula().argument(0));
    Origin origin = new Origin(Origin.Kind.INSTANCE, generation);
    if (inhabited.isEmpty()) {
      branch.add(instance, origin);
      return;
    }
    Fact bound = proof.logic(instance.formula().body().argument(0), instance, inhabited.get());
    if (branch.firstTime("maximum", values.value())) {
      branch.add(
          generation < LATEST_GENERATION
              ? proof.logic(instance.formula().body(), instance, inhabited.get())
              : bound,
          origin);
      Polynomial gap = proof.atoms().polynomial(Op.SUBTRACT.of(to, from));
      boolean few = gap.isConstant() && gap.constantTerm().compareTo(Rational.of(MAX_LISTED)) < 0;
      for (int i = 0;
          few && i <= gap.constantTerm().signum() * gap.constantTerm().abs().intValueExact();
          i++) {
        Term point = proof.atoms().term(proof.atoms().polynomial(Op.ADD.of(from, Terms.number(i))));
        branch.add(
            proof.instantiate(bound, List.of(point)), new Origin(origin.kind(), generation + 1));
      }
    }
    boundAtWitnesses(branch, values, generation, () -> bound);
  }

  private static void explainSupremum(Branch branch, ValueSet values, Fact exists) {
    int generation = values.generation(branch);
    if (generation <= LATEST_GENERATION) {
      if (branch.firstTime("supremum", values.value())) {
        branch.add(values.upperBound(exists), new Origin(Origin.Kind.INSTANCE, generation));
      }
      boundAtWitnesses(branch, values, generation, () -> values.upperBound(exists));
    }
  }

  /** Matching would miss a term that is a formula in the variable, or one that came late. */
  private static void boundAtWitnesses(
      Branch branch, ValueSet values, int generation, Supplier<Fact> bound) {
    Proof proof = branch.proof();

    branch.choices().offered().stream()
        .filter(choice -> choice.variable().sort().equals(values.binder().type().sort()))
        .limit(MAX_POINTS)
        .forEach(
            choice -> {
              Term point = choice.variable().term();
              Polynomial[] pair = {values.value(), proof.atoms().polynomial(point)};
              if (!branch.hasMark("bound at", pair)
                  && branch.entails(values.conditionAt(point)).isPresent()) {
                branch.firstTime("bound at", pair);
                int later = values.generationOfTerms(Math.max(generation, choice.generation()));
                branch.add(
                    proof.instantiate(bound.get(), List.of(point)),
                    new Origin(Origin.Kind.INSTANCE, later));
              }
            });
  }

  private static void approach(Branch branch, Constraint goal) {
    for (int atom :
        goal.sign() == Sign.POSITIVE ? Polynomials.variables(goal.value()) : Set.<Integer>of()) {
      Optional<ValueSet> values =
          ValueSet.ofAtom(branch.proof(), atom).filter(found -> !found.binder().ranged());
      Polynomial factor = Polynomials.coefficientOf(goal.value(), atom, 1);
      if (values.isEmpty()
          || branch.isClosed()
          || Polynomials.degreeIn(goal.value(), atom) > 1
          || branch.entails(factor.negate(), Sign.NONNEGATIVE).isPresent()) {
        continue;
      }
      Optional<Fact> exists = branch.entails(values.get().hasSupremum());
      if (exists.isPresent() && branch.firstTime("approached in", goal.value())) {
        branch.firstTime(NearSuprema.APPROACHED, values.get().value());
        branch.retire(goal);
        values.get().approach(branch, exists.get(), goal, factor, Origin.GOAL);
        return;
      }
    }
  }
}
