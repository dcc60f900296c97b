package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fuel;

/** Writes one vector as a linear combination of others, with polynomials for coefficients. */
final class Combinations {
  private Combinations() {}

  /** The coefficients, by Gaussian elimination wherever its divisions are exact. */
  static Optional<List<Polynomial>> solve(
      Space space, Polynomial target, List<Polynomial> members) {
    Fuel fuel = space.outside().branch().fuel();
    fuel.spend(10L * members.size());
    if (members.isEmpty()) {
      return target.isZero() ? Optional.of(List.of()) : Optional.empty();
    }
    Polynomial first = members.get(0);
    for (var pivot : space.parts(first).entrySet()) {
      // What is left of each vector once a multiple of the first has removed this part.
      List<Polynomial> ratios = new ArrayList<>();
      List<Polynomial> reduced = new ArrayList<>();
      for (Polynomial other : Stream.concat(Stream.of(target), members.stream().skip(1)).toList()) {
        Powers.exactQuotient(
                space.parts(other).getOrDefault(pivot.getKey(), Polynomial.ZERO),
                pivot.getValue(),
                fuel)
            .ifPresent(
                ratio -> {
                  ratios.add(ratio);
                  reduced.add(other.subtract(first.multiply(ratio)));
                });
      }
      if (ratios.size() == members.size()) {
        return solve(space, reduced.get(0), reduced.subList(1, reduced.size()))
            .map(
                rest -> {
                  Polynomial own = ratios.get(0);
                  for (int i = 0; i < rest.size(); i++) {
                    own = own.subtract(rest.get(i).multiply(ratios.get(i + 1)));
                  }
                  return Stream.concat(Stream.of(own), rest.stream()).toList();
                });
      }
    }
    return Optional.empty();
  }
}
