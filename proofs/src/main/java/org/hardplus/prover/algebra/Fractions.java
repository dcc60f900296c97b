package org.hardplus.prover.algebra;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.jspecify.annotations.Nullable;

/**
 * Chooses short numbers inside intervals, which are open unless said otherwise. A missing end is
 * infinite.
 */
public final class Fractions {
  private static final Rational THIRD = Rational.of(1, 3);

  private Fractions() {}

  /** The number with the least denominator, and among those the nearest to zero. */
  public static Rational simplest(@Nullable Rational low, @Nullable Rational high) {
    if (high != null && high.signum() <= 0) {
      return simplest(high.negate(), low == null ? null : low.negate()).negate();
    }
    if (low == null || low.signum() < 0) {
      return Rational.ZERO;
    }
    List<Rational> wholes = new ArrayList<>();
    Rational from = low;
    Rational to = high;
    while (to != null && from.floor().add(Rational.ONE).compareTo(to) >= 0) {
      Rational whole = from.floor();
      wholes.add(whole);
      Rational next = to.subtract(whole).reciprocal();
      to = from.equals(whole) ? null : from.subtract(whole).reciprocal();
      from = next;
    }
    Rational value = from.floor().add(Rational.ONE);
    for (int i = wholes.size() - 1; i >= 0; i--) {
      value = wholes.get(i).add(value.reciprocal());
    }
    return value;
  }

  /** Where to cut, so that repeated cuts close in on any point. */
  public static Rational middle(@Nullable Rational low, @Nullable Rational high) {
    if ((low == null || low.signum() < 0) && (high == null || high.signum() > 0)) {
      return Rational.ZERO;
    }
    if (low == null || low.signum() < 0) {
      return middle(high == null ? null : high.negate(), low == null ? null : low.negate())
          .negate();
    }
    Rational far = low.floor().shiftLeft(1).add(Rational.ONE);
    if (high == null || high.compareTo(far.shiftLeft(3)) > 0) {
      return far;
    }
    Rational third = high.subtract(low).multiply(THIRD);
    return simplest(low.add(third), high.subtract(third));
  }

  /** As {@link #simplest}, but the ends count too. */
  public static Rational simplestWithin(Rational low, Rational high) {
    return Stream.of(low.equals(high) ? low : simplest(low, high), low, high)
        .min(Comparator.comparing(Rational::denominator).thenComparing(Rational::abs))
        .orElseThrow();
  }

  /** The same between two finite doubles, in either order. */
  public static Rational simplestWithin(double a, double b) {
    return simplestWithin(
        Rational.of(new BigDecimal(Math.min(a, b))), Rational.of(new BigDecimal(Math.max(a, b))));
  }
}
