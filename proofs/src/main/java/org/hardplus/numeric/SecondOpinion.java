package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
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
    return run(digits, GUARD_DIGITS)
        .evaluate(number)
        .map(found -> found.round(new MathContext(digits, RoundingMode.HALF_EVEN)))
        .filter(
            value ->
                enclosure.rounded().isPresent()
                    && value.compareTo(enclosure.lower()) >= 0
                    && value.compareTo(enclosure.upper()) <= 0)
        .or(() -> of(number, digits));
  }

  private static Approximation run(int digits, int extra) {
    return new Approximation(new ApfloatLibrary(), digits + extra, Map.of(), WORK + 20L * digits);
  }

  /**
   * The significant digits on which two working precisions agree. Empty if the term seems
   * undefined, is too much work, or does not settle.
   */
  public static Optional<BigDecimal> of(Term number, int digits) {
    MathContext shown = new MathContext(digits, RoundingMode.HALF_EVEN);
    Optional<BigDecimal> previous = Optional.empty();
    for (int extra = GUARD_DIGITS; extra <= MAX_EXTRA_DIGITS; extra *= 2) {
      Approximation run = run(digits, extra);
      Optional<BigDecimal> value = run.evaluate(number).map(found -> found.round(shown));
      // Two runs that both cancel everything agree on zero, so such an agreement counts only last.
      boolean suspect = run.leavesFewerThan(digits) && 2 * extra <= MAX_EXTRA_DIGITS;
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
