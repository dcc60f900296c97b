package org.hardplus.exact;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apfloat.Apfloat;
import org.apfloat.ApfloatContext;

/** Conversions to and from the libraries that give second opinions. */
final class Peers {
  static {
    // Past this threshold apfloat keeps numbers in files in the working directory.
    ApfloatContext.getGlobalContext().setMemoryThreshold(Integer.MAX_VALUE);
    ApfloatContext.getGlobalContext().setNumberOfProcessors(1);
  }

  private Peers() {}

  static BigDecimal decimal(Rational value, int digits) {
    return new BigDecimal(value.numerator())
        .divide(new BigDecimal(value.denominator()), new MathContext(digits));
  }

  static Apfloat apfloat(Rational value, int digits) {
    return new Apfloat(decimal(value, digits), digits);
  }

  static Rational rational(Apfloat value) {
    return Rational.parse(value.toString());
  }
}
