package org.hardplus.prover.theory.calculus;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hardplus.exact.Rational;

/** An open interval. A fact on it may rest on the two assumptions that put the variable inside. */
record OpenInterval(Place low, Place high) {
  static final OpenInterval LINE = new OpenInterval(Place.FAR_LEFT, Place.FAR_RIGHT);

  private static final int EVEN_SAMPLES = 31;

  /** Distances from an end: dense near 1, and sparse towards very small and very large ones. */
  private static final double[] OFFSETS =
      IntStream.rangeClosed(-36, 48)
          .mapToDouble(k -> 1.013 * StrictMath.pow(2, k / 4.0 + StrictMath.pow(k / 18.0, 5)))
          .toArray();

  Place end(Side side) {
    return side == Side.LOW ? low : high;
  }

  /** The part between this end and the cut. */
  OpenInterval upTo(Side side, Place cut) {
    return side == Side.LOW ? new OpenInterval(low, cut) : new OpenInterval(cut, high);
  }

  boolean isBounded() {
    return low.isFinite() && high.isFinite();
  }

  /** Whether the number is inside by more than a rounding error. */
  boolean contains(double x) {
    double slack = 1e-13 * Math.abs(x);
    return low.value() < x - slack && x + slack < high.value();
  }

  /** A simple number well inside. */
  Place middle() {
    if (isBounded()) {
      double third = (high.value() - low.value()) / 3;
      return Place.between(low.value() + third, high.value() - third);
    }
    if (contains(0)) {
      return Place.of(Rational.ZERO);
    }
    Side side = low.isFinite() ? Side.LOW : Side.HIGH;
    double start = end(side).value();
    double step = side.inward() * Math.max(1, Math.abs(start));
    return Place.between(start + step, start + 2 * step);
  }

  /** Rising numbers inside, which crowd towards the ends and towards zero. */
  double[] samples() {
    double width = high.value() - low.value();
    DoubleStream.Builder samples = DoubleStream.builder();
    for (double offset : OFFSETS) {
      if (!isBounded()) {
        samples.add(low.value() + offset).add(high.value() - offset);
      } else if (offset < 0.5) {
        samples.add(low.value() + offset * width).add(high.value() - offset * width);
      }
      if (width > EVEN_SAMPLES && contains(0)) {
        samples.add(offset).add(-offset);
      }
    }
    for (int i = 1; i < EVEN_SAMPLES && isBounded(); i++) {
      samples.add(low.value() + width * i / EVEN_SAMPLES);
    }
    return samples.build().filter(this::contains).sorted().toArray();
  }
}
