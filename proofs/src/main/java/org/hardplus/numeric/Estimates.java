package org.hardplus.numeric;

import org.hardplus.exact.Rational;

/** The arithmetic of doubles with their errors. It gives the same bits on every machine. */
public enum Estimates implements NumberSystem<Estimate> {
  DOUBLES;

  private static final int MAX_MULTIPLIED_POWER = 64;

  /** The magnitude of a result that may have underflowed. */
  private static final double TINY = Double.MIN_NORMAL / Estimate.ROUNDING;

  @Override
  public Estimate of(Rational value) {
    return of(Doubles.near(value));
  }

  @Override
  public Estimate of(double value) {
    return Estimate.of(value);
  }

  @Override
  public Estimate none() {
    return Estimate.UNDEFINED;
  }

  @Override
  public boolean isLost(Estimate x) {
    return x.isUndefined() || x.isUnknown();
  }

  @Override
  public double near(Estimate x) {
    return x.snapped();
  }

  @Override
  public int compare(Estimate x, Estimate y) {
    return add(x, negate(y)).sign();
  }

  @Override
  public Estimate add(Estimate x, Estimate y) {
    return x.isUndefined() || y.isUndefined()
        ? none()
        : Estimate.of(x.value() + y.value(), x.magnitude() + y.magnitude());
  }

  @Override
  public Estimate negate(Estimate x) {
    return new Estimate(-x.value(), x.magnitude());
  }

  @Override
  public Estimate multiply(Estimate x, Estimate y) {
    double reach = Math.abs(y.value()) + Estimate.ROUNDING * y.magnitude();
    return Estimate.of(
        x.value() * y.value(), Math.abs(x.value()) * y.magnitude() + reach * x.magnitude());
  }

  @Override
  public Estimate divide(Estimate x, Estimate y) {
    double ratio = x.value() / y.value();
    return y.sign() == 0
        ? Estimate.UNKNOWN
        : Estimate.of(
            ratio, (x.magnitude() + Math.abs(ratio) * y.magnitude()) / Math.abs(y.value()));
  }

  @Override
  public Estimate power(Estimate base, Estimate exponent) {
    double count = exponent.snapped();
    double size = Math.abs(base.value());
    double growth = size == 0 ? 0 : Math.abs(count) * base.magnitude() / size;
    if (count == Math.rint(count) && count >= 0 && count <= MAX_MULTIPLIED_POWER) {
      double value = 1;
      for (int i = 0; i < count; i++) {
        value *= base.value();
      }
      return Estimate.of(value, Math.abs(value) * (1 + growth));
    }
    double value = StrictMath.pow(base.value(), count);
    if (Double.isNaN(value)) {
      return base.sign() < 0 ? none() : Estimate.UNKNOWN;
    }
    if (size > 0 && count != Math.rint(count)) {
      growth += Math.abs(StrictMath.log(size)) * exponent.magnitude();
    }
    return Estimate.of(value, Math.abs(value) * (1 + growth) + (size == 0 ? 0 : TINY));
  }

  @Override
  public Estimate exp(Estimate x) {
    double value = StrictMath.exp(x.value());
    return Estimate.of(value, value + x.magnitude() * value + TINY);
  }

  @Override
  public Estimate log(Estimate x) {
    if (x.sign() <= 0) {
      return x.sign() < 0 ? none() : Estimate.UNKNOWN;
    }
    double log = StrictMath.log(x.value());
    return Estimate.of(log, Math.abs(log) + x.magnitude() / x.value());
  }

  @Override
  public Estimate sqrt(Estimate x) {
    if (x.sign() <= 0) {
      return x.sign() < 0 ? none() : Estimate.of(0, x.magnitude());
    }
    double root = Math.sqrt(x.value());
    return Estimate.of(root, root + x.magnitude() / root);
  }

  @Override
  public Estimate soft(Estimate x) {
    double value = Math.max(x.value(), 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(x.value())));
    return Estimate.of(value, value + x.magnitude() * Math.min(value, 1) + TINY);
  }

  @Override
  public Estimate floor(Estimate x) {
    return of(Math.floor(x.snapped()));
  }

  @Override
  public Estimate max(Estimate x, Estimate y) {
    int order = compare(x, y);
    return order == 0
        ? new Estimate(Math.max(x.value(), y.value()), Math.max(x.magnitude(), y.magnitude()))
        : order > 0 ? x : y;
  }
}
