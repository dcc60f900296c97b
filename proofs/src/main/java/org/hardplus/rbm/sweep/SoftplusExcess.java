package org.hardplus.rbm.sweep;

import java.math.BigDecimal;
import java.util.Arrays;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.network.Network;

/**
 * Sums in doubles by how much softplus neurons exceed their hardplus parts, which are summed in
 * integers. The terms are positive, so the error is a small share of the excess, however large the
 * weights are and however close to hardplus the network is. A unit is 1/scale.
 */
final class SoftplusExcess {
  /** With these two limits, no term overflows or underflows. */
  static final int MAX_SCALE_BITS = 900;

  private static final int MAX_OUTPUT_WEIGHT_BITS = 40;

  private final ScaledNetwork network;
  private final Limbs limbs;
  private final double cutoff;
  private final long[][] planes;
  private final double[] ys;
  private final double[] sums;
  private double greatestSum;

  SoftplusExcess(ScaledNetwork network, Limbs limbs, int laneBits) {
    this.network = network;
    this.limbs = limbs;
    cutoff = cutoff(network);
    planes = new long[limbs.count()][1 << laneBits];
    ys = new double[1 << laneBits];
    sums = new double[1 << laneBits];
  }

  static boolean suits(Network network) {
    Rational most = Rational.ONE.shiftLeft(MAX_OUTPUT_WEIGHT_BITS);
    Rational least = most.reciprocal();
    return network.outputWeights().stream()
        .map(Rational::abs)
        .allMatch(
            size -> size.isZero() || (size.compareTo(least) >= 0 && size.compareTo(most) <= 0));
  }

  /** A |y| from which on the excess is below one unit, as log 2 < 0.7. It is below 660. */
  static int cutoff(ScaledNetwork network) {
    return 7 * (network.scale().bitLength() + MAX_OUTPUT_WEIGHT_BITS) / 10 + 1;
  }

  /**
   * Bounds the error of a sum of so many terms, relative to the computed sum. |y| is found to 2^-50
   * of its size, so to 2^-40.6, and as |g'| <= g, that is also its share in the error of g. Each
   * product and sum adds 2^-53. The rest of the bound covers the products of errors.
   */
  static Rational relativeError(int terms) {
    return Rational.of(new BigDecimal(2 * SoftplusGap.RELATIVE_ERROR))
        .add(Rational.of(terms).shiftLeft(-52));
  }

  /** Adds gain·g(|y|/gain) in each lane. */
  void add(LimbNeuron neuron, long[] shift, double gain) {
    convert(neuron, shift);
    double reciprocal = 1 / gain;
    for (int lane = 0; lane < sums.length; lane++) {
      double t = Math.abs(ys[lane]) * reciprocal;
      if (t < cutoff) {
        sums[lane] += gain * SoftplusGap.at(t);
      }
    }
  }

  /**
   * Horner's rule on normal limbs is exact until the value passes 2^53, and nothing cancels after
   * that. So the error is under 2^-51 of y, or else y is far past the cutoff and becomes infinite.
   */
  private void convert(LimbNeuron neuron, long[] shift) {
    for (int k = 0; k < planes.length; k++) {
      Lanes.setShifted(planes[k], neuron.tables[k], shift[k]);
    }
    limbs.carry(planes);
    Arrays.fill(ys, 0);
    double radix = 1L << limbs.width();
    for (int k = limbs.top(); k >= 0; k--) {
      long[] plane = planes[k];
      for (int lane = 0; lane < ys.length; lane++) {
        ys[lane] = ys[lane] * radix + (double) plane[lane];
      }
    }
  }

  /** Adds the whole units of each lane's sum to the integers, and starts again from zero. */
  void moveTo(long[][] integers) {
    for (int lane = 0; lane < sums.length; lane++) {
      double rest = sums[lane];
      sums[lane] = 0;
      greatestSum = Math.max(greatestSum, rest);
      for (int k = limbs.top(); k >= 0; k--) {
        long limb = (long) Math.scalb(rest, -k * limbs.width());
        rest -= Math.scalb((double) limb, k * limbs.width());
        integers[k][lane] += limb;
      }
    }
  }

  /**
   * Bounds the error of every sum so far. Softplus has a slope below 1, so rounding a neuron's
   * weights costs under n + 1 units; the cutoff costs one more, and so does dropping the fraction.
   */
  Rational radius(int neurons) {
    Rational units = Rational.of(neurons * (network.n() + 3L));
    Rational rounding = Rational.of(new BigDecimal(greatestSum)).multiply(relativeError(neurons));
    return units.add(rounding).divide(Rational.of(network.scale()));
  }
}
