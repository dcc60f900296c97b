package org.hardplus.numeric;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.IntConsumer;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.ElementaryFunctions.Elementary;

/**
 * The built-in operations in decimal floating point. Outside a domain, or past the range, each
 * throws {@link ArithmeticException}.
 */
public final class Decimals implements NumberSystem<BigDecimal> {
  private static final int GUARD_DIGITS = 10;
  private static final int MAX_MAGNITUDE = 1_000_000;
  private static final BigDecimal MAX_EXPONENT = BigDecimal.valueOf(Enclosures.MAX_EXP_ARGUMENT);

  private final ElementaryFunctions library;
  private final MathContext context;
  private int cancelledDigits;
  private IntConsumer payer = operations -> {};

  Decimals(ElementaryFunctions library, MathContext context) {
    this.library = library;
    this.context = context;
  }

  public static Decimals ofBigMath(int digits) {
    return new Decimals(new BigMathLibrary(), new MathContext(digits));
  }

  /** A call of the library counts as one operation for each digit. */
  public void chargeTo(IntConsumer newPayer) {
    payer = newPayer;
  }

  /** The most leading digits that any one operation has lost so far. */
  public int cancelledDigits() {
    return cancelledDigits;
  }

  @Override
  public BigDecimal of(Rational value) {
    return Digits.decimal(value, context);
  }

  @Override
  public BigDecimal of(double value) {
    return new BigDecimal(value, context);
  }

  @Override
  public BigDecimal none() {
    throw new ArithmeticException("a term has no value");
  }

  @Override
  public boolean isLost(BigDecimal x) {
    return false;
  }

  @Override
  public double near(BigDecimal x) {
    return x.doubleValue();
  }

  @Override
  public int compare(BigDecimal x, BigDecimal y) {
    return x.compareTo(y);
  }

  @Override
  public BigDecimal negate(BigDecimal x) {
    return x.negate();
  }

  @Override
  public BigDecimal multiply(BigDecimal x, BigDecimal y) {
    return inRange(x.multiply(y, context));
  }

  @Override
  public BigDecimal divide(BigDecimal x, BigDecimal y) {
    return inRange(x.divide(y, context));
  }

  @Override
  public BigDecimal sqrt(BigDecimal x) {
    return require(x.signum() >= 0, x).signum() == 0 ? x : call(Elementary.SQRT, x, context);
  }

  @Override
  public BigDecimal soft(BigDecimal x) {
    return x.max(BigDecimal.ZERO).add(logOfOnePlus(exp(x.abs().negate())), context);
  }

  @Override
  public BigDecimal max(BigDecimal x, BigDecimal y) {
    return x.max(y);
  }

  private BigDecimal call(Elementary function, BigDecimal x, MathContext working) {
    payer.accept(context.getPrecision());
    return library.apply(function, x, working).round(context);
  }

  private static BigDecimal inRange(BigDecimal x) {
    return x.signum() == 0 ? BigDecimal.ZERO : require(Math.abs(magnitude(x)) <= MAX_MAGNITUDE, x);
  }

  private boolean isInteger(BigDecimal x) {
    return floor(x).compareTo(x) == 0;
  }

  @Override
  public BigDecimal floor(BigDecimal x) {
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

  @Override
  public BigDecimal add(BigDecimal x, BigDecimal y) {
    if (x.signum() == 0 || y.signum() == 0) {
      return x.signum() == 0 ? y : x;
    }
    BigDecimal sum = x.add(y, context);
    int lost = sum.signum() == 0 ? context.getPrecision() : magnitude(x) - magnitude(sum);
    cancelledDigits = Math.max(cancelledDigits, Math.min(lost, context.getPrecision()));
    return inRange(sum);
  }

  private MathContext guarded(int extraDigits) {
    return new MathContext(context.getPrecision() + GUARD_DIGITS + extraDigits);
  }

  private boolean isNegligible(BigDecimal x) {
    return x.signum() == 0 || magnitude(x) < -context.getPrecision();
  }

  @Override
  public BigDecimal exp(BigDecimal x) {
    if (x.compareTo(MAX_EXPONENT.negate()) < 0) {
      return BigDecimal.ZERO;
    }
    require(x.compareTo(MAX_EXPONENT) <= 0, x);
    return isNegligible(x) ? BigDecimal.ONE : call(Elementary.EXP, x, guarded(0));
  }

  @Override
  public BigDecimal log(BigDecimal x) {
    require(x.signum() > 0, x);
    return magnitude(x) == 0 || magnitude(x) == 1
        ? logOfOnePlus(add(x, BigDecimal.ONE.negate()), x)
        : call(Elementary.LOG, x, guarded(0));
  }

  private BigDecimal logOfOnePlus(BigDecimal excess) {
    return isNegligible(excess) ? excess : logOfOnePlus(excess, excess.add(BigDecimal.ONE));
  }

  /** Near 1 both libraries lose a digit for each leading zero of the excess, so add as many. */
  private BigDecimal logOfOnePlus(BigDecimal excess, BigDecimal x) {
    return isNegligible(excess)
        ? excess
        : call(Elementary.LOG, x, guarded(Math.max(0, -magnitude(excess))));
  }

  @Override
  public BigDecimal power(BigDecimal base, BigDecimal exponent) {
    if (base.signum() == 0) {
      return require(exponent.signum() >= 0, BigDecimal.valueOf(1 - exponent.signum()));
    }
    if (isInteger(exponent) && exponent.abs().compareTo(MAX_EXPONENT) <= 0) {
      payer.accept(context.getPrecision());
      return inRange(base.pow(exponent.intValueExact(), guarded(0)).round(context));
    }
    require(base.signum() > 0 || isInteger(exponent), base);
    BigDecimal size = exp(exponent.multiply(log(base.abs()), context));
    boolean negative = base.signum() < 0 && !isInteger(exponent.multiply(new BigDecimal("0.5")));
    return negative ? size.negate() : size;
  }
}
