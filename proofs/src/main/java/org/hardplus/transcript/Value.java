package org.hardplus.transcript;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;

/** A term without variables, and the kernel's enclosure of it. */
public record Value(Term term, Interval enclosure) {
  static final int DIGITS = 15;
  static final int FIRST_BITS = 128;
  static final int LAST_BITS = 8192;
  static final long WORK = 5_000_000;

  private static final MathContext NEAREST = new MathContext(DIGITS);
  private static final int MAX_EXACT_BITS = 200;

  /** Raises the precision until the digits are settled. Empty if there is no enclosure in reach. */
  static Optional<Value> of(Term term) {
    Optional<Value> best = Optional.empty();
    for (int bits = FIRST_BITS;
        bits <= LAST_BITS && !best.map(Value::isSettled).orElse(false);
        bits *= 4) {
      try {
        best = Optional.of(new Value(term, new Evaluator(Map.of(), bits, WORK).enclose(term)));
      } catch (ArithmeticException noEnclosureYet) {
        best = Optional.empty();
      } catch (LimitException tooCostly) {
        break;
      }
    }
    return best;
  }

  private boolean isSettled() {
    return enclosure
            .lower()
            .toBigDecimal(NEAREST)
            .compareTo(enclosure.upper().toBigDecimal(NEAREST))
        == 0;
  }

  /** What follows the term's name: the exact value, correctly rounded digits, or bounds. */
  @Override
  public String toString() {
    if (enclosure.isPoint() && enclosure.lower().bitLength() <= MAX_EXACT_BITS) {
      return "= " + enclosure.lower();
    }
    if (isSettled()) {
      return "≈ " + decimal(enclosure.lower().toBigDecimal(NEAREST));
    }
    return "lies between "
        + decimal(enclosure.lower().toBigDecimal(new MathContext(DIGITS, RoundingMode.FLOOR)))
        + " and "
        + decimal(enclosure.upper().toBigDecimal(new MathContext(DIGITS, RoundingMode.CEILING)));
  }

  private static String decimal(BigDecimal number) {
    return number.toString().replace('E', 'e');
  }
}
