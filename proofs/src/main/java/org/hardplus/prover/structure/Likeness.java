package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Formulas;

/** How much two terms have in common, which suggests that one was made from the other. */
final class Likeness {
  private static final double ENOUGH = 0.2;

  private Likeness() {}

  /** The positions of two terms. */
  record Pair(int left, int right) {}

  /** Pairs that share no member, the most alike first. */
  static List<Pair> pairs(List<Term> left, List<Term> right) {
    Map<Pair, Double> scores = new LinkedHashMap<>();
    for (int i = 0; i < left.size(); i++) {
      for (int j = 0; j < right.size(); j++) {
        scores.put(new Pair(i, j), of(left.get(i), right.get(j)));
      }
    }
    List<Pair> chosen = new ArrayList<>();
    scores.entrySet().stream()
        .filter(entry -> entry.getValue() >= ENOUGH)
        .sorted(Map.Entry.<Pair, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .forEachOrdered(
            pair -> {
              if (chosen.stream()
                  .noneMatch(other -> other.left == pair.left || other.right == pair.right)) {
                chosen.add(pair);
              }
            });
    return chosen;
  }

  /** From 0 to 1. */
  static double of(Term first, Term second) {
    return (overlap(parts(first), parts(second)) + overlap(heads(first), heads(second))) / 2;
  }

  private static Set<Term> parts(Term term) {
    return Formulas.findAll(Bearing.open(term), part -> !(part.head() instanceof Head.Literal));
  }

  private static Set<Head> heads(Term term) {
    return parts(term).stream()
        .filter(
            part ->
                !part.is(Op.MULTIPLY)
                    && !WrittenProduct.isSum(part)
                    && !(part.head() instanceof Head.Bound))
        .map(Term::head)
        .collect(Collectors.toSet());
  }

  private static <T> double overlap(Set<T> first, Set<T> second) {
    long shared = first.stream().filter(second::contains).count();
    return shared == 0 ? 0 : (double) shared / (first.size() + second.size() - shared);
  }
}
