package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apfloat.Apfloat;
import org.apfloat.ApfloatContext;
import org.apfloat.ApfloatMath;

/** apfloat, on one thread and in memory. */
final class ApfloatLibrary implements ElementaryFunctions {
  private static final int MAX_KEPT_DIGITS = 200;
  private static final int MAX_KEPT_CALLS = 2_000;

  /** A call takes milliseconds, and a transcript asks for each value several times. */
  private static final Map<Call, BigDecimal> KEPT = new ConcurrentHashMap<>();

  private record Call(Elementary function, BigDecimal x, MathContext context) {}

  static {
    ApfloatContext context = ApfloatContext.getGlobalContext();
    // Past this threshold apfloat keeps numbers in files in the working directory.
    context.setMemoryThreshold(Integer.MAX_VALUE);
    context.setNumberOfProcessors(1);
    context.setCleanupAtExit(false);
  }

  @Override
  public BigDecimal apply(Elementary function, BigDecimal x, MathContext context) {
    Call call = new Call(function, x, context);
    if (context.getPrecision() > MAX_KEPT_DIGITS || x.precision() > MAX_KEPT_DIGITS) {
      return compute(call);
    }
    if (KEPT.size() >= MAX_KEPT_CALLS) {
      KEPT.clear();
    }
    return KEPT.computeIfAbsent(call, ApfloatLibrary::compute);
  }

  private static BigDecimal compute(Call call) {
    // Left to itself, apfloat takes the precision from the length of the argument.
    Apfloat argument = new Apfloat(call.x(), call.context().getPrecision());
    Apfloat value =
        switch (call.function()) {
          case EXP -> ApfloatMath.exp(argument);
          case LOG -> ApfloatMath.log(argument);
          case SQRT -> ApfloatMath.sqrt(argument);
        };
    return new BigDecimal(value.toString()).round(call.context());
  }
}
