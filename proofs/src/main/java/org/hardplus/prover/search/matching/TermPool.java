package org.hardplus.prover.search.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/**
 * The terms against which patterns are matched. A term that an instance brought in is one
 * generation later than the terms that led to the instance, which keeps matching from looping.
 */
public final class TermPool {
  private final Map<Term, Integer> generations = new HashMap<>();
  private final Map<Head, List<Term>> byHead = new LinkedHashMap<>();

  public TermPool() {}

  public TermPool(TermPool other) {
    generations.putAll(other.generations);
    byHead.putAll(other.byHead);
  }

  /** Adds every closed anchor in the formula. */
  public void addParts(Term formula, int generation) {
    if (formula.isClosed() && Patterns.isAnchor(formula) && !add(formula, generation)) {
      return;
    }
    formula.arguments().forEach(part -> addParts(part, generation));
  }

  /** Returns whether the term is new. The lists are shared with copies, so they are replaced. */
  public boolean add(Term term, int generation) {
    if (generations.putIfAbsent(term, generation) != null) {
      return false;
    }
    List<Term> extended = new ArrayList<>(withHead(term.head()));
    extended.add(term);
    byHead.put(term.head(), extended);
    return true;
  }

  public List<Term> withHead(Head head) {
    return byHead.getOrDefault(head, List.of());
  }

  public List<List<Term>> byHead() {
    return List.copyOf(byHead.values());
  }

  public int size() {
    return generations.size();
  }

  public int generation(Term term) {
    return generations.getOrDefault(term, 0);
  }
}
