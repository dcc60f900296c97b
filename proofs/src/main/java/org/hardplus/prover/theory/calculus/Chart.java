package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.exact.Polynomial;
import org.hardplus.numeric.Estimate;
import org.hardplus.numeric.Estimates;

/** What sampling says of the signs of a function on a range. */
final class Chart {
  private static final int REFINEMENTS = 70;

  /** A stretch in which the function has a zero, or comes too close to one to tell. */
  record Zero(double from, double to, int signBefore, int signAfter) {
    boolean crosses() {
      return signBefore != signAfter;
    }

    boolean contains(Place point) {
      return from <= point.value() && point.value() <= to;
    }

    double edge(Side side) {
      return side == Side.LOW ? from : to;
    }
  }

  private record Sample(double x, Estimate y) {}

  private final RealLine line;
  private final Polynomial f;
  private final List<Sample> samples = new ArrayList<>();
  private final List<Zero> zeros = new ArrayList<>();
  private boolean partlyUndefined;

  Chart(RealLine line, Polynomial f, OpenInterval range) {
    this.line = line;
    this.f = f;
    for (double x : range.samples()) {
      Sample sample = sample(x);
      partlyUndefined |= sample.y().isUndefined();
      if (sample.y().sign() != 0) {
        samples.add(sample);
      }
    }
    for (int i = 1; i < samples.size(); i++) {
      Sample before = samples.get(i - 1);
      Sample here = samples.get(i);
      if (before.y().sign() != here.y().sign()) {
        zeros.add(zero(before, here, here, before));
      } else if (i + 1 < samples.size() && isDip(before, here, samples.get(i + 1))) {
        examineDip(before, samples.get(i + 1));
      }
    }
  }

  private Sample sample(double x) {
    return new Sample(x, line.value(f, x));
  }

  private static boolean isDip(Sample before, Sample here, Sample after) {
    int sign = here.y().sign();
    return after.y().sign() == sign
        && sign * here.y().value() < sign * before.y().value()
        && sign * here.y().value() <= sign * after.y().value()
        && Estimates.DOUBLES.compare(
                Estimates.DOUBLES.add(before.y(), after.y()),
                Estimates.DOUBLES.add(here.y(), here.y()))
            != 0;
  }

  /** Looks between two samples of one sign for a place that does not have it. */
  private void examineDip(Sample before, Sample after) {
    int sign = before.y().sign();
    double low = before.x();
    double high = after.x();
    for (int i = 0; i < REFINEMENTS; i++) {
      Sample left = sample(low + 0.45 * (high - low));
      Sample right = sample(low + 0.55 * (high - low));
      boolean leftLower = sign * left.y().value() < sign * right.y().value();
      Sample lower = leftLower ? left : right;
      if (lower.y().sign() == -sign) {
        zeros.add(zero(before, lower, lower, before));
        zeros.add(zero(lower, after, after, lower));
        return;
      }
      if (lower.y().sign() == 0) {
        zeros.add(zero(before, lower, after, lower));
        return;
      }
      low = leftLower ? low : left.x();
      high = leftLower ? right.x() : high;
    }
  }

  private Zero zero(Sample before, Sample pastBefore, Sample after, Sample pastAfter) {
    return new Zero(
        edge(before, pastBefore), edge(after, pastAfter), before.y().sign(), after.y().sign());
  }

  /** The last place on the way from one sample to another that has the sign of the first. */
  private double edge(Sample from, Sample to) {
    double good = from.x();
    double bad = to.x();
    for (int i = 0; i < REFINEMENTS && Math.abs(good - bad) > 1e-14 * Math.abs(good); i++) {
      double middle = (good + bad) / 2;
      if (sample(middle).y().sign() == from.y().sign()) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  }

  List<Zero> zeros() {
    return zeros;
  }

  /** Zero if no sample has a clear sign. */
  int signNear(Side side) {
    return samples.isEmpty()
        ? 0
        : samples.get(side == Side.LOW ? 0 : samples.size() - 1).y().sign();
  }

  /** Whether no sample is undefined or has the opposite sign. */
  boolean allows(int sign) {
    return !partlyUndefined
        && signNear(Side.LOW) != -sign
        && zeros.stream().noneMatch(Zero::crosses);
  }

  /** The range from one end up to a simple number short of the nearest zero. */
  OpenInterval run(OpenInterval range, Side side) {
    if (zeros.isEmpty()) {
      return range;
    }
    double stop = zeros.get(side == Side.LOW ? 0 : zeros.size() - 1).edge(side);
    double room = Math.min(Math.abs(stop - range.end(side).value()), Math.max(1, Math.abs(stop)));
    double back = -side.inward() * room;
    return range.upTo(side, Place.between(stop + back / 16, stop + back / 2));
  }
}
