package org.hardplus.rbm.partition;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.rbm.work.Watcher;

/**
 * Chooses the precision of a job: enough for so many significant digits, within a limit on the
 * estimated seconds of one core for all attempts together. The estimate decides, so that every
 * computer gives the same answer, unless the work takes twice the limit and is stopped.
 */
public record Effort(int digits, double maxSeconds) {
  public static final int MAX_DIGITS = 1000;
  public static final String LIMIT_OPTION = "--max-seconds";

  private static final double BITS_PER_DIGIT = 3.322;
  private static final int SPARE_BITS = 32;
  private static final double CHEAP_SECONDS = 0.5;

  /** Java's compiler takes up to so long over the loops, which run slowly until it has. */
  private static final double WARM_UP_SECONDS = 1.5;

  /** The search for the digits of a value that may be 0 ends at this many more bits. */
  private static final int MAX_EXTRA_BITS = 2048;

  /**
   * Throws {@link LimitException} at once if the job is past the limit. A value near zero may come
   * with fewer digits than were asked for, which {@link #isMetBy} tells.
   */
  public List<Interval> enclose(Job job, Watcher watcher) {
    check(job);
    int first = firstBits(job);
    double longest = Math.max(2 * maxSeconds, WARM_UP_SECONDS);
    Watcher timed = new Stopwatch(watcher, longest);
    List<Interval> values = List.of();
    double spent = 0;
    int bits = first;
    while (true) {
      try {
        values = job.run(bits, timed);
      } catch (Stopwatch.Expired late) {
        if (values.isEmpty()) {
          throw new LimitException(
              "going through %s was stopped after %s of processor time, as this computer is slower than the estimate; %s lifts the limit"
                  .formatted(job.work(), duration(longest), LIMIT_OPTION));
        }
        return values;
      }
      List<Interval> loose = values.stream().filter(value -> !isMetBy(value)).toList();
      if (loose.isEmpty()) {
        return values;
      }
      int used = bits;
      spent += job.seconds(used);
      int missing = loose.stream().mapToInt(value -> missingBits(value, used)).max().orElseThrow();
      bits = job.bits(Math.min(bits + missing, first + MAX_EXTRA_BITS));
      double more = job.seconds(bits);
      boolean tiny = loose.stream().allMatch(this::isNarrow);
      if (bits <= used || withWarmUp(spent + more) > maxSeconds || (tiny && more > 1)) {
        return values;
      }
    }
  }

  private static double withWarmUp(double seconds) {
    return seconds + Math.min(WARM_UP_SECONDS, 4 * seconds);
  }

  /** Whether the enclosure is no wider than a tenth of a unit in the last digit asked for. */
  public boolean isMetBy(Interval value) {
    return value.width().compareTo(tolerance(value)) <= 0;
  }

  /** Hopes for a value of at least 100, as a failed attempt in a faster format costs little. */
  private int firstBits(Job job) {
    int stepBits = Long.SIZE - Long.numberOfLeadingZeros(job.steps());
    double size = job.leastSize();
    double decimals = digits - (size > 100 ? Math.min(digits, Math.floor(Math.log10(size))) : 2);
    int bits = Math.max(DoubleBlocks.BITS, (int) (decimals * BITS_PER_DIGIT) + stepBits + 1);
    boolean spare =
        bits > Wide.BITS
            || withWarmUp(job.seconds(bits + SPARE_BITS)) < Math.min(CHEAP_SECONDS, maxSeconds);
    return job.bits(spare ? bits + SPARE_BITS : bits);
  }

  private Rational tolerance(Interval value) {
    Rational least = value.abs().lower();
    if (least.isZero()) {
      return least;
    }
    BigDecimal leading = Digits.decimal(least, new MathContext(1, RoundingMode.DOWN));
    return Rational.of(leading.ulp().movePointLeft(digits));
  }

  private int missingBits(Interval value, int bits) {
    Rational tolerance = tolerance(value);
    return tolerance.isZero() ? bits : value.width().divide(tolerance).ceil().bitLength() + 4;
  }

  /** So narrow that the digits of a value this close to zero are worth only a moment. */
  private boolean isNarrow(Interval value) {
    return value.width().compareTo(Rational.of(1, 10).pow(digits + 12)) < 0;
  }

  /** The seconds of one core for the first attempt. */
  double estimate(Job job) {
    return withWarmUp(job.seconds(firstBits(job)));
  }

  private void check(Job job) {
    double seconds = estimate(job);
    if (Double.isInfinite(seconds)) {
      throw new LimitException(
          "going through %s would take over a thousand years; %s lifts the limit only as far as 2^%d states"
              .formatted(job.work(), LIMIT_OPTION, Enumeration.MAX_UNITS));
    }
    if (seconds > maxSeconds) {
      BigDecimal enough = new BigDecimal(Math.ceil(seconds), new MathContext(2, RoundingMode.UP));
      throw new LimitException(
          "going through %s for %d digits would take about %s of one core, and the limit is %s; %s %s lifts it"
              .formatted(
                  job.work(),
                  digits,
                  duration(seconds),
                  duration(maxSeconds),
                  LIMIT_OPTION,
                  enough.toPlainString()));
    }
  }

  private static String duration(double seconds) {
    double hours = seconds / 3600;
    if (hours < 2) {
      return seconds < 120 ? amount(seconds, "seconds") : amount(seconds / 60, "minutes");
    } else if (hours < 24 * 730) {
      return hours < 48 ? amount(hours, "hours") : amount(hours / 24, "days");
    }
    return amount(hours / 24 / 365, "years");
  }

  private static String amount(double value, String unit) {
    return String.format(Locale.ROOT, value < 10 ? "%.1f %s" : "%,.0f %s", value, unit);
  }
}
