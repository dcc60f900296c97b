package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.WeightedSum;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Turns positive definite Gram matrices that nearly give zero into squares that give exactly 0. */
final class GramRounding {
  private static final List<Integer> PRECISIONS = List.of(2, 5, 9, 14, 20, 28, 40);

  private record Entry(int block, int i, int j, Polynomial product) {}

  private final Fuel fuel;
  private final List<GramBlock> blocks;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<Monomial, WeightedSum> byLeading = new HashMap<>();
  private int entriesUsed;

  private GramRounding(List<GramBlock> blocks, Fuel fuel) {
    this.fuel = fuel;
    this.blocks = blocks;
    for (int b = 0; b < blocks.size(); b++) {
      for (int i = 0; i < blocks.get(b).size(); i++) {
        for (int j = 0; j <= i; j++) {
          Polynomial product = blocks.get(b).product(i, j);
          entries.add(new Entry(b, i, j, i == j ? product : product.scale(Rational.TWO)));
        }
      }
    }
    entries.sort(Comparator.comparingInt(entry -> entry.product().size()));
  }

  /** Tries few bits first, for the sake of a short certificate. */
  static Optional<List<Summand>> exactly(
      List<GramBlock> blocks, List<double[][]> grams, Fuel fuel) {
    GramRounding rounding = new GramRounding(blocks, fuel);
    return PRECISIONS.stream()
        .map(bits -> rounding.round(grams, bits))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<List<Summand>> round(List<double[][]> grams, int bits) {
    Polynomial weights = project(grams, bits);
    List<Rational[][]> exact =
        blocks.stream().map(block -> new Rational[block.size()][block.size()]).toList();
    for (int k = 0; k < entries.size(); k++) {
      Entry entry = entries.get(k);
      exact.get(entry.block())[entry.i()][entry.j()] =
          Polynomials.coefficientOf(weights, Monomial.of(k));
    }
    List<Summand> summands = new ArrayList<>();
    for (int b = 0; b < blocks.size(); b++) {
      Optional<Summand> summand = Summand.of(blocks.get(b), exact.get(b), fuel);
      if (summand.isEmpty()) {
        return Optional.empty();
      }
      summands.add(summand.get());
    }
    return weights.isZero() ? Optional.empty() : Optional.of(summands);
  }

  /** Rounds every entry, and lets those with the shortest products take up the error. */
  private Polynomial project(List<double[][]> grams, int bits) {
    List<Polynomial> values = new ArrayList<>();
    List<Polynomial> weights = new ArrayList<>();
    for (int k = 0; k < entries.size(); k++) {
      Entry entry = entries.get(k);
      Rational weight =
          Rational.of(Math.round(Math.scalb(grams.get(entry.block())[entry.i()][entry.j()], bits)));
      fuel.spend(2 + 2L * entry.product().size());
      values.add(entry.product().scale(weight));
      weights.add(Polynomial.of(Monomial.of(k), weight));
    }
    WeightedSum error = reduce(new WeightedSum(Polynomials.sum(values), Polynomial.ZERO));
    while (!error.value().isZero()) {
      WeightedSum pivot = reduce(WeightedSum.of(entries.get(entriesUsed).product(), entriesUsed));
      entriesUsed++;
      if (!pivot.value().isZero()) {
        byLeading.put(Polynomials.leading(pivot.value()), pivot);
        error = reduce(error);
      }
    }
    return Polynomials.sum(weights).add(error.weights());
  }

  private WeightedSum reduce(WeightedSum mix) {
    WeightedSum reduced = mix;
    while (!reduced.value().isZero()) {
      WeightedSum pivot = byLeading.get(Polynomials.leading(reduced.value()));
      if (pivot == null) {
        break;
      }
      Rational factor = reduced.ratio(pivot);
      fuel.spend(
          (2L + factor.bitLength() / 16) * (pivot.value().size() + pivot.weights().size())
              + (reduced.value().size() + reduced.weights().size()) / 4);
      reduced = reduced.minus(pivot, factor);
    }
    return reduced;
  }
}
