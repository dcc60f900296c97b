package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.UnaryOperator;
import org.apfloat.Apfloat;
import org.apfloat.ApfloatContext;
import org.apfloat.ApfloatMath;

/** apfloat, on one thread and in memory. */
final class ApfloatLibrary implements Library {
  static {
    ApfloatContext context = ApfloatContext.getGlobalContext();
    // Past this threshold apfloat keeps numbers in files in the working directory.
    context.setMemoryThreshold(Integer.MAX_VALUE);
    context.setNumberOfProcessors(1);
    context.setCleanupAtExit(false);
  }

  @Override
  public BigDecimal exp(BigDecimal x, MathContext context) {
    return apply(ApfloatMath::exp, x, context);
  }

  @Override
  public BigDecimal log(BigDecimal x, MathContext context) {
    return apply(ApfloatMath::log, x, context);
  }

  @Override
  public BigDecimal sqrt(BigDecimal x, MathContext context) {
    return apply(ApfloatMath::sqrt, x, context);
  }

  private static BigDecimal apply(
      UnaryOperator<Apfloat> function, BigDecimal x, MathContext context) {
    // Left to itself, apfloat takes the precision from the length of the argument.
    Apfloat argument = new Apfloat(x, context.getPrecision());
    return new BigDecimal(function.apply(argument).toString()).round(context);
  }
}
