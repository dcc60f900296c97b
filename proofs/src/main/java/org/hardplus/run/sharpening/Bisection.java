package org.hardplus.run.sharpening;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;

/**
 * Closes in on a threshold, from a value at which a claim fails and one at which it seems to hold.
 */
final class Bisection {
  /** Near the threshold a proof is hard, so each further try goes this much farther from it. */
  private static final BigDecimal RETREAT = BigDecimal.valueOf(30);

  private final ValueClaims claims;
  private final Threshold.Side side;
  private final int digits;
  private BigDecimal failing;
  private BigDecimal unrefuted;

  /** The nearest value that is proved, or else the one from which the search began. */
  private BigDecimal safe;

  Bisection(ValueClaims claims, BigDecimal failing, BigDecimal holding, int digits) {
    this.claims = claims;
    this.side = failing.compareTo(holding) < 0 ? Threshold.Side.LEAST : Threshold.Side.GREATEST;
    this.digits = digits;
    this.failing = failing;
    this.unrefuted = holding;
    this.safe = holding;
  }

  /** Nothing if the claim is proved at no value. */
  Optional<Threshold> find() {
    BigDecimal tested = failing;
    while (width().compareTo(unit()) > 0) {
      // A round number is often the threshold itself, which one try beside it shows.
      boolean round =
          unrefuted.stripTrailingZeros().precision() <= 2 && tested.compareTo(unrefuted) != 0;
      tested = round ? unrefuted : tested;
      probe(round ? inwards(unrefuted, unit().negate()) : middle());
    }
    Set<String> tried = new HashSet<>();
    for (BigDecimal reach = width(); ; reach = reach.multiply(RETREAT)) {
      boolean last = reach.compareTo(safe.subtract(failing).abs()) >= 0;
      BigDecimal end = last ? safe : inwards(failing, reach);
      Optional<Threshold> found =
          (claims.isWhole() ? Optional.<String>empty() : SimpleNumbers.between(failing, end))
              .filter(tried::add)
              .flatMap(this::atSimpleNumber);
      if (found.isPresent()) {
        return found;
      }
      Outcome outcome = claims.at(side, spelled(end), Verdict.PROVED, last || claims.isWhole());
      if (outcome.isTrue()) {
        return threshold(spelled(end), true, outcome, claims.isWhole());
      } else if (last) {
        return Optional.empty();
      } else if (outcome.verdict() == Verdict.REFUTED) {
        failing = end;
      }
    }
  }

  private void probe(BigDecimal value) {
    Outcome outcome = claims.briefly(spelled(value));
    if (outcome.verdict() == Verdict.REFUTED) {
      failing = value;
    } else {
      unrefuted = value;
      safe = outcome.isTrue() ? value : safe;
    }
  }

  private Optional<Threshold> atSimpleNumber(String value) {
    Outcome there = claims.at(side, value, Verdict.PROVED, true);
    if (there.isTrue()) {
      return threshold(value, true, there, true);
    } else if (there.verdict() != Verdict.REFUTED) {
      return Optional.empty();
    }
    return Optional.of(claims.past(side, value))
        .filter(Outcome::isTrue)
        .flatMap(past -> threshold(value, false, past, true));
  }

  private Optional<Threshold> threshold(
      String value, boolean attained, Outcome holding, boolean mayBeExact) {
    String failsAt = attained ? spelled(failing) : value;
    Outcome refuted = claims.at(side, failsAt, Verdict.REFUTED, true);
    if (refuted.verdict() != Verdict.REFUTED) {
      return Optional.empty();
    }
    Optional<Outcome> exactness =
        mayBeExact ? claims.failsOutside(side, value, !attained, refuted) : Optional.empty();
    return Optional.of(
        new Threshold(
            side,
            failsAt,
            refuted,
            value,
            attained,
            mayBeExact,
            holding,
            exactness.or(() -> claims.failsOutside(side, failsAt, true, refuted)),
            exactness));
  }

  private BigDecimal width() {
    return unrefuted.subtract(failing).abs();
  }

  /** That of the last digit wanted. It has a floor, since the threshold may be 0. */
  private BigDecimal unit() {
    BigDecimal size = failing.abs().min(unrefuted.abs());
    int magnitude = size.signum() == 0 ? -digits : size.precision() - size.scale();
    return claims.isWhole() ? BigDecimal.ONE : BigDecimal.ONE.scaleByPowerOfTen(magnitude - digits);
  }

  /** The shortest decimal near the middle. */
  private BigDecimal middle() {
    BigDecimal exact = failing.add(unrefuted).divide(BigDecimal.valueOf(2));
    BigDecimal third = width().divide(BigDecimal.valueOf(3), MathContext.DECIMAL64);
    int scale = Math.min(third.scale() - third.precision() + 1, unit().scale());
    return exact.setScale(scale, RoundingMode.HALF_EVEN);
  }

  private BigDecimal inwards(BigDecimal from, BigDecimal distance) {
    return side == Threshold.Side.LEAST ? from.add(distance) : from.subtract(distance);
  }

  static String spelled(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }
}
