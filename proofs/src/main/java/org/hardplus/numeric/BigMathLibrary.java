package org.hardplus.numeric;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;

/** big-math, the faster library at low precision. */
final class BigMathLibrary implements ElementaryFunctions {
  @Override
  public BigDecimal apply(Elementary function, BigDecimal x, MathContext context) {
    return switch (function) {
      case EXP -> BigDecimalMath.exp(x, context);
      case LOG -> log(x, context);
      // The JDK's root, because big-math's hangs on some arguments.
      case SQRT -> x.sqrt(context);
    };
  }

  /** big-math hangs below the range of doubles, where its first guess fails, but not above it. */
  private static BigDecimal log(BigDecimal x, MathContext context) {
    return x.doubleValue() < Double.MIN_NORMAL
        ? BigDecimalMath.log(BigDecimal.ONE.divide(x, context), context).negate()
        : BigDecimalMath.log(x, context);
  }
}
