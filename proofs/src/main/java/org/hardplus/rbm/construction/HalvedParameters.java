package org.hardplus.rbm.construction;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;

/**
 * The parameters with which n + ceil(N/2) neurons compute a function of w·x: the β, L and G of
 * compact.projection. Each is whole, so that dyadic targets on whole values give dyadic weights.
 */
record HalvedParameters(Rational beta, Rational gate, Rational kink) {
  static final int OPERATIONS = 100;

  static long neurons(int inputs, long values) {
    return inputs + (values + 1) / 2;
  }

  /** For the targets t at the ascending values v, and inputs of at least the margin. */
  static HalvedParameters of(
      List<Rational> t, List<Rational> v, List<Rational> w, Rational margin) {
    Rational kink = Rational.ZERO;
    for (int k = 1; k + 1 < v.size(); k++) {
      kink = kink.max(margin.divide(v.get(k + 1).subtract(v.get(k))).ceil());
    }
    Rational beta = beta(t, v, kink);
    return new HalvedParameters(beta, gate(w, beta, margin), kink);
  }

  /** A β for which t - βv² bends upward by at least the kink at each value. */
  static Rational beta(List<Rational> t, List<Rational> v, Rational kink) {
    Rational beta = Rational.ZERO;
    for (int k = 1; k + 1 < v.size(); k++) {
      Rational bend = slope(t, v, k).subtract(slope(t, v, k - 1)).subtract(kink);
      beta = beta.min(bend.divide(v.get(k + 1).subtract(v.get(k - 1))).floor());
    }
    return beta;
  }

  /** An L that outweighs each β w_j w·x by the margin. */
  static Rational gate(List<Rational> w, Rational beta, Rational margin) {
    Rational largest = Calculations.largestMagnitude(w.stream()).multiply(Calculations.norm(w));
    return beta.abs().multiply(largest).add(margin).ceil();
  }

  private static Rational slope(List<Rational> t, List<Rational> v, int k) {
    return t.get(k + 1).subtract(t.get(k)).divide(v.get(k + 1).subtract(v.get(k)));
  }

  /** So many numbers from the first on, a step apart. */
  static List<Rational> grid(Rational first, Rational step, int count) {
    return Stream.iterate(first, step::add).limit(count).toList();
  }

  Template fill(Template text, int values) {
    return text.with("N", values).with("beta", beta).with("L", gate).with("G", kink);
  }
}
