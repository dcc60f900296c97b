package org.hardplus.rbm.constants;

import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;

/**
 * The constants with which n² + 1 hardplus neurons compute a symmetric function, in Theorem 7 of
 * Martens et al. (2013). The library martens2013 has the same definitions.
 *
 * @param d the offset, which is added to every target and taken away by the output bias
 * @param m the M that keeps a neuron off when its own bit is 0
 * @param blocks block 1 first
 */
public record Constants(Targets targets, Rational d, Rational m, List<Block> blocks) {
  /** Keeps the printed table below about 100 MB. */
  private static final long MAX_TABLE_BITS = 1 << 24;

  /**
   * Block j outputs max(0, γX(e - X)) where X bits are 1. The blocks from j on add up to aX² + bX.
   */
  public record Block(int j, Rational gamma, Rational e, Rational a, Rational b) {}

  /** The constants with the default d and M. */
  public static Constants of(Targets targets) {
    return of(targets, Optional.empty(), Optional.empty());
  }

  /** Throws {@link InputError} if the construction fails with a chosen d or M. */
  public static Constants of(
      Targets targets, Optional<Rational> chosenD, Optional<Rational> chosenM) {
    Rational d = chosenD.orElseGet(() -> defaultD(targets));
    long longest =
        targets.values().stream().mapToInt(Rational::bitLength).reduce(d.bitLength(), Math::max);
    LimitException.check(
        "n times the bits in d or in a target", targets.n() * longest, MAX_TABLE_BITS);
    Parabolas curves = new Parabolas(targets, d);
    curves.checkD();
    Rational m = chosenM.orElseGet(() -> simpleNumberAbove(curves.boundOnM()));
    curves.checkM(m);
    return new Constants(targets, d, m, curves.blocks());
  }

  /** 2n²Σ|t|, or 1 where that is zero. */
  public static Rational defaultD(Targets targets) {
    Rational bound = boundOnD(targets);
    return bound.isZero() ? Rational.ONE : bound;
  }

  /** 2n²Σ|t|. The theorem covers every positive d from here up. */
  public static Rational boundOnD(Targets targets) {
    return Rational.of(2L * targets.n() * targets.n()).multiply(targets.total());
  }

  /** Whether d meets the theorem's hypothesis, which is sufficient but not necessary. */
  public boolean meetsBoundOnD() {
    return d.signum() > 0 && d.compareTo(boundOnD(targets)) >= 0;
  }

  /** The least integer of at most two significant digits above a number that is not negative. */
  private static Rational simpleNumberAbove(Rational bound) {
    Rational next = bound.floor().add(Rational.ONE);
    return Rational.of(Digits.decimal(next, new MathContext(2, RoundingMode.CEILING)));
  }
}
