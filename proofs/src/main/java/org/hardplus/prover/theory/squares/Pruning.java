package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/**
 * Drops the members of bases that no solution can use. If a monomial arises only on diagonals, and
 * with one sign, those entries are zero. Repeated, this cuts a basis down to the Newton polytope.
 */
final class Pruning {
  private static final int RAISED = 1;
  private static final int LOWERED = 2;
  private static final int BOTH = RAISED | LOWERED;

  private Pruning() {}

  static List<GramBlock> prune(List<GramBlock> blocks, Fuel fuel) {
    List<GramBlock> kept = blocks;
    for (int before = -1; before != order(kept); ) {
      before = order(kept);
      Map<Monomial, Integer> moves = moves(kept, fuel);
      List<GramBlock> smaller = new ArrayList<>();
      for (GramBlock block : kept) {
        List<Integer> usable =
            IntStream.range(0, block.size())
                .filter(i -> canCancel(block.product(i, i), moves))
                .boxed()
                .toList();
        if (!usable.isEmpty()) {
          smaller.add(usable.size() == block.size() ? block : block.restrictedTo(usable));
        }
      }
      kept = smaller;
    }
    return kept;
  }

  /** The number of members in all the bases. */
  static int order(List<GramBlock> blocks) {
    return blocks.stream().mapToInt(GramBlock::size).sum();
  }

  private static boolean canCancel(Polynomial diagonal, Map<Monomial, Integer> moves) {
    return !diagonal.isZero()
        && Polynomials.monomials(diagonal).stream()
            .allMatch(monomial -> moves.getOrDefault(monomial, 0) == BOTH);
  }

  private static Map<Monomial, Integer> moves(List<GramBlock> blocks, Fuel fuel) {
    Map<Monomial, Integer> moves = new HashMap<>();
    for (GramBlock block : blocks) {
      for (int i = 0; i < block.size(); i++) {
        for (int j = 0; j <= i; j++) {
          Polynomial product = block.product(i, j);
          fuel.spend(1 + product.size() / 2);
          for (int k = 0; k < product.size(); k++) {
            int onDiagonal = product.coefficient(k).signum() > 0 ? RAISED : LOWERED;
            moves.merge(product.monomial(k), i == j ? onDiagonal : BOTH, (a, b) -> a | b);
          }
        }
      }
    }
    return moves;
  }
}
