package org.hardplus.prover.induction;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** Guesses that the bounds on the first term of a recurrence hold of all its terms. */
final class Invariants {
  private Invariants() {}

  /** Universal formulas: for each first term its bounds together, each alone, or just its sign. */
  static List<Term> guess(Proof proof, List<Term> facts) {
    Map<Term, List<Term>> bounds = new LinkedHashMap<>();
    for (Term fact : facts) {
      if (fact.isRelation()) {
        Formulas.find(fact, Invariants::isFirstTerm)
            .ifPresent(first -> bounds.computeIfAbsent(first, key -> new ArrayList<>()).add(fact));
      }
    }
    Set<Term> guesses = new LinkedHashSet<>();
    bounds.forEach(
        (first, relations) ->
            facts.stream()
                .filter(fact -> isRecurrence(fact, first))
                .findFirst()
                .ifPresent(
                    recurrence ->
                        candidates(first, relations)
                            .forEach(
                                bound ->
                                    guesses.add(throughout(proof, recurrence, first, bound)))));
    return List.copyOf(guesses);
  }

  private static boolean isFirstTerm(Term term) {
    return term.head() instanceof Head.Variable
        && term.arguments().size() == 1
        && Terms.literal(term.body()).isPresent();
  }

  private static boolean isRecurrence(Term fact, Term first) {
    Set<Term> places =
        Formulas.findAll(fact, part -> part.head().equals(first.head()) && !part.isClosed());
    return fact.is(Binder.Kind.FORALL) && places.size() > 1;
  }

  private static List<Term> candidates(Term first, List<Term> relations) {
    List<Term> candidates = new ArrayList<>();
    for (Term relation : relations) {
      if (relation.is(Op.EQUAL)) {
        candidates.add(Term.of(Op.AT_LEAST, relation.arguments()));
        candidates.add(Term.of(Op.AT_MOST, relation.arguments()));
        candidates.add(Op.GREATER.of(first, Terms.ZERO));
        candidates.add(Op.AT_LEAST.of(first, Terms.ZERO));
      } else {
        candidates.add(relation);
      }
    }
    if (relations.size() > 1) {
      candidates.add(0, Terms.all(relations));
    }
    return candidates;
  }

  /** The bound at each index that the recurrence reaches. */
  private static Term throughout(Proof proof, Term recurrence, Term first, Term bound) {
    Head.Variable index = proof.fresh("k", 0);
    Term range = Op.AND.of(Op.INTEGER.of(index.term()), Op.AT_LEAST.of(index.term(), first.body()));
    if (((Binder) recurrence.head()).ranged()) {
      Term steps = Op.SUBTRACT.of(recurrence.argument(1), recurrence.argument(0));
      Term last = Op.ADD.of(Op.ADD.of(first.body(), steps), Terms.ONE);
      range = Op.AND.of(range, Op.AT_MOST.of(index.term(), last));
    }
    Term general = replace(bound, first, Term.of(first.head(), List.of(index.term())));
    return Terms.forall(index, Op.IMPLIES.of(range, general));
  }

  private static Term replace(Term term, Term part, Term value) {
    return term.equals(part)
        ? value
        : Term.of(
            term.head(),
            term.arguments().stream().map(argument -> replace(argument, part, value)).toList());
  }
}
