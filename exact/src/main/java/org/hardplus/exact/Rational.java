package org.hardplus.exact;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An exact fraction in lowest terms, with a positive denominator. */
public final class Rational implements Comparable<Rational> {
  /** The most bits in a numerator or denominator: about 1.26 million digits. */
  public static final int MAX_BITS = 1 << 22;

  /** The most bits in two odd numbers whose common factor is sought, at quadratic cost. */
  public static final int MAX_GCD_BITS = 1 << 20;

  /** The most digits read or written as a decimal, also at quadratic cost. */
  public static final int MAX_DIGITS = 300_000;

  public static final Rational ZERO = of(0);
  public static final Rational ONE = of(1);
  public static final Rational TWO = of(2);
  public static final Rational MINUS_ONE = of(-1);

  private static final String SIZE = "the size in bits of a number";
  private static final Pattern FRACTION = Pattern.compile("([+-]?\\d+)/(0*[1-9]\\d*)");
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?(\\d++))?");

  // A fraction is small exactly when both parts are below 2^31 in size. Then it lives in top and
  // bottom, where a sum of two products cannot overflow. Otherwise it lives in the big fields.
  private final long top;
  private final long bottom;
  private final @Nullable BigInteger bigTop;
  private final @Nullable BigInteger bigBottom;

  private Rational(
      long top, long bottom, @Nullable BigInteger bigTop, @Nullable BigInteger bigBottom) {
    this.top = top;
    this.bottom = bottom;
    this.bigTop = bigTop;
    this.bigBottom = bigBottom;
  }

  private static Rational reduced(long top, long bottom) {
    return top >= -Integer.MAX_VALUE && top <= Integer.MAX_VALUE && bottom <= Integer.MAX_VALUE
        ? new Rational(top, bottom, null, null)
        : new Rational(0, 0, BigInteger.valueOf(top), BigInteger.valueOf(bottom));
  }

  private static Rational reduced(BigInteger top, BigInteger bottom) {
    int bits = Math.max(top.abs().bitLength(), bottom.bitLength());
    LimitException.check(SIZE, bits, MAX_BITS);
    Work.spend(10 + bits / Long.SIZE);
    return bits < Integer.SIZE
        ? new Rational(top.longValue(), bottom.longValue(), null, null)
        : new Rational(0, 0, top, bottom);
  }

  public static Rational of(long value) {
    return reduced(value, 1);
  }

  public static Rational of(long numerator, long denominator) {
    if (denominator <= 0 || numerator == Long.MIN_VALUE) {
      return of(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }
    long common = denominator == 1 ? 1 : Integers.gcd(Math.abs(numerator), denominator);
    return common == 1
        ? reduced(numerator, denominator)
        : reduced(numerator / common, denominator / common);
  }

  public static Rational of(BigInteger value) {
    return reduced(value, BigInteger.ONE);
  }

  public static Rational of(BigInteger numerator, BigInteger denominator) {
    return of(numerator).divide(of(denominator));
  }

  public static Rational of(BigDecimal value) {
    Rational digits = of(value.unscaledValue());
    return digits.isZero() || value.scale() == 0
        ? digits
        : digits.multiply(of(1, 10).pow(value.scale()));
  }

  /** Reads a fraction or a decimal, such as "-7/2", "0.1" or "1e-30". */
  public static Rational parse(String text) {
    LimitException.check("the length of a number", text.length(), MAX_DIGITS);
    Rational value = read(text);
    // Long decimals are read, and later written, at quadratic cost.
    long words = Math.max(text.length() / 19, value.bitLength() / Long.SIZE);
    Work.spend(words * words / 2);
    Work.allocate(words * Long.BYTES);
    return value;
  }

  private static Rational read(String text) {
    Matcher fraction = FRACTION.matcher(text);
    if (fraction.matches()) {
      return of(new BigInteger(fraction.group(1)), new BigInteger(fraction.group(2)));
    }
    Matcher decimal = DECIMAL.matcher(text);
    if (!decimal.matches()) {
      throw new NumberFormatException("'" + text + "' is not a number such as -7/2, 0.1 or 1e-30");
    }
    String exponent = decimal.group(1);
    if (exponent != null) {
      LimitException.check("the length of an exponent", exponent.length(), 9);
    }
    return of(new BigDecimal(text));
  }

  private boolean isSmall() {
    return bigTop == null;
  }

  public BigInteger numerator() {
    return bigTop == null ? BigInteger.valueOf(top) : bigTop;
  }

  public BigInteger denominator() {
    return bigBottom == null ? BigInteger.valueOf(bottom) : bigBottom;
  }

  public Rational add(Rational other) {
    if (isSmall() && other.isSmall()) {
      return of(top * other.bottom + other.top * bottom, bottom * other.bottom);
    }
    // Only a factor that the denominators share can cancel (Knuth, TAOCP 4.5.1).
    BigInteger shared = Integers.gcd(denominator(), other.denominator());
    BigInteger mine = cancel(denominator(), shared);
    BigInteger theirs = cancel(other.denominator(), shared);
    BigInteger sum =
        Integers.multiply(numerator(), theirs).add(Integers.multiply(other.numerator(), mine));
    BigInteger common = Integers.gcd(sum, shared);
    return reduced(
        cancel(sum, common), Integers.multiply(mine, cancel(other.denominator(), common)));
  }

  public Rational subtract(Rational other) {
    return add(other.negate());
  }

  public Rational multiply(Rational other) {
    if (isSmall() && other.isSmall()) {
      return of(top * other.top, bottom * other.bottom);
    }
    // Both factors are in lowest terms, so cancelling crosswise is enough.
    BigInteger first = Integers.gcd(numerator(), other.denominator());
    BigInteger second = Integers.gcd(other.numerator(), denominator());
    return reduced(
        Integers.multiply(cancel(numerator(), first), cancel(other.numerator(), second)),
        Integers.multiply(cancel(denominator(), second), cancel(other.denominator(), first)));
  }

  private static BigInteger cancel(BigInteger multiple, BigInteger factor) {
    return Integers.floorDivide(multiple, 0, factor);
  }

  public Rational divide(Rational other) {
    return multiply(other.reciprocal());
  }

  public Rational negate() {
    return isSmall() ? reduced(-top, bottom) : reduced(numerator().negate(), denominator());
  }

  public Rational abs() {
    return signum() < 0 ? negate() : this;
  }

  public Rational reciprocal() {
    if (isZero()) {
      throw new ArithmeticException("division by zero");
    }
    return isSmall()
        ? reduced(signum() * bottom, Math.abs(top))
        : reduced(signum() < 0 ? denominator().negate() : denominator(), numerator().abs());
  }

  /** This to a power of either sign. 0^0 is 1. */
  public Rational pow(int exponent) {
    Rational base = exponent < 0 ? reciprocal() : this;
    long count = Math.abs((long) exponent);
    if (bitLength() == 1) {
      // The powers of -1, 0 and 1 never grow.
      return count == 0 ? ONE : count % 2 == 0 ? abs() : this;
    }
    LimitException.check(SIZE, (bitLength() - 1) * count + 1, MAX_BITS);
    Work.spend(Work.ofProduct(bitLength() * count, bitLength() * count));
    return reduced(base.numerator().pow((int) count), base.denominator().pow((int) count));
  }

  /** This times 2^n, for n of either sign. */
  public Rational shiftLeft(int n) {
    if (isZero()) {
      return this;
    }
    int topTwos = numerator().getLowestSetBit();
    int bottomTwos = denominator().getLowestSetBit();
    long twos = (long) n + topTwos - bottomTwos;
    LimitException.check(SIZE, Math.abs(twos), MAX_BITS);
    return reduced(
        numerator().shiftLeft((int) Math.max(twos, 0) - topTwos),
        denominator().shiftLeft((int) Math.max(-twos, 0) - bottomTwos));
  }

  public int signum() {
    return isSmall() ? Long.signum(top) : numerator().signum();
  }

  public boolean isZero() {
    return signum() == 0;
  }

  public boolean isInteger() {
    return isSmall() ? bottom == 1 : denominator().equals(BigInteger.ONE);
  }

  public Rational floor() {
    return isSmall() ? of(Math.floorDiv(top, bottom)) : of(scaledFloor(0));
  }

  public Rational ceil() {
    return negate().floor().negate();
  }

  /** The floor of this times 2^shift. */
  BigInteger scaledFloor(int shift) {
    return Integers.floorDivide(numerator(), shift, denominator());
  }

  /** For a number other than zero, an m with {@code 2^(m - 1) < |this| < 2^(m + 1)}. */
  int magnitude() {
    return numerator().abs().bitLength() - denominator().bitLength();
  }

  /** The bits in the numerator's absolute value or in the denominator, whichever has more. */
  public int bitLength() {
    return isSmall()
        ? Long.SIZE - Long.numberOfLeadingZeros(Math.abs(top) | bottom)
        : Math.max(numerator().abs().bitLength(), denominator().bitLength());
  }

  public Rational min(Rational other) {
    return compareTo(other) <= 0 ? this : other;
  }

  public Rational max(Rational other) {
    return compareTo(other) >= 0 ? this : other;
  }

  public int intValueExact() {
    if (!isInteger()) {
      throw new ArithmeticException(this + " is not an integer");
    }
    return isSmall() ? (int) top : numerator().intValueExact();
  }

  @Override
  public int compareTo(Rational other) {
    if (isSmall() && other.isSmall()) {
      return Long.compare(top * other.bottom, other.top * bottom);
    }
    if (signum() != other.signum()) {
      return Integer.compare(signum(), other.signum());
    }
    BigInteger left = Integers.multiply(numerator(), other.denominator());
    return left.compareTo(Integers.multiply(other.numerator(), denominator()));
  }

  @Override
  public boolean equals(@Nullable Object object) {
    if (!(object instanceof Rational other) || top != other.top || bottom != other.bottom) {
      return false;
    }
    if (isSmall() || this == other) {
      return true;
    }
    Work.spend(bitLength() / Long.SIZE);
    return numerator().equals(other.numerator()) && denominator().equals(other.denominator());
  }

  @Override
  public int hashCode() {
    if (isSmall()) {
      return (int) (top * 1_000_003 + bottom);
    }
    Work.spend(bitLength() / Long.SIZE);
    return numerator().hashCode() * 1_000_003 + denominator().hashCode();
  }

  @Override
  public String toString() {
    Work.spend(20 * Work.ofProduct(bitLength(), bitLength()));
    return isInteger() ? numerator().toString() : numerator() + "/" + denominator();
  }
}
