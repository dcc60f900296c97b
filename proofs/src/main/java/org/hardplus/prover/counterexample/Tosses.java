package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.algebra.Folding;

/** Makes variables independent in a product space, by letting each depend on a coin of its own. */
final class Tosses {
  private static final int COMPARED_ENTRIES = 5;

  private final FiniteSpace space;
  private final List<Term> tossers = new ArrayList<>();

  Tosses(FiniteSpace space) {
    this.space = space;
  }

  /**
   * The equations that do so. Once the coins have run out, the variables are constant.
   *
   * @param entry gives the value at an outcome, an index and a coordinate
   */
  Term independent(List<Term> indices, Function<List<Term>, Term> entry) {
    List<Term> equations = new ArrayList<>();
    Set<Integer> taken = new HashSet<>();
    for (Term index : indices) {
      BiFunction<Integer, Integer, Term> at =
          (outcome, i) -> entry.apply(List.of(Terms.number(outcome + 1L), index, Terms.number(i)));
      int coins = coins(at.apply(0, 1), indices.size() == 2);
      coins = taken.add(coins) ? coins : 0;
      for (int outcome = 1; outcome < space.size(); outcome++) {
        int like = Integer.bitCount(outcome & coins) % 2 * Integer.lowestOneBit(coins);
        for (int i = 1; i <= COMPARED_ENTRIES && like != outcome; i++) {
          equations.add(
              Folding.calculated(Op.EQUAL, List.of(at.apply(outcome, i), at.apply(like, i))));
        }
      }
    }
    return Terms.all(equations);
  }

  /** As a set of bits. The parity of two fair coins is independent of each of them. */
  private int coins(Term variable, boolean inPair) {
    if (!tossers.contains(variable)) {
      tossers.add(variable);
    }
    int position = tossers.indexOf(variable);
    if (position < space.coins()) {
      return 1 << position;
    }
    return inPair && position == 2 && space.coins() == 2 && space.isUniform() ? 3 : 0;
  }
}
