package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import org.hardplus.checker.term.Term;

/** The value of a closed term by apfloat's functions, which share no code with the kernel's. */
public final class SecondOpinion {
  private static final int GUARD_DIGITS = 15;
  private static final int MAX_EXTRA_DIGITS = 1_000;
  private static final long WORK = 200_000;

  private SecondOpinion() {}

  /**
   * For printing beside an enclosure. One run that lands in a tight enclosure is enough; where
   * terms cancel exactly, the runs of {@link #of} would go on to a thousand digits.
   */
  public static Optional<BigDecimal> beside(Digits enclosure, Term number, int digits) {
    return run(number, decimals(digits + GUARD_DIGITS), digits)
        .map(found -> found.round(new MathContext(digits, RoundingMode.HALF_EVEN)))
        .filter(
            value ->
                enclosure.rounded().isPresent()
                    && value.compareTo(enclosure.lower()) >= 0
                    && value.compareTo(enclosure.upper()) <= 0)
        .or(() -> of(number, digits));
  }

  private static Decimals decimals(int digits) {
    return new Decimals(new ApfloatLibrary(), new MathContext(digits));
  }

  private static Optional<BigDecimal> run(Term number, Decimals decimals, int digits) {
    return Approximation.inDecimals(number, decimals, WORK + 20L * digits);
  }

  /**
   * The significant digits on which two working precisions agree. Empty if the term seems
   * undefined, is too much work, or does not settle.
   */
  public static Optional<BigDecimal> of(Term number, int digits) {
    MathContext shown = new MathContext(digits, RoundingMode.HALF_EVEN);
    Optional<BigDecimal> previous = Optional.empty();
    for (int extra = GUARD_DIGITS; extra <= MAX_EXTRA_DIGITS; extra *= 2) {
      Decimals decimals = decimals(digits + extra);
      Optional<BigDecimal> value = run(number, decimals, digits).map(found -> found.round(shown));
      // Two runs that both cancel everything agree on zero, so such an agreement counts only last.
      boolean suspect = decimals.cancelledDigits() > extra && 2 * extra <= MAX_EXTRA_DIGITS;
      if (value.isPresent() && previous.isPresent() && !suspect) {
        if (value.get().compareTo(previous.get()) == 0) {
          return value;
        }
      } else if (value.isEmpty() && !suspect) {
        return value;
      }
      previous = value;
    }
    return Optional.empty();
  }
}
