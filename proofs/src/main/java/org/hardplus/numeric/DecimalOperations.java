package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Enclosures;

/**
 * The built-in operations in decimal floating point. Outside a domain, or past the range, each
 * throws {@link ArithmeticException}.
 */
final class DecimalOperations {
  private static final int GUARD_DIGITS = 10;
  private static final int MAX_MAGNITUDE = 1_000_000;
  private static final BigDecimal MAX_EXPONENT = BigDecimal.valueOf(Enclosures.MAX_EXP_ARGUMENT);

  private final Library library;
  private final MathContext context;
  private int cancelledDigits;

  DecimalOperations(Library library, MathContext context) {
    this.library = library;
    this.context = context;
  }

  /** The most leading digits that any one operation has lost so far. */
  int cancelledDigits() {
    return cancelledDigits;
  }

  BigDecimal apply(Op op, BigDecimal x) {
    return switch (op) {
      case NEGATE -> x.negate();
      case EXP -> exp(x);
      case LOG -> log(x);
      case SQRT -> require(x.signum() >= 0, x).signum() == 0 ? x : library.sqrt(x, context);
      case SOFT -> x.max(BigDecimal.ZERO).add(logOfOnePlus(exp(x.abs().negate())), context);
      case ABS -> x.abs();
      case HARD -> x.max(BigDecimal.ZERO);
      case FLOOR -> floor(x);
      case CEIL -> floor(x.negate()).negate();
      case THRESH -> x.signum() >= 0 ? BigDecimal.ONE : BigDecimal.ZERO;
      default -> throw new IllegalArgumentException(op + " is not a function of one number");
    };
  }

  BigDecimal apply(Op op, BigDecimal x, BigDecimal y) {
    BigDecimal result =
        switch (op) {
          case ADD -> add(x, y);
          case SUBTRACT -> add(x, y.negate());
          case MULTIPLY -> x.multiply(y, context);
          case DIVIDE -> x.divide(y, context);
          case POWER -> power(x, y);
          case MIN -> x.min(y);
          case MAX -> x.max(y);
          default -> throw new IllegalArgumentException(op + " is not a function of two numbers");
        };
    return result.signum() == 0
        ? BigDecimal.ZERO
        : require(Math.abs(magnitude(result)) <= MAX_MAGNITUDE, result);
  }

  static boolean isInteger(BigDecimal x) {
    return floor(x).compareTo(x) == 0;
  }

  private static BigDecimal floor(BigDecimal x) {
    if (magnitude(x) <= 0) {
      return BigDecimal.valueOf(Math.min(x.signum(), 0));
    }
    return x.scale() <= 0 ? x : x.setScale(0, RoundingMode.FLOOR);
  }

  /** The m with {@code 10^(m - 1) <= |x| < 10^m}. */
  private static int magnitude(BigDecimal x) {
    return x.precision() - x.scale();
  }

  private static BigDecimal require(boolean inRange, BigDecimal x) {
    if (!inRange) {
      throw new ArithmeticException("a number is outside an operation's domain or range");
    }
    return x;
  }

  private BigDecimal add(BigDecimal x, BigDecimal y) {
    if (x.signum() == 0 || y.signum() == 0) {
      return x.signum() == 0 ? y : x;
    }
    BigDecimal sum = x.add(y, context);
    int lost = sum.signum() == 0 ? context.getPrecision() : magnitude(x) - magnitude(sum);
    cancelledDigits = Math.max(cancelledDigits, Math.min(lost, context.getPrecision()));
    return sum;
  }

  private MathContext guarded(int extraDigits) {
    return new MathContext(context.getPrecision() + GUARD_DIGITS + extraDigits);
  }

  private boolean isNegligible(BigDecimal x) {
    return x.signum() == 0 || magnitude(x) < -context.getPrecision();
  }

  private BigDecimal exp(BigDecimal x) {
    if (x.compareTo(MAX_EXPONENT.negate()) < 0) {
      return BigDecimal.ZERO;
    }
    require(x.compareTo(MAX_EXPONENT) <= 0, x);
    return isNegligible(x) ? BigDecimal.ONE : library.exp(x, guarded(0)).round(context);
  }

  private BigDecimal log(BigDecimal x) {
    require(x.signum() > 0, x);
    return magnitude(x) == 0 || magnitude(x) == 1
        ? logOfOnePlus(add(x, BigDecimal.ONE.negate()), x)
        : library.log(x, guarded(0)).round(context);
  }

  private BigDecimal logOfOnePlus(BigDecimal excess) {
    return isNegligible(excess) ? excess : logOfOnePlus(excess, excess.add(BigDecimal.ONE));
  }

  /** Near 1 both libraries lose a digit for each leading zero of the excess, so add as many. */
  private BigDecimal logOfOnePlus(BigDecimal excess, BigDecimal x) {
    return isNegligible(excess)
        ? excess
        : library.log(x, guarded(Math.max(0, -magnitude(excess)))).round(context);
  }

  private BigDecimal power(BigDecimal base, BigDecimal exponent) {
    if (base.signum() == 0) {
      return require(exponent.signum() >= 0, BigDecimal.valueOf(1 - exponent.signum()));
    }
    if (isInteger(exponent) && exponent.abs().compareTo(MAX_EXPONENT) <= 0) {
      return base.pow(exponent.intValueExact(), guarded(0)).round(context);
    }
    require(base.signum() > 0 || isInteger(exponent), base);
    BigDecimal size = exp(exponent.multiply(log(base.abs()), context));
    boolean negative = base.signum() < 0 && !isInteger(exponent.multiply(new BigDecimal("0.5")));
    return negative ? size.negate() : size;
  }
}
