package org.hardplus.rbm.sweep;

import java.math.BigInteger;
import java.util.List;
import org.hardplus.rbm.sweep.ScaledNetwork.Neuron;

/**
 * A neuron in limbs. Its y is a shift, which the high bits of the input settle, plus a lane of its
 * table.
 */
final class LimbNeuron {
  final boolean negative;

  /** By limb, then by bit. */
  final long[][] weights;

  /** By limb, then by lane. */
  final long[][] tables;

  private final Limbs limbs;
  private final long[] bias;
  private final long[] belowLeastLane;
  private final long[] aboveGreatestLane;

  /** The neuron counts as on or off only where y is further from zero than the clearance. */
  LimbNeuron(Neuron neuron, Limbs limbs, int laneBits, BigInteger clearance) {
    this.limbs = limbs;
    negative = neuron.negative();
    bias = limbs.split(neuron.bias());
    List<long[]> split = neuron.weights().stream().map(limbs::split).toList();
    weights = new long[limbs.count()][split.size()];
    tables = new long[limbs.count()][1 << laneBits];
    for (int k = 0; k < limbs.count(); k++) {
      for (int bit = 0; bit < split.size(); bit++) {
        weights[k][bit] = split.get(bit)[k];
      }
      Lanes.tabulate(tables[k], 0, weights[k]);
    }
    BigInteger least = clearance.negate();
    BigInteger greatest = clearance;
    for (BigInteger weight : neuron.weights().subList(0, laneBits)) {
      least = least.add(weight.min(BigInteger.ZERO));
      greatest = greatest.add(weight.max(BigInteger.ZERO));
    }
    belowLeastLane = limbs.split(least);
    aboveGreatestLane = limbs.split(greatest);
  }

  /** Sets the shift to y at an input whose lane bits are zero. */
  void shiftAt(long input, long[] shift) {
    for (int k = 0; k < shift.length; k++) {
      long[] row = weights[k];
      long sum = bias[k];
      for (long rest = input; rest != 0; rest &= rest - 1) {
        sum += row[Long.numberOfTrailingZeros(rest)];
      }
      shift[k] = sum;
    }
  }

  boolean isOffInAllLanes(long[] shift) {
    return limbs.isSumNegative(shift, aboveGreatestLane);
  }

  boolean isOnInAllLanes(long[] shift) {
    return !limbs.isSumNegative(shift, belowLeastLane);
  }

  /** Sets each lane to the last limb of the normal y, which is negative just where y is. */
  void signs(long[] shift, long[] signs) {
    if (shift.length == 1) {
      Lanes.setShifted(signs, tables[0], shift[0]);
      return;
    }
    Lanes.setSecondLimb(signs, limbs.width(), tables, shift);
    for (int k = 2; k < shift.length; k++) {
      Lanes.carryInto(signs, limbs.width(), tables[k], shift[k]);
    }
  }
}
