package org.hardplus.rbm.partition;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Recipe;
import org.hardplus.rbm.work.Watcher;
import org.jspecify.annotations.Nullable;

/**
 * Of the masses of some states: their product, and the count and sum of those below a threshold.
 */
record MassTally(BigFloat product, long countBelow, @Nullable BigFloat sumBelow)
    implements Serializable {
  static final double SECONDS_PER_STATE = 3e-8;

  private static final MassTally EMPTY = new MassTally(BigFloat.ONE, 0, null);

  /** A tally of the states in each group of a symmetric target, with a threshold for each. */
  static <T> List<MassTally> ofGroups(
      Rbm rbm, Enumeration<T> states, Target target, List<BigFloat> thresholds, Watcher watcher) {
    return halving(states, target, thresholds)
        .run("distance", new Tallies(rbm, states.drift().bits(), target, thresholds), watcher);
  }

  private record Tallies(Rbm rbm, int bits, Target target, List<BigFloat> thresholds)
      implements Recipe {
    @Override
    public Halving<?> halving() {
      return MassTally.halving(Machine.of(rbm).enumeration(bits), target, thresholds);
    }
  }

  private static <T> Halving<List<MassTally>> halving(
      Enumeration<T> states, Target target, List<BigFloat> thresholds) {
    BigArithmetic big = new BigArithmetic(states.drift().bits());
    List<Integer> ones = target.groups().stream().map(Target.Group::ones).toList();
    List<T> limits = thresholds.stream().map(states.arithmetic()::of).toList();
    List<int[]> places = placesByOnes(states.blocks().lowBits());
    return states.ofBlocks(
        target.n(),
        block -> {
          List<T> masses = states.blocks().masses(block);
          List<MassTally> tallies = new ArrayList<>(Collections.nCopies(ones.size(), EMPTY));
          for (int g = 0; g < ones.size(); g++) {
            int low = ones.get(g) - Long.bitCount(block);
            if (low >= 0 && low < places.size()) {
              tallies.set(g, of(states.arithmetic(), masses, places.get(low), limits.get(g)));
            }
          }
          return tallies;
        },
        (left, right) ->
            IntStream.range(0, left.size())
                .mapToObj(g -> left.get(g).merge(right.get(g), big))
                .toList());
  }

  private static List<int[]> placesByOnes(int bits) {
    return IntStream.rangeClosed(0, bits)
        .mapToObj(
            k -> IntStream.range(0, 1 << bits).filter(x -> Integer.bitCount(x) == k).toArray())
        .toList();
  }

  private static <T> MassTally of(Arithmetic<T> arithmetic, List<T> masses, int[] places, T limit) {
    T product = arithmetic.of(BigFloat.ONE);
    T sum = null;
    long count = 0;
    for (int place : places) {
      T mass = masses.get(place);
      product = arithmetic.times(product, mass);
      if (arithmetic.isBelow(mass, limit)) {
        sum = sum == null ? mass : arithmetic.plus(sum, mass);
        count++;
      }
    }
    return new MassTally(
        arithmetic.exact(product), count, sum == null ? null : arithmetic.exact(sum));
  }

  private MassTally merge(MassTally other, BigArithmetic big) {
    if (equals(EMPTY) || other.equals(EMPTY)) {
      return equals(EMPTY) ? other : this;
    }
    BigFloat sum = sumBelow == null ? other.sumBelow : sumBelow;
    if (sumBelow != null && other.sumBelow != null) {
      sum = big.plus(big.of(sumBelow), big.of(other.sumBelow));
    }
    return new MassTally(big.times(product, other.product), countBelow + other.countBelow, sum);
  }
}
