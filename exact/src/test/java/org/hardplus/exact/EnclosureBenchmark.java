package org.hardplus.exact;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apfloat.Apfloat;
import org.apfloat.ApfloatMath;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** Enclosures of exp and log against the unbounded values of big-math and apfloat. */
@State(Scope.Thread)
public class EnclosureBenchmark {
  @Param("exp")
  public String function;

  @Param("100")
  public int digits;

  @Param("short")
  public String length;

  private boolean isExp;
  private int bits;
  private Interval interval;
  private BigDecimal decimal;
  private Apfloat apfloat;

  /** The arguments are the numbers of digits to try. */
  public static void main(String[] args) throws RunnerException {
    System.out.println(
        "| Function | Digits | Argument | Hardplus, µs | big-math, µs | apfloat, µs | Ratio |");
    System.out.println("|---|--:|---|--:|--:|--:|--:|");
    for (String digits : args.length == 0 ? List.of("100", "10000") : List.of(args)) {
      for (String function : List.of("exp", "log")) {
        printRow(function, digits, "short");
        printRow(function, digits, "full");
      }
    }
  }

  private static void printRow(String function, String digits, String length)
      throws RunnerException {
    Map<String, String> setting = Map.of("function", function, "digits", digits, "length", length);
    double ours = Timings.microseconds(EnclosureBenchmark.class, "hardplus", setting);
    double bigMath =
        function.equals("log") && Integer.parseInt(digits) >= 10_000
            ? Timings.microsecondsOnce(EnclosureBenchmark.class, "bigMath", setting)
            : Timings.microseconds(EnclosureBenchmark.class, "bigMath", setting);
    double apfloat = Timings.microseconds(EnclosureBenchmark.class, "apfloat", setting);
    System.out.printf(
        "| %s | %s | %s | %,.1f | %,.0f | %,.0f | %.1f |%n",
        function, digits, length, ours, bigMath, apfloat, Math.min(bigMath, apfloat) / ours);
  }

  @Setup
  public void pickArgument() {
    StringBuilder text = new StringBuilder("1.7");
    if (length.equals("full")) {
      new Random(2013).ints(digits - 2, 0, 10).forEach(text::append);
    }
    isExp = function.equals("exp");
    bits = (int) Math.ceil(digits * Math.log(10) / Math.log(2));
    decimal = new BigDecimal(text.toString());
    interval = Interval.point(Rational.of(decimal));
    apfloat = Peers.apfloat(interval.lower(), digits);
  }

  @Benchmark
  public Interval hardplus() {
    return isExp ? Enclosures.exp(interval, bits) : Enclosures.log(interval, bits);
  }

  @Benchmark
  public BigDecimal bigMath() {
    MathContext context = new MathContext(digits);
    return isExp ? BigDecimalMath.exp(decimal, context) : BigDecimalMath.log(decimal, context);
  }

  @Benchmark
  public Apfloat apfloat() {
    return isExp ? ApfloatMath.exp(apfloat) : ApfloatMath.log(apfloat);
  }
}
