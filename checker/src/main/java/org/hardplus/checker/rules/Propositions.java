package org.hardplus.checker.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Work;

/** The rules for assumptions and connectives. */
final class Propositions {
  private Propositions() {}

  /** P holds where P holds. */
  static Sequent assume(Term formula) {
    return new Sequent(Set.of(formula.require(Sort.FORMULA)), formula);
  }

  /** If assuming P led to a contradiction, then not P, and P is no longer assumed. */
  static Sequent absurd(Normalizer normalizer, Sequent premise, Term assumption) {
    Rejection.unless(
        normalizer.literal(premise.formula()) == Normalizer.FALSE,
        () -> "the premise is not a contradiction: " + premise.formula());
    Set<Term> open = new LinkedHashSet<>(premise.assumptions());
    open.remove(assumption.require(Sort.FORMULA));
    return new Sequent(Sequent.frozen(open), Terms.not(assumption));
  }

  /**
   * The conclusion follows if, with the premises true and it false, the truth tables of the
   * connectives force some formula to be both. There is no search: only forced values are drawn.
   */
  static Sequent logic(Normalizer normalizer, List<Sequent> premises, Term conclusion) {
    Deque<Integer> pending = new ArrayDeque<>();
    pending.add(Normalizer.not(normalizer.literal(conclusion.require(Sort.FORMULA))));
    premises.forEach(premise -> pending.add(normalizer.literal(premise.formula())));
    Map<Integer, List<int[]>> clauses = truthTables(normalizer, pending);
    Set<Integer> holding = new HashSet<>(Set.of(Normalizer.TRUE));
    while (!pending.isEmpty()) {
      int literal = pending.remove();
      if (holding.contains(Normalizer.not(literal))) {
        return Sequent.from(premises, conclusion);
      }
      if (holding.add(literal)) {
        for (int[] clause : clauses.getOrDefault(Normalizer.not(literal), List.of())) {
          force(clause, holding, pending);
        }
      }
    }
    throw new Rejection("this does not follow from the premises by logic alone: " + conclusion);
  }

  /** Queues a literal of the clause if all its others are false. */
  private static void force(int[] clause, Set<Integer> holding, Deque<Integer> pending) {
    int remaining = 0;
    int candidate = clause[0];
    for (int literal : clause) {
      if (!holding.contains(Normalizer.not(literal))) {
        remaining++;
        candidate = literal;
      }
    }
    if (remaining <= 1) {
      pending.add(candidate);
    }
  }

  /** The clauses that say c = (a and b) for each conjunction c, listed under their literals. */
  private static Map<Integer, List<int[]>> truthTables(
      Normalizer normalizer, Deque<Integer> roots) {
    Map<Integer, List<int[]>> clauses = new HashMap<>();
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> unvisited = new ArrayDeque<>(roots);
    while (!unvisited.isEmpty()) {
      int number = unvisited.remove() / 2;
      Normalizer.Atom atom = normalizer.atom(number);
      if (atom.head() == Op.AND && seen.add(number)) {
        Work.spend(100);
        int both = 2 * number;
        int left = atom.literal(0);
        int right = atom.literal(1);
        unvisited.add(left);
        unvisited.add(right);
        list(clauses, Normalizer.not(both), left);
        list(clauses, Normalizer.not(both), right);
        if (left == right) {
          list(clauses, both, Normalizer.not(left));
        } else {
          list(clauses, both, Normalizer.not(left), Normalizer.not(right));
        }
      }
    }
    return clauses;
  }

  private static void list(Map<Integer, List<int[]>> clauses, int... clause) {
    for (int literal : clause) {
      clauses.computeIfAbsent(literal, key -> new ArrayList<>()).add(clause);
    }
  }
}
