package org.hardplus.rbm.sweep;

import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.sweep.ScaledNetwork.Neuron;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates any scaled network in 64-bit lanes, with as many limbs as its bound needs. The inputs
 * that differ only in their lane bits are a leaf. A neuron that is off on a whole leaf is skipped,
 * and those that are on throughout are summed as one affine function.
 */
final class LimbEvaluator implements Evaluator {
  private static final int LANE_BITS = 9;

  private final ScaledNetwork network;
  private final Limbs limbs;
  private final int laneBits;
  private final List<LimbNeuron> neurons;

  /** Only a threshold network has these. */
  private final List<long[]> gains;

  /** The gains of a softplus network, each within 2^-52 of its size. */
  private final double[] sizes;

  LimbEvaluator(ScaledNetwork network) {
    this.network = network;
    List<Neuron> scaled = network.neurons();
    BigInteger bound =
        scaled.stream().map(this::boundBeyondReach).reduce(network.reach(), BigInteger::add);
    limbs = Limbs.holding(bound, (scaled.size() + 1L) * (network.n() + 2));
    long bytesPerLane = (long) Long.BYTES * limbs.count() * (scaled.size() + 8);
    laneBits = Lanes.bits(Math.min(network.n(), LANE_BITS), bytesPerLane);
    neurons =
        scaled.stream()
            .map(neuron -> new LimbNeuron(neuron, limbs, laneBits, clearance(neuron)))
            .toList();
    gains =
        scaled.stream()
            .filter(neuron -> is(Activation.THRESHOLD))
            .map(neuron -> limbs.split(neuron.gain().numerator()))
            .toList();
    sizes =
        scaled.stream()
            .filter(neuron -> is(Activation.SOFTPLUS))
            .mapToDouble(
                neuron -> Digits.decimal(neuron.gain(), MathContext.DECIMAL128).doubleValue())
            .toArray();
  }

  private boolean is(Activation activation) {
    return network.activation() == activation;
  }

  /** A softplus neuron's clearance is also above its excess over hardplus. */
  private BigInteger boundBeyondReach(Neuron neuron) {
    return is(Activation.THRESHOLD) ? neuron.gain().numerator() : clearance(neuron);
  }

  private BigInteger clearance(Neuron neuron) {
    Rational cutoff = Rational.of(is(Activation.SOFTPLUS) ? SoftplusExcess.cutoff(network) : 0);
    return neuron.gain().multiply(cutoff).ceil().numerator();
  }

  @Override
  public String method() {
    String integers =
        limbs.count() == 1 ? "64-bit integers" : "integers of " + limbs.count() + " limbs";
    return is(Activation.SOFTPLUS) ? integers + " and doubles with an error bound" : integers;
  }

  @Override
  public double nanosPerInput() {
    double perLimb = 0.2 + 40.0 / (1 << laneBits) + (is(Activation.SOFTPLUS) ? 3 : 0);
    return limbs.count() * (3 + neurons.size() * perLimb);
  }

  @Override
  public double nanosPerComparison() {
    return 1000 + 300.0 * limbs.count() * limbs.count();
  }

  @Override
  public int leastCubeBits() {
    return laneBits;
  }

  @Override
  public Summary summarize(Cube cube, Goal goal) {
    Tally tally = new Tally(network, limbs, goal);
    Side added = new Side(false);
    Side subtracted = new Side(true);
    boolean signed = neurons.stream().anyMatch(neuron -> neuron.negative);
    for (long first = cube.first(); first < cube.end(); first += 1L << laneBits) {
      added.evaluate(first);
      if (signed) {
        subtracted.evaluate(first);
        for (int k = 0; k < limbs.count(); k++) {
          Lanes.subtract(added.sums[k], subtracted.sums[k]);
        }
      }
      limbs.carry(added.sums);
      tally.add(first, added.sums);
    }
    return tally.summary().merge(Summary.within(added.radius().add(subtracted.radius())));
  }

  /** The working space of one thread for the neurons whose output weights have one sign. */
  private final class Side {
    private final int[] members;
    private final long[][] sums = new long[limbs.count()][1 << laneBits];
    private final long[] signs = new long[1 << laneBits];
    private final long[][] shifts;
    private final int[] crossing;
    private final long[] constant = new long[limbs.count()];
    private final long[][] slopes = new long[limbs.count()][laneBits];
    private final @Nullable SoftplusExcess excess;

    Side(boolean negative) {
      members =
          IntStream.range(0, neurons.size())
              .filter(j -> neurons.get(j).negative == negative)
              .toArray();
      shifts = new long[members.length][limbs.count()];
      crossing = new int[members.length];
      excess = is(Activation.SOFTPLUS) ? new SoftplusExcess(network, limbs, laneBits) : null;
    }

    void evaluate(long first) {
      int count = sortOut(first);
      for (int k = 0; k < limbs.count(); k++) {
        Lanes.tabulate(sums[k], constant[k], slopes[k]);
      }
      for (int i = 0; i < count; i++) {
        addLaneByLane(crossing[i], shifts[i]);
      }
      if (excess != null) {
        excess.moveTo(sums);
      }
    }

    /** Sums the neurons that are on throughout the leaf, and lists those that may switch in it. */
    private int sortOut(long first) {
      Arrays.fill(constant, 0);
      Arrays.stream(slopes).forEach(row -> Arrays.fill(row, 0));
      int count = 0;
      for (int j : members) {
        LimbNeuron neuron = neurons.get(j);
        long[] shift = shifts[count];
        neuron.shiftAt(first, shift);
        if (neuron.isOnInAllLanes(shift)) {
          addAffine(j, shift);
        } else if (!neuron.isOffInAllLanes(shift)) {
          crossing[count++] = j;
        }
      }
      return count;
    }

    private void addAffine(int j, long[] shift) {
      for (int k = 0; k < shift.length; k++) {
        if (is(Activation.THRESHOLD)) {
          constant[k] += gains.get(j)[k];
        } else {
          constant[k] += shift[k];
          long[] weights = neurons.get(j).weights[k];
          for (int bit = 0; bit < laneBits; bit++) {
            slopes[k][bit] += weights[bit];
          }
        }
      }
    }

    private void addLaneByLane(int j, long[] shift) {
      LimbNeuron neuron = neurons.get(j);
      if (is(Activation.HARDPLUS) && shift.length == 1) {
        Lanes.addHardplus(sums[0], neuron.tables[0], shift[0]);
        return;
      }
      neuron.signs(shift, signs);
      for (int k = 0; k < shift.length; k++) {
        if (is(Activation.THRESHOLD)) {
          Lanes.addUnlessNegative(sums[k], signs, gains.get(j)[k]);
        } else {
          Lanes.addUnlessNegative(sums[k], signs, neuron.tables[k], shift[k]);
        }
      }
      if (excess != null) {
        excess.add(neuron, shift, sizes[j]);
      }
    }

    Rational radius() {
      return excess == null ? Rational.ZERO : excess.radius(members.length);
    }
  }
}
