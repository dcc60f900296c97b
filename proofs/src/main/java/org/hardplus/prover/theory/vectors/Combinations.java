package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fuel;

/** Writes one vector as a linear combination of others, with polynomials for coefficients. */
final class Combinations {
  static final int MAX_PARTS = 3;

  private Combinations() {}

  /** Passes on the coefficients of each least set of candidates that makes up the target. */
  static <T> void each(
      Space space,
      Polynomial target,
      List<T> candidates,
      Function<T, Polynomial> member,
      BiConsumer<List<Polynomial>, List<T>> found) {
    extend(
        List.of(),
        candidates,
        chosen -> {
          Optional<List<Polynomial>> factors =
              solve(space, target, chosen.stream().map(member).toList());
          factors
              .filter(all -> all.stream().noneMatch(Polynomial::isZero))
              .ifPresent(all -> found.accept(all, chosen));
          return factors.isPresent();
        });
  }

  private static <T> void extend(List<T> chosen, List<T> candidates, Predicate<List<T>> suffices) {
    if (!chosen.isEmpty() && suffices.test(chosen)) {
      return;
    }
    for (int i = 0; i < candidates.size() && chosen.size() < MAX_PARTS; i++) {
      extend(
          Stream.concat(chosen.stream(), Stream.of(candidates.get(i))).toList(),
          candidates.subList(i + 1, candidates.size()),
          suffices);
    }
  }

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
