package org.hardplus.rbm.sweep;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The least and the greatest sum in each class of a goal, kept as limbs, so that only these become
 * fractions. Inputs must come in increasing order, and the first wins a tie.
 */
final class Tally {
  private final ScaledNetwork network;
  private final Limbs limbs;
  private final Goal goal;
  private final Extremes least;
  private final Extremes greatest;
  private Summary compared = Summary.EMPTY;

  Tally(ScaledNetwork network, Limbs limbs, Goal goal) {
    this.network = network;
    this.limbs = limbs;
    this.goal = goal;
    this.least = new Extremes(-1);
    this.greatest = new Extremes(1);
  }

  /** Takes the normal sums of the inputs from the first on. */
  void add(long first, long[][] planes) {
    if (goal.classes() == 0) {
      compareEach(first, planes);
      return;
    }
    long[] tops = planes[limbs.top()];
    long[] lows = least.tops;
    long[] highs = greatest.tops;
    for (int lane = nextCandidate(first, tops, 0, lows, highs);
        lane < tops.length;
        lane = nextCandidate(first, tops, lane + 1, lows, highs)) {
      int kind = goal.classOf(first + lane);
      least.offer(kind, first + lane, planes, lane);
      greatest.offer(kind, first + lane, planes, lane);
    }
  }

  /** The next lane that is not plainly between the extremes of its class. */
  private int nextCandidate(long first, long[] tops, int from, long[] lows, long[] highs) {
    for (int lane = from; lane < tops.length; lane++) {
      int kind = goal.classOf(first + lane);
      if (tops[lane] <= lows[kind] || tops[lane] >= highs[kind]) {
        return lane;
      }
    }
    return tops.length;
  }

  private void compareEach(long first, long[][] planes) {
    long[] sum = new long[limbs.count()];
    for (int lane = 0; lane < planes[0].length; lane++) {
      copy(planes, lane, sum);
      compared = compared.merge(compare(first + lane, sum));
    }
  }

  Summary summary() {
    return compared.merge(least.summary()).merge(greatest.summary());
  }

  private Summary compare(long input, long[] sum) {
    return Summary.of(goal, input, network.output(limbs.join(sum)));
  }

  private static void copy(long[][] planes, int lane, long[] sum) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] = planes[k][lane];
    }
  }

  /** The extreme in one direction of each class. It starts at a value that no sum reaches. */
  private final class Extremes {
    private final int direction;
    private final long[][] sums = new long[goal.classes()][limbs.count()];
    private final long[] tops = new long[goal.classes()];
    private final long[] inputs = new long[goal.classes()];

    Extremes(int direction) {
      this.direction = direction;
      Arrays.fill(inputs, -1);
      Arrays.fill(tops, -direction * Long.MAX_VALUE);
    }

    void offer(int kind, long input, long[][] planes, int lane) {
      long[] held = sums[kind];
      int top = held.length - 1;
      int order = Long.compare(planes[top][lane], tops[kind]);
      for (int k = top - 1; order == 0 && k >= 0; k--) {
        order = Long.compare(planes[k][lane], held[k]);
      }
      if (order * direction > 0) {
        copy(planes, lane, held);
        tops[kind] = held[top];
        inputs[kind] = input;
      }
    }

    Summary summary() {
      return IntStream.range(0, inputs.length)
          .filter(kind -> inputs[kind] >= 0)
          .mapToObj(kind -> compare(inputs[kind], sums[kind]))
          .reduce(Summary.EMPTY, Summary::merge);
    }
  }
}
